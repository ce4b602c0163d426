#include "core/explain/flow.h"

#include "core/explain/click_game.h"
#include "core/runtime/flow_parts.h"
#include "datasets/counted.h"

#include <algorithm>
#include <map>

namespace newsglass {
namespace {

using Stage = Flow::Stage;
using Target = FlowParts::Target;

constexpr std::size_t namedWords = 10;
constexpr std::size_t namedClicks = 7;
constexpr std::size_t namedHeads = 8;
constexpr std::size_t namedTargets = 8;
constexpr std::size_t tableRows = 12;
/// What is smaller than this is rounding.
constexpr double negligible = 1e-5;

/// The places of at most `count` values that are largest, up or down; from the highest value to the lowest.
std::vector<std::size_t> largest(const std::vector<double>& values, std::size_t count) {
    std::vector<std::size_t> places(values.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return std::abs(values[place]); });
    places.resize(std::min(count, places.size()));
    std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return values[place]; });
    return places;
}

Flow::Node wordNode(Stage stage, const ReadArticle& text, Field field, int token, double value) {
    const Token& word = text.tokens[field].at(token);
    Flow::Node node{stage, fieldText(*text.article, field).substr(word.begin, word.end - word.begin), value};
    node.part = {text.article, std::pair(field, word), {}, -value};
    return node;
}

/// A word of the running text of a clicked article, over all clicks on that.
struct HistoryWord {
    int player = 0;
    Field field = Field::Title;
    int token = 0;
};

class FlowBuilder {
public:
    FlowBuilder(const FlowParts& parts, const Clicks& clicks, std::string_view model)
        : parts_(parts), clicks_(clicks), model_(model) {
        for (int player = 0; player < clicks.size(); ++player) {
            for (const Field field : {Field::Title, Field::Abstract, Field::Body}) {
                for (int token = 0; token < std::ssize(textOf(player).tokens[field]); ++token) {
                    words_.push_back({player, field, token});
                }
            }
        }
    }

    Flow build(double advantage) && {
        flow_.advantage = parts_.whole.advantage;
        flow_.ofSignals = advantage - flow_.advantage;
        flow_.tap = parts_.tap ? parts_.tap->name() : "";
        const std::vector<int> clicks = addClicks();
        addWords(clicks);
        addTargets(addHeads(clicks));
        fillTable();
        return finish();
    }

private:
    const ReadArticle& textOf(int player) const {
        return parts_.whole.trace.articles[std::ranges::find(clicks_.playerOf(), player) - clicks_.playerOf().begin()];
    }
    const ReadArticle& candidate() const { return parts_.whole.trace.articles[parts_.whole.trace.candidates[0][0]]; }

    std::vector<double> byPlayer(const auto& byClick) const {
        std::vector<double> sums(clicks_.size());
        for (std::size_t click = 0; click < byClick.size(); ++click) {
            sums[clicks_.playerOf()[click]] += byClick[click];
        }
        return sums;
    }

    /// A value for each of `words_`.
    std::vector<double> byWord(const std::vector<PerField<std::vector<float>>>& byClick) const {
        std::vector<double> sums;
        for (const auto& [player, field, token] : words_) {
            double& sum = sums.emplace_back();
            for (std::size_t click = 0; click < clicks_.playerOf().size(); ++click) {
                sum += clicks_.playerOf()[click] == player ? byClick[click][field][token] : 0;
            }
        }
        return sums;
    }

    int add(Flow::Node node) {
        flow_.nodes.push_back(std::move(node));
        return static_cast<int>(flow_.nodes.size()) - 1;
    }

    /// Adds a node for each of the largest values, and one for the rest. Returns each value's node.
    std::vector<int> addLargest(Stage stage, const std::vector<double>& values, std::size_t count, const char* noun,
                                const std::function<Flow::Node(std::size_t)>& nodeOf) {
        std::vector<int> nodes(values.size(), -1);
        // One alone is not gathered.
        for (const std::size_t place : largest(values, values.size() == count + 1 ? count + 1 : count)) {
            nodes[place] = add(nodeOf(place));
        }
        if (const auto rest = std::ranges::count(nodes, -1); rest > 0) {
            std::ranges::replace(nodes, -1, add({stage, counted(rest, std::string("other ") + noun)}));
        }
        return nodes;
    }

