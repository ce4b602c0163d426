#pragma once

#include "core/api/what_if.h"
#include "core/models/digat/digat.h"
#include "core/models/digat/digat_picture.h"

namespace newsglass::ui::digat {

using Side = newsglass::digat::Graph;

/// The nodes of one graph as interventions name them. An article's clicks share a name, and so their cuts.
class Cuts {
public:
    Cuts(const DigatPicture& picture, Side side, const Conditions& conditions);

    bool hasNode(int node) const;
    bool hasEdge(int one, int other) const;

    /// The intervention that cuts a node, whether or not it holds.
    Applied ofNode(int node) const;
    Applied ofEdge(int one, int other) const;

    /// Whether both graphs have the same nodes.
    bool isLike(const Cuts& other) const { return ids_ == other.ids_; }

private:
    QString mention(int node, int length) const;

    Side side_;
    std::vector<Intervention> inForce_;
    std::vector<std::string> ids_;
    QStringList names_;
    int articles_ = 0; ///< The number of articles' nodes; those after them are topics.
};

} // namespace newsglass::ui::digat
