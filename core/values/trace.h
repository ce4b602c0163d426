#pragma once

#include "core/values/tap.h"

#include <span>
#include <string>
#include <vector>

namespace newsglass {

/// What passed through a tap, with a label for every row.
///
/// Attention is ragged, and kept as an edge list: row r looks along edges offsets[r] to offsets[r + 1], edge e leads to
/// members[sources[e]], and `values` is [edges, columns]. For other taps `values` is [rows, columns].
struct Recording {
    const Tap* tap = nullptr;
    int layer = -1; ///< The layer, for a tap that the pass meets once in each.
    std::vector<Item> rows;
    std::vector<Item> members;
    std::vector<int> offsets;
    std::vector<int> sources;
    int columns = 0;
    std::vector<float> values;
    /// The advantage's slope for each value, with attention held. Only `Contributions` have them, and no gate does.
    std::vector<float> slopes;

    /// The tap's name, followed by ".LAYER" where it has layers.
    std::string name() const;
    /// The names of the axes of `values`.
    std::vector<std::string> axes() const;
    /// The number of edges for attention, else of rows.
    int length() const;
    /// The columns of one edge or row.
    std::span<const float> at(int index) const;
    /// The mean over the columns of one edge or row.
    float mean(int index) const;
    /// The attention weights of one row, as a mean over heads.
    std::vector<float> weights(int row) const;
    /// What one value adds to the advantage: itself times its slope.
    float contribution(int index, int column) const;
    /// What all columns of one edge or row add.
    float contribution(int index) const;
    /// What the whole tap adds.
    double contribution() const;
    const Item& member(int edge) const { return members.at(sources.at(edge)); }
};

/// An article as a model read it. Fields that the model does not read have no tokens.
struct ReadArticle {
    ArticleRef article;
    PerField<std::vector<Token>> tokens;
};

/// One real forward pass, observed.
struct Trace {
    std::vector<ReadArticle> articles;        ///< Each distinct article of the pass.
    std::vector<std::vector<int>> histories;  ///< For each case, rows of `articles`, oldest first.
    std::vector<std::vector<int>> candidates; ///< For each case, its candidates' rows of `articles`.
    std::vector<float> scores;                ///< For each candidate of each case.
    std::vector<Recording> recordings;

    /// A tap's recording. Throws std::out_of_range when the pass did not record it.
    const Recording& operator[](const Tap& tap) const { return at(tap, -1); }
    const Recording& at(const Tap& tap, int layer) const;
};

} // namespace newsglass
