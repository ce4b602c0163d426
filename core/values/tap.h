#pragma once

#include "core/values/tokens.h"

#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

/// What one row of a tap stands for. Members that do not apply keep their defaults.
struct Item {
    int query = -1;     ///< The index of the traced case.
    int candidate = -1; ///< A place among that case's candidates.
    int click = -1;     ///< A place in its history, as cut to the window.
    int article = -1;   ///< A row of Trace::articles.
    Field field = Field::Title;
    int word = -1;    ///< A token of that article's field.
    int part = -1;    ///< A model's own subdivision, such as a view, an operator or a hop.
    std::string name; ///< The name of that part, or of a topic.
};

struct Pass;

/// A kind of row, and how to list the rows of one forward pass. That happens only while recording.
struct Axis {
    std::string_view name;
    std::vector<Item> (*items)(const Pass&) = nullptr;
};

enum class TapKind {
    Attention,  ///< Weights that sum to 1 over the members of each group.
    Gate,       ///< Values from 0 to 1.
    Activation, ///< Any other tensor.
};

/// A place in a model's forward pass where a tensor can be seen or changed.
struct Tap {
    std::string_view name;
    std::string_view meaning;
    TapKind kind = TapKind::Activation;
    Axis rows;                   ///< For attention, the groups that attend.
    Axis members;                ///< For attention, the items that are attended to.
    std::string_view columns;    ///< What a column stands for, such as "head" or "channel".
    const Tap* values = nullptr; ///< For attention with heads, the tap of what its members pass on, head after head.
};

} // namespace newsglass
