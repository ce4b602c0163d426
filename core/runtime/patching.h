#pragma once

#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// Where the difference between two cases passes. Each head or tap of the first is put into the second in turn.
struct Patching {
    enum class Part {
        Weights, ///< An attention's weights alone.
        Output,  ///< Its weights and its values, and so all that it passes on.
        Whole,   ///< A tap that is no attention.
    };

    struct Row {
        TapShape shape;
        Part part = Part::Whole;
        std::vector<double> restored; ///< For each head, the share of the gap that it closes.
    };

    double first = 0; ///< The advantages by content.
    double second = 0;
    std::vector<Row> rows;        ///< In the order of the pass. There are none without a gap.
    std::vector<TapShape> unlike; ///< The taps whose shapes differ between the cases.
};

std::string_view partName(Patching::Part part);

/// Patches two cases with the same candidates and interventions, of which the first candidate is explained. Throws
/// UsageError unless they have as many clicks.
Patching patch(TrainedRecommender& recommender, const Case& first, const Case& second, const Progress& progress = {});

} // namespace newsglass
