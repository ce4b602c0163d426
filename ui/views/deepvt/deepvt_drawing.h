#pragma once

#include "core/models/deepvt/deepvt_picture.h"
#include "ui/views/model_view.h"
#include "ui/views/shared/quantity.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/column_chart.h"
#include "viz/charts/heat_map.h"

// Turns DeepVT's picture into what the widgets draw.

namespace newsglass::ui::deepvt {

enum Stage { Encoded, ShortTerm, LongTerm };
inline constexpr std::array stages{Encoded, ShortTerm, LongTerm};

struct Cell {
    Stage stage = LongTerm;
    int view = 0;
    int step = 0;
};

/// The steps on show.
struct Window {
    int first = 0;
    int count = 0;
};

/// What the three maps are drawn from.
struct Maps {
    const DeepVtPicture& picture;
    const std::vector<bool>& mutedViews;
    Quantity quantity = Quantity::Contribution; ///< Beside attention, the maps show activations.
};

/// The width of the first operator map's row labels.
inline constexpr int operatorLabelWidth = 34;

QString viewName(int view);
QString stageName(Stage stage);

/// The cells of one stage that can reach `cell`, with steps along x and views along y; empty for a later stage.
QRect receptiveField(const DeepVtPicture& picture, const Cell& cell, Stage stage);

/// Each click's weight in the reader, or its contribution.
std::vector<double> stepValues(const DeepVtPicture& picture, Quantity quantity);
viz::Scale mapScale(const Maps& maps, std::span<const Stage> over);

viz::ColumnChart::Data timeline(const Maps& maps, const viz::CategoryMarks& marks, Window window);
viz::HeatMap::Data stageMap(const Maps& maps, Stage stage, const viz::Scale& scale, Window window);
viz::HeatMap::Focus stageFocus(const Maps& maps, Stage stage, const Cell& picked, Window window);
/// The three operators' maps and then their mix, on one scale.
std::array<viz::HeatMap::Data, 4> operatorMaps(const DeepVtPicture::Step& step, Quantity quantity,
                                               const std::vector<bool>& muted);
std::vector<viz::BarList::Row> candidateRows(const DeepVtPicture& picture, Quantity quantity,
                                             const std::vector<bool>& muted);

} // namespace newsglass::ui::deepvt
