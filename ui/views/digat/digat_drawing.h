#pragma once

#include "core/models/digat/digat_picture.h"
#include "ui/views/model_view.h"
#include "viz/bar_list.h"
#include "viz/graph.h"

// Turns DIGAT's picture into what the widgets draw. Stage 0 is the input, and stage n follows layer n.

namespace newsglass::ui::digat {

struct GraphChoice {
    int stage = 0;
    double threshold = 0; ///< Lighter edges are hidden, except at the ringed node.
    int ringed = -1;
};

struct DrawnGraph {
    viz::Graph::Data data;
    int edges = 0; ///< Pairs of different nodes that are joined.
    int hidden = 0;
};

DrawnGraph newsGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice);
DrawnGraph readerGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice);
/// The least threshold, in hundredths, that leaves the reader's graph few enough edges to follow.
int legibleThreshold(const DigatPicture& picture, int stage);

/// Each click's weight within its topic, times that topic's weight.
std::vector<double> clickWeights(const DigatPicture& picture, int stage);
/// The heaviest click of the heaviest topic; -1 without clicks.
int leadingClick(const DigatPicture& picture);
QString sentence(const DigatPicture& picture, const Shown& shown);
std::vector<viz::BarList::Row> gateRows(const DigatPicture& picture, int stage);
/// Heaviest first by the last stage, so that they hold still. A row's key is its node in the reader's graph.
std::vector<viz::BarList::Row> topicRows(const DigatPicture& picture, const viz::CategoryMarks& marks, int stage);

} // namespace newsglass::ui::digat
