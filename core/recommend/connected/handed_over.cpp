#include "core/recommend/connected/handed_over.h"

#include "datasets/counted.h"

#include <numeric>

namespace newsglass::connected {
namespace {

const Tap attentionTap{"attention",        "The attention on each click, as the model hands it over",
                       TapKind::Attention, {"reader"},
                       {"click"},          "head"};
const Tap selfAttentionTap{"self_attention",   "Each click’s attention on the others, as the model hands it over",
                           TapKind::Attention, {"click"},
                           {"click"},          "head"};
const Tap vectorsTap{"vectors",
                     "The vectors of the clicks and of the candidate, as the model hands them over",
                     TapKind::Activation,
                     {"article"},
                     {},
                     "channel"};

/// Whether each `length` numbers are weights that sum to 1.
bool areWeights(const std::vector<float>& numbers, std::size_t length) {
    for (std::size_t first = 0; first < numbers.size(); first += length) {
        const auto row = std::span(numbers).subspan(first, length);
        if (std::ranges::min(row) < 0 || std::abs(std::accumulate(row.begin(), row.end(), 0.0) - 1) > 0.02) {
            return false;
        }
    }
    return true;
}

/// Attention from `rows` to `clicks`. It is given head after head, and recorded edge after edge.
Recording attentionOf(const TapShape& shape, std::vector<Item> rows, const std::vector<Item>& clicks,
                      const std::vector<float>& given) {
    Recording recording{
        .tap = shape.tap, .rows = std::move(rows), .members = clicks, .offsets = {0}, .columns = shape.columns};
    const std::size_t edges = recording.rows.size() * clicks.size();
    for (std::size_t edge = 0; edge < edges; ++edge) {
        recording.sources.push_back(static_cast<int>(edge % clicks.size()));
        for (int head = 0; head < shape.columns; ++head) {
            recording.values.push_back(given[head * edges + edge]);
        }
    }
    for (std::size_t row = 1; row <= recording.rows.size(); ++row) {
        recording.offsets.push_back(static_cast<int>(row * clicks.size()));
    }
    return recording;
}

} // namespace

std::vector<std::string> noteDetails(Traits& traits, const Case& sent, const Details& details) {
    constexpr std::size_t mostHeads = 256;
    const std::size_t clicks = sent.history.size();
    std::vector<std::string> faults;
    const auto columnsOf = [&](const std::vector<float>& given, std::size_t rows, const std::string& name,
                               const char* shape) {
        const bool isAttention = &given != &details.vectors;
        if (given.size() % rows != 0 || (isAttention && given.size() / rows > mostHeads)) {
            faults.push_back("Its " + name + " is left out: " + counted(std::ssize(given), "number") + " for " +
                             counted(static_cast<std::int64_t>(clicks), "click") + " and one candidate are not " +
                             shape + ".");
        } else if (isAttention && !areWeights(given, clicks)) {
            faults.push_back("Its " + name + " is left out: the weights over the clicks do not sum to 1.");
        } else {
            return static_cast<int>(given.size() / rows);
        }
        return 0;
    };
    traits.attentionHeads = columnsOf(details.attention, clicks, "attention", "[heads, clicks]");
    traits.selfAttentionHeads =
        columnsOf(details.selfAttention, clicks * clicks, "self_attention", "[heads, clicks, clicks]");
    traits.vectorWidth = columnsOf(details.vectors, clicks + 1, "list of vectors", "[clicks + candidates, width]");
    return faults;
}

std::vector<TapShape> tapsOf(const Traits& traits) {
    std::vector<TapShape> taps{{&attentionTap, -1, traits.attentionHeads},
                               {&selfAttentionTap, -1, traits.selfAttentionHeads},
                               {&vectorsTap, -1, traits.vectorWidth}};
    std::erase_if(taps, [](const TapShape& shape) { return shape.columns == 0; });
    return taps;
}

Trace traceOf(const std::string& model, const Case& sent, const Details& details, std::span<const TapShape> taps) {
    Trace trace{.histories = {{}}, .candidates = {{static_cast<int>(sent.history.size())}}};
    std::vector<Item> clicks;
    for (int click = 0; click < std::ssize(sent.history); ++click) {
        trace.articles.push_back({sent.history[click]});
        trace.histories[0].push_back(click);
        clicks.push_back({.query = 0, .click = click, .article = click});
    }
    trace.articles.push_back({sent.candidates.front()});

    for (const TapShape& shape : taps) {
        std::vector<Item> rows = shape.tap == &attentionTap ? std::vector{Item{.query = 0}} : clicks;
        const std::vector<float>& given = shape.tap == &attentionTap ? details.attention
                                          : shape.tap == &vectorsTap ? details.vectors
                                                                     : details.selfAttention;
        const bool isAttention = shape.tap != &vectorsTap;
        if (!isAttention && (!given.empty() || !clicks.empty())) {
            rows.push_back({.query = 0, .candidate = 0, .article = trace.candidates[0][0]});
        }
        if (given.size() != rows.size() * (isAttention ? clicks.size() : 1) * shape.columns) {
            throw ModelError("The model " + model + " handed over " + counted(std::ssize(given), "number") + " as " +
                             std::string(shape.tap->name) + ", which does not fit " +
                             counted(std::ssize(clicks), "click") +
                             ". If it reads only the latest ones, connect it with that length of history.");
        }
        trace.recordings.push_back(
            isAttention
                ? attentionOf(shape, std::move(rows), clicks, given)
                : Recording{.tap = shape.tap, .rows = std::move(rows), .columns = shape.columns, .values = given});
    }
    return trace;
}

} // namespace newsglass::connected
