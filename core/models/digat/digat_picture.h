#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// What DIGAT did for one candidate, read from the taps of a real forward pass.
struct DigatPicture {
    /// An edge on which node `from` looks at node `to`. Both directions are listed, and so are self-loops.
    struct Edge {
        int from = 0;
        int to = 0;
        std::vector<float> attention;     ///< For each layer; sums to 1 over the edges from one node.
        std::vector<float> contributions; ///< For each layer, what its message adds.
    };

    struct NewsNode {
        ArticleRef article; ///< A neighbour has only its id, title and category.
        int hop = 0;
    };

    /// How the contexts are gathered at the input, or after a layer.
    struct Stage {
        float localGate = 0;                 ///< The root's share against its neighbours', as a mean over channels.
        std::vector<float> neighbourWeights; ///< For each news node, 0 at the root; they sum to 1 if there are others.
        std::vector<float> topicWeights;     ///< For each topic; they sum to 1.
        std::vector<float> clickWeights;     ///< For each click; they sum to 1 within a topic.
    };

    std::vector<NewsNode> news; ///< The candidate, then its neighbours by hop.
    std::vector<Edge> newsEdges;
    std::string similarity; ///< What retrieval went by, such as "mean word vectors".

    /// The reader graph's click nodes, oldest first, as cut to the window. A node for each topic follows them.
    std::vector<ArticleRef> clicks;
    std::vector<std::string> topics; ///< Category names.
    std::vector<int> topicOfClick;
    std::vector<Edge> readerEdges;

    /// What each node brings into its graph: in the news graph to the candidate's score, in the reader's to the
    /// advantage.
    std::vector<float> newsContributions;
    std::vector<float> readerContributions;
    Advantage advantage;

    std::vector<Stage> stages; ///< One more than there are layers.
    Stage untouched;           ///< The last stage without interventions, for an order of nodes that no cut changes.

    /// What a topic's clicks and its own node add.
    double topicContribution(int topic) const;
};

DigatPicture digatPicture(TrainedRecommender& digat, const Question& question);

} // namespace newsglass
