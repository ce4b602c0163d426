#pragma once

#include "core/recommend/connected/connection.h"
#include "core/recommend/recommender.h"

/// What is sent to a model and what it answers, in each protocol.
namespace newsglass::connected {

/// One field that is sent.
struct SentField {
    std::string name;       ///< What the model calls it.
    std::string field;      ///< "reader", "time", "interests", "request", or a field of an article.
    bool ofHistory = false; ///< In a table: the list of that field over the clicks.
};

/// The fields that a connection sends. Throws UsageError for one that its protocol lacks.
std::vector<SentField> fieldsSentTo(const Connection& connection);

/// What a model hands over besides its scores, for one request. Each is flattened, and empty where there is none.
struct Details {
    std::vector<float> attention;     ///< [heads, clicks]
    std::vector<float> selfAttention; ///< [heads, clicks, clicks]
    std::vector<float> vectors;       ///< [clicks + candidates, width]
};

struct Answer {
    Scores scores;
    std::string version;
    Details details; ///< For the first request.
};

/// One call's text, on one line. With `wantsDetails`, there is one case.
std::string messageFor(const Connection& connection, std::span<const Case> cases, bool wantsDetails);

/// Reads the reply to `messageFor`. Throws ModelError for the model's own error, or a score that is missing or is no
/// finite number, and Error for text that is no answer. Each message goes on from the model's name.
Answer answerIn(const Connection& connection, std::span<const Case> cases, std::string_view reply);

/// The start of what a model wrote, for a message.
std::string startOf(std::string_view text);

} // namespace newsglass::connected