    std::vector<int> addClicks() {
        const std::vector<double> values = byPlayer(parts_.whole.clicks);
        return addLargest(Stage::Clicks, values, namedClicks, "click", [&](std::size_t player) {
            const ArticleRef& article = clicks_.players()[player].article;
            return Flow::Node{Stage::Clicks, article->title, 0,
                              Flow::Part{.article = article, .predicted = -values[player]}};
        });
    }

    void addWords(const std::vector<int>& clicks) {
        const std::vector<double> values = byWord(parts_.whole.words);
        std::vector<double> left = byPlayer(parts_.whole.clicks);
        std::vector<std::size_t> named = largest(values, namedWords);
        std::ranges::stable_sort(named, {}, [&](std::size_t word) { return clicks[words_[word].player]; });
        for (const std::size_t word : named) {
            const auto [player, field, token] = words_[word];
            links_[{add(wordNode(Stage::HistoryWords, textOf(player), field, token, values[word])), clicks[player]}] +=
                values[word];
            left[player] -= values[word];
        }
        const int rest = add({Stage::HistoryWords, "All else"});
        for (std::size_t player = 0; player < left.size(); ++player) {
            links_[{rest, clicks[player]}] += left[player];
        }
    }

    /// Returns each head's node, and last that of what passes no head.
    std::vector<int> addHeads(const std::vector<int>& clicks) {
        std::vector<double> totals(parts_.heads.size());
        std::ranges::transform(parts_.heads, totals.begin(), &FlowParts::Head::total);
        const std::string noun(parts_.tap ? parts_.tap->tap->columns : "");
        const int remainder = add({Stage::Clicks, "The model’s constants"});
        std::vector<int> heads = addLargest(Stage::Heads, totals, namedHeads, noun.c_str(), [&](std::size_t head) {
            const Intervention zeroed = intervene::zeroHead(model_, flow_.tap, static_cast<int>(head));
            return Flow::Node{Stage::Heads, noun + " " + std::to_string(head + 1), 0,
                              Flow::Part{.head = zeroed, .predicted = parts_.heads[head].without}};
        });
        heads.push_back(add({Stage::Heads, parts_.tap ? "Other paths" : "The reader"}));
        std::vector<double> left = byPlayer(parts_.whole.clicks);
        double remainderLeft = parts_.whole.remainder();
        for (std::size_t head = 0; head < totals.size(); ++head) {
            const std::vector<double> through = byPlayer(parts_.heads[head].byClick);
            for (std::size_t player = 0; player < left.size(); ++player) {
                links_[{clicks[player], heads[head]}] += through[player];
                left[player] -= through[player];
            }
            const double ofNoClick = totals[head] - std::accumulate(through.begin(), through.end(), 0.0);
            links_[{remainder, heads[head]}] += ofNoClick;
            remainderLeft -= ofNoClick;
        }
        for (std::size_t player = 0; player < left.size(); ++player) {
            links_[{clicks[player], heads.back()}] += left[player];
        }
        links_[{remainder, heads.back()}] += remainderLeft;
        return heads;
    }

    Flow::Node nodeOf(const Target& target) const {
        if (target.kind == Target::Kind::Word) {
            return wordNode(Stage::CandidateWords, candidate(), target.field, target.token, target.total);
        }
        return {Stage::CandidateWords, target.kind == Target::Kind::Field
                                           ? "Its " + std::string(fieldName(target.field))
                                           : "Articles like it"};
    }

