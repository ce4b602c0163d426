#include "core/recommend/connected/message.h"

#include "datasets/counted.h"
#include "datasets/plain_text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace newsglass::connected {
namespace {

using nlohmann::json;

const json& memberOf(const json& object, const char* key) {
    static const json none;
    return object.contains(key) ? object[key] : none;
}

float scoreIn(const json& value, const Article& candidate, const Case& scored) {
    const double score = value.is_number() ? value.get<double>() : NAN;
    if (!(std::abs(score) < 1e30)) {
        throw ModelError("gave " + candidate.id + " a score that is no finite number (" +
                         (value.is_null()         ? "NaN, infinite or null"
                          : value.is_structured() ? "it is a list or an object"
                                                  : startOf(value.dump())) +
                         "), for a history of " + counted(std::ssize(scored.history), "click") + ".");
    }
    return static_cast<float>(score);
}

[[noreturn]] void miscounted(std::size_t given, std::size_t wanted, const std::string& what, const std::string& each) {
    throw ModelError("gave " +
                     counted(static_cast<std::int64_t>(given), what, what == "score" ? "" : "lists of scores") +
                     " for " + counted(static_cast<std::int64_t>(wanted), each) + "; it must give one for each.");
}

/// The numbers of nested lists, in order.
std::vector<float> numbersIn(const json& value, const std::string& name, int depth = 0) {
    constexpr int deepest = 6;
    if (value.is_null() && depth == 0) {
        return {};
    }
    if (value.is_number() && std::abs(value.get<double>()) < 1e30) {
        return {value.get<float>()};
    }
    if (!value.is_array() || depth > deepest) {
        throw ModelError("handed over " + name + " that is not a list of finite numbers.");
    }
    std::vector<float> numbers;
    for (const json& item : value) {
        std::ranges::copy(numbersIn(item, name, depth + 1), std::back_inserter(numbers));
    }
    return numbers;
}

Answer ownAnswer(const json& reply, std::span<const Case> cases) {
    const json& lists = reply["scores"];
    if (lists.size() != cases.size()) {
        miscounted(lists.size(), cases.size(), "list of scores", "request");
    }
    Answer answer;
    for (std::size_t place = 0; place < cases.size(); ++place) {
        const std::vector<ArticleRef>& candidates = cases[place].candidates;
        if (!lists[place].is_array()) {
            throw ModelError("must give a list of scores for each request, with a number for each candidate.");
        }
        if (lists[place].size() != candidates.size()) {
            miscounted(lists[place].size(), candidates.size(), "score", "candidate");
        }
        std::vector<float>& scores = answer.scores.emplace_back();
        for (const json& score : lists[place]) {
            scores.push_back(scoreIn(score, *candidates[scores.size()], cases[place]));
        }
    }
    answer.details = {numbersIn(memberOf(reply, "attention"), "attention"),
                      numbersIn(memberOf(reply, "self_attention"), "self_attention"),
                      numbersIn(memberOf(reply, "vectors"), "vectors")};
    return answer;
}

/// A row's score: itself, or its member "score", or its last item, which for two classes is the chance of a click.
json scoreOfRow(const json& row) {
    if (row.contains("score")) {
        return row["score"];
    }
    return row.is_structured() && !row.empty() && row.size() <= (row.is_array() ? 2 : 1) ? row.back() : row;
}

/// Scores from a list with `width` items for each candidate of each case.
Answer tableAnswer(const json& values, std::size_t width, std::span<const Case> cases) {
    std::size_t rows = 0;
    for (const Case& scored : cases) {
        rows += scored.candidates.size();
    }
    if (values.size() != rows * width) {
        miscounted(values.size() / width, rows, "score", "row");
    }
    Answer answer;
    for (std::size_t row = 0; const Case& scored : cases) {
        std::vector<float>& scores = answer.scores.emplace_back();
        for (const ArticleRef& candidate : scored.candidates) {
            scores.push_back(scoreIn(scoreOfRow(values[++row * width - 1]), *candidate, scored));
        }
    }
    return answer;
}

std::optional<Answer> openInferenceAnswer(const json& reply, std::span<const Case> cases) {
    const json& outputs = memberOf(reply, "outputs");
    if (!outputs.is_array() || outputs.empty()) {
        return {};
    }
    const auto named = std::find_if(outputs.begin(), outputs.end(),
                                    [](const json& output) { return memberOf(output, "name") == "score"; });
    if (named == outputs.end() && outputs.size() > 1) {
        throw Error("has several outputs; call the one that ranks \"score\".");
    }
    const json& output = named != outputs.end() ? *named : outputs.front();
    const json& shape = memberOf(output, "shape");
    const json& data = memberOf(output, "data");
    if (!data.is_array()) {
        return {};
    }
    const bool twoClasses =
        shape.is_array() && shape.size() == 2 && shape[1] == 2 && !data.empty() && !data[0].is_array();
    return tableAnswer(data, twoClasses ? 2 : 1, cases);
}

} // namespace

std::string startOf(std::string_view text) {
    constexpr std::size_t longest = 600;
    text = trimmed(text);
    return std::string(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
}

Answer answerIn(const Connection& connection, std::span<const Case> cases, std::string_view reply) {
    const json parsed = json::parse(reply, nullptr, false);
    if (const json& error = memberOf(parsed, "error"); error.is_string()) {
        constexpr std::size_t longest = 4000;
        throw ModelError("failed: " + error.get<std::string>().substr(0, longest));
    }
    std::optional<Answer> answer;
    if (connection.protocol == "v2") {
        answer = openInferenceAnswer(parsed, cases);
    } else if (connection.protocol == "mlflow") {
        const json& rows = parsed.is_array() ? parsed : memberOf(parsed, "predictions");
        answer = rows.is_array() ? std::optional(tableAnswer(rows, 1, cases)) : std::nullopt;
    } else if (memberOf(parsed, "scores").is_array()) {
        answer = ownAnswer(parsed, cases);
    }
    if (answer) {
        const json& version = memberOf(parsed, connection.protocol == "v2" ? "model_version" : "version");
        answer->version = version.is_primitive() ? version.dump() : "";
        return std::move(*answer);
    }
    // Python writes these words where JSON has none.
    if (parsed.is_discarded() && (reply.starts_with('{') || reply.starts_with('[')) &&
        (reply.find("NaN") != std::string_view::npos || reply.find("Infinity") != std::string_view::npos)) {
        throw ModelError("gave a score that is no finite number (NaN or infinite).");
    }
    throw Error("wrote something that is no answer: “" + startOf(reply) + "”. " +
                (connection.kind == Connection::Kind::Url
                     ? "Is " + connection.protocol + " its protocol?"
                     : "Standard output is for answers alone, one line of {\"scores\": […]} for each call; print "
                       "anything else to standard error."));
}

} // namespace newsglass::connected
