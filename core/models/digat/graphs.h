#pragma once

#include "core/models/digat/retrieval.h"
#include "core/models/inputs.h"

#include <functional>

namespace newsglass::digat {

/// An article whose news graph is retrieved when first asked for, since clicks never need theirs.
class GraphArticle : public Prepared {
public:
    struct Neighbourhood {
        NewsGraph graph;
        std::vector<PreparedRef> neighbours; ///< For nodes 1 and up.
    };

    GraphArticle(Prepared base, std::function<Neighbourhood(const Article&)> retrieve)
        : Prepared(std::move(base)), retrieve_(std::move(retrieve)) {}

    const Neighbourhood& neighbourhood() const;
    std::span<const PreparedRef> companions() const override { return neighbourhood().neighbours; }

private:
    std::function<Neighbourhood(const Article&)> retrieve_;
    mutable std::optional<Neighbourhood> neighbourhood_;
};

/// The news graphs of all pairs of a pass, as one graph with unconnected parts.
struct NewsGraphs {
    explicit NewsGraphs(const Pass& pass);

    Edges nodes;    ///< Pair → its nodes' articles.
    Edges links;    ///< Node → nodes.
    Edges root;     ///< Pair → node.
    Edges others;   ///< Pair → nodes.
    Edges loneRoot; ///< Pair → its root if it has no other node, else nothing.
};

/// The reader's graph, once for each pair, since each candidate steers it differently.
struct ReaderGraphs {
    /// Builds the graphs. Their nodes come from a table of the pass's articles followed by `categories` topic vectors.
    ReaderGraphs(const Pass& pass, int categories);

    Edges nodes;  ///< Pair → its nodes' rows of that table.
    Edges links;  ///< Node → nodes.
    Edges clicks; ///< Topic → nodes.
    Edges topics; ///< Pair → topics.
};

} // namespace newsglass::digat
