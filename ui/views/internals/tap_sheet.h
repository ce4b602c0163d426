#pragma once

#include "ui/views/internals/axis_item_key.h"

namespace newsglass::ui {

/// How one recording is laid out, which follows from its axes alone. All its heads share it.
struct TapSheet {
    std::shared_ptr<const viz::LabelledMatrix> matrix = std::make_shared<viz::LabelledMatrix>();
    std::vector<AxisItemKey> rows;
    std::vector<AxisItemKey> columns;
    /// For each cell, the place of its first head's number among the recording's values.
    std::vector<std::size_t> sources;
    /// Whether the attention has one row. The sheet's rows are then what it looks at, or the articles that hold that.
    bool turned = false;

    viz::Plane plane(const Recording& recording, int head) const;
};

/// An article or click that an attention can be drawn for.
struct SheetPage {
    AxisItemKey itemKey;
    QString headline;
    QString role;
};

/// The pages of an attention whose rows are words or parts of articles, one for each article. Others have none.
std::vector<SheetPage> pagesOf(const Recording& recording, const ItemReader& reader);

/// Lays out a recording. `page` is ignored for one that has none.
TapSheet sheetOf(const Recording& recording, const ItemReader& reader, const AxisItemKey& page);

/// The two sheets, each cut to the cells that both have, in the order of the first.
std::pair<TapSheet, TapSheet> commonCells(const TapSheet& first, const TapSheet& second);

} // namespace newsglass::ui