    void addTargets(const std::vector<int>& heads) {
        std::vector<double> totals(parts_.targets.size());
        std::ranges::transform(parts_.targets, totals.begin(), &Target::total);
        const std::vector<int> targets = addLargest(Stage::CandidateWords, totals, namedTargets, "part",
                                                    [&](std::size_t target) { return nodeOf(parts_.targets[target]); });
        const int rest = add({Stage::CandidateWords, "Its category and constants"});
        const int references = add({Stage::CandidateWords, "Less the others’ mean"});
        const int score = add({Stage::Score, "Advantage"});
        const auto feed = [&](int node, double total, const std::vector<double>& byHead, double sign) {
            links_[{node, score}] += sign * total;
            for (std::size_t head = 0; head < byHead.size(); ++head) {
                links_[{heads[head], node}] += sign * byHead[head];
                total -= byHead[head];
            }
            links_[{heads.back(), node}] += sign * total;
        };
        for (std::size_t target = 0; target < targets.size(); ++target) {
            feed(targets[target], totals[target], parts_.targets[target].byHead, 1);
            feed(rest, totals[target], parts_.targets[target].byHead, -1);
        }
        feed(rest, parts_.score, parts_.scoreByHead, 1);
        std::vector<double> headTotals(parts_.heads.size());
        std::ranges::transform(parts_.heads, headTotals.begin(), &FlowParts::Head::total);
        feed(references, parts_.whole.advantage, headTotals, 1);
        feed(references, parts_.score, parts_.scoreByHead, -1);
    }

    void fillTable() {
        std::vector<std::vector<double>> columns;
        std::vector<double> sizes(words_.size());
        for (const Target& target : parts_.targets) {
            if (target.kind == Target::Kind::Word) {
                flow_.words.columns.push_back(nodeOf(target));
                std::ranges::transform(sizes, columns.emplace_back(byWord(target.byWord)), sizes.begin(),
                                       [](double size, double value) { return std::max(size, std::abs(value)); });
            }
        }
        const std::vector<double> whole = byWord(parts_.whole.words);
        for (const std::size_t word : largest(sizes, columns.empty() ? 0 : tableRows)) {
            const auto [player, field, token] = words_[word];
            flow_.words.rows.push_back(wordNode(Stage::HistoryWords, textOf(player), field, token, whole[word]));
            std::ranges::transform(columns, std::back_inserter(flow_.words.values.emplace_back()),
                                   [word](const std::vector<double>& column) { return column[word]; });
        }
    }

    /// Drops what carries nothing, and gives each node what leaves it.
    Flow finish() {
        std::erase_if(links_, [](const auto& link) { return std::abs(link.second) < negligible; });
        std::vector<Flow::Node> all = std::exchange(flow_.nodes, {});
        std::vector<int> places(all.size(), -1);
        for (const Stage stage :
             {Stage::HistoryWords, Stage::Clicks, Stage::Heads, Stage::CandidateWords, Stage::Score}) {
            for (int node = 0; node < std::ssize(all); ++node) {
                const auto touches = [node](const auto& link) {
                    return link.first.first == node || link.first.second == node;
                };
                if (all[node].stage == stage && std::ranges::any_of(links_, touches)) {
                    all[node].value = stage == Stage::Score ? flow_.advantage : 0;
                    places[node] = add(all[node]);
                }
            }
        }
        for (const auto& [ends, value] : links_) {
            flow_.links.push_back({places[ends.first], places[ends.second], value});
            flow_.nodes[places[ends.first]].value += value;
        }
        return std::move(flow_);
    }

    const FlowParts& parts_;
    const Clicks& clicks_;
    std::string_view model_;
    std::vector<HistoryWord> words_;
    Flow flow_;
    std::map<std::pair<int, int>, double> links_;
};

} // namespace

std::string_view stageName(Flow::Stage stage) {
    return std::array{"history words", "clicks", "heads", "candidate words", "score"}.at(
        static_cast<std::size_t>(stage));
}

Flow flowOf(TrainedRecommender& recommender, const Question& question, const Progress& progress) {
    const Case compared = heldCase(recommender, question);
    if (compared.history.empty() || compared.candidates.size() < 2) {
        throw UsageError("A flow takes a click in the history, and another candidate to gain on.");
    }
    const FlowParts parts = flowParts(recommender, compared, progress);
    const Clicks clicks(compared.history, recommender.window());
    return FlowBuilder(parts, clicks, recommender.run().model).build(advantageOf(recommender.score(compared)));
}

} // namespace newsglass
