#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// How a candidate's advantage by content comes about, in stages. At each node, what comes in equals what goes out.
struct Flow {
    enum class Stage { HistoryWords, Clicks, Heads, CandidateWords, Score };

    /// What can be taken out of the case: a word of an article's text, a click, or a head.
    struct Part {
        ArticleRef article;
        std::optional<std::pair<Field, Token>> word;
        std::optional<Intervention> head;
        double predicted = 0; ///< The advantage's change without it, if all attention stayed as it is.
    };

    struct Node {
        Stage stage = Stage::Score;
        std::string label;
        double value = 0;
        std::optional<Part> part; ///< Nothing for a node that gathers the rest.
    };

    struct Link {
        int from = 0;
        int to = 0;
        double value = 0;
    };

    /// What pairs of a history word and a word of the candidate's title add to the candidate's own score.
    struct WordTable {
        std::vector<Node> rows; ///< The history words with the largest pairs.
        std::vector<Node> columns;
        std::vector<std::vector<double>> values;
    };

    double advantage = 0;
    double ofSignals = 0; ///< What the signals add to that.
    std::string tap;      ///< The attention whose heads are shown; empty if there is none.
    std::vector<Node> nodes;
    std::vector<Link> links;
    WordTable words;
};

std::string_view stageName(Flow::Stage stage);

/// The flow, with the largest words and clicks by name. Throws UsageError without a click or another candidate.
Flow flowOf(TrainedRecommender& recommender, const Question& question, const Progress& progress = {});

} // namespace newsglass
