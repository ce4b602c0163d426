#pragma once

#include "ui/views/digat/cuts.h"
#include "ui/views/shared/quantity.h"
#include "viz/graph/graph_data.h"

// Turns DIGAT's picture into its two drawn graphs. Stage 0 is the input, and stage n follows layer n.

namespace newsglass::ui::digat {

struct GraphChoice {
    const Cuts& cuts;
    int stage = 0;
    /// The least attention that is drawn, except on edges that are cut or at the ringed node. For contributions, twice
    /// this is the least share of the largest.
    double threshold = 0;
    int ringed = -1;
    Quantity quantity = Quantity::Contribution;
};

struct DrawnGraph {
    viz::GraphData data;
    int hidden = 0; ///< Pairs of nodes whose edge is too light.
};

DrawnGraph newsGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice);
DrawnGraph readerGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice);
/// The least threshold, in hundredths, that leaves the reader's graph few enough edges to follow.
int legibleThreshold(const DigatPicture& picture, int stage);

} // namespace newsglass::ui::digat
