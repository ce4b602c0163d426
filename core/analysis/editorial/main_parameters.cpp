#include "core/analysis/editorial/main_parameters.h"

#include "core/recommend/signal_layer.h"
#include "core/values/checksum.h"
#include "core/values/random.h"

#include <valarray>

namespace newsglass::overview {
namespace {

using Values = std::valarray<double>;

constexpr std::size_t contentParts = 2;
constexpr std::size_t otherReaders = 8;

struct Wording {
    std::string_view key;
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<Wording, contentParts + allSignals.size()> wordings{{
    {"history", "What this reader has read", "How well the article fits their earlier clicks"},
    {"article", "The article itself", "What it scores with readers in general"},
    {"trend", "What is being read now", "Its views and clicks in the past day"},
    {"freshness", "How new it is", "The time since it came out"},
    {"fatigue", "Whether they have seen it", "Having passed it over, or read it"},
}};

struct Sampled {
    std::int32_t row = 0;
    ArticleIndex first = noArticle;
    std::array<float, wordings.size()> shares{};
    std::array<std::int32_t, wordings.size()> decisive{};
};

Values valuesOf(const std::vector<float>& scores) {
    Values values(scores.size());
    std::ranges::copy(scores, std::begin(values));
    return values;
}

/// The parts of the first case's scores. The other cases have its candidates, and other readers.
std::vector<Values> partsOf(Recommender& recommender, std::span<const Case> cases, const Progress& progress) {
    const Scores content = recommender.scoreContent(cases, {{}, progress.stop});
    std::vector<Values> parts(wordings.size(), Values(content.front().size()));
    for (const std::vector<float>& scores : std::span(content).subspan(1)) {
        parts[1] += valuesOf(scores) / static_cast<double>(content.size() - 1);
    }
    parts[0] = valuesOf(content.front()) - parts[1];
    if (const SignalLayer* signals = recommender.signalLayer()) {
        for (std::size_t place = 0; const SignalTerms& terms : signals->termsOf(cases.front())) {
            for (std::size_t signal = 0; signal < terms.size(); ++signal) {
                parts[contentParts + signal][place] = terms.at(signal);
            }
            ++place;
        }
    }
    return parts;
}

std::size_t bestOf(const Values& scores) {
    return std::max_element(std::begin(scores), std::end(scores)) - std::begin(scores);
}

std::vector<Sampled> measureSample(const Inquiry& inquiry, const Rows& rows) {
    const Rows sample = sampleRows(rows, inquiry.affordable(300, otherReaders + 1));
    std::vector<Case> logged(sample.size());
    std::ranges::transform(sample, logged.begin(), [&](std::int32_t row) { return caseOf(inquiry, row); });
    std::vector<Sampled> all;
    for (std::size_t own = 0; own < sample.size(); ++own) {
        inquiry.progress.report("Splitting the scores", static_cast<double>(own) / static_cast<double>(sample.size()));
        std::vector cases(otherReaders + 1, logged[own]);
        for (Random random(1, own); Case & other : std::span(cases).subspan(1)) {
            other = logged[random.below(logged.size())];
            other.candidates = logged[own].candidates;
            other.conditions.time = logged[own].conditions.time;
        }
        const std::vector<Values> parts = partsOf(inquiry.load(inquiry.subject), cases, inquiry.progress);
        Values scores(parts.front().size());
        for (const Values& part : parts) {
            scores += part;
        }
        const Values centred = scores - scores.sum() / static_cast<double>(scores.size());
        // A list of equal scores has no order to account for.
        if (const double variance = (centred * centred).sum(); variance > 1e-12) {
            Sampled& found =
                all.emplace_back(Sampled{sample[own], inquiry.log.candidatesOf(sample[own])[bestOf(scores)]});
            for (std::size_t part = 0; part < parts.size(); ++part) {
                found.shares.at(part) = static_cast<float>((parts[part] * centred).sum() / variance);
                found.decisive.at(part) = bestOf(scores - parts[part]) == bestOf(scores) ? 0 : 1;
            }
        }
    }
    return all;
}

} // namespace

std::vector<Parameter> mainParametersOf(const Inquiry& inquiry, const Rows& rows) {
    inquiry.requireRerun();
    const auto sample = inquiry.stored<Sampled>("parameters/" + std::to_string(checksum(rows)),
                                                [&] { return measureSample(inquiry, rows); });
    std::vector<Parameter> parameters;
    for (std::size_t part = 0; !sample.empty() && part < (inquiry.subject.hasSignals ? wordings.size() : contentParts);
         ++part) {
        Parameter parameter{wordings.at(part).key, wordings.at(part).name, wordings.at(part).meaning};
        ReaderMean share;
        for (const Sampled& each : sample) {
            share.add(each.shares.at(part), inquiry.log.readerOf.at(each.row));
            parameter.picks.push_back({each.row, each.first, each.shares.at(part)});
            if (each.decisive.at(part) != 0) {
                parameter.decisive.push_back(parameter.picks.back());
            }
        }
        parameter.share = share.estimate().value();
        std::ranges::sort(parameter.picks, std::greater(), &Pick::value);
        parameters.push_back(std::move(parameter));
    }
    std::ranges::sort(parameters, std::greater(), [](const Parameter& each) { return each.share.mean; });
    return parameters;
}

} // namespace newsglass::overview
