#include "core/analysis/editorial/main_parameters.h"

#include "core/recommend/signal_layer.h"
#include "core/values/checksum.h"

#include <valarray>

namespace newsglass::overview {
namespace {

using Values = std::valarray<double>;

constexpr std::size_t contentParts = 2;

struct Wording {
    std::string_view key;
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<Wording, contentParts + allSignals.size()> wordings{{
    {"history", "Its fit with the reader’s clicks", "What their history adds"},
    {"article", "The article itself", "What it scores with no history"},
    {"trend", "What is being read now", "Its views and clicks in the past day"},
    {"freshness", "How new it is", "The time since it came out"},
    {"fatigue", "Whether they have seen it", "Having passed it over, or read it"},
}};

struct Sampled {
    std::int32_t row = 0;
    ArticleIndex first = noArticle;
    float variance = 0;
    std::array<float, wordings.size()> covariances{};
    std::array<std::int32_t, wordings.size()> decisive{};
};

Values valuesOf(const std::vector<float>& scores) {
    Values values(scores.size());
    std::ranges::copy(scores, std::begin(values));
    return values;
}

/// The parts of a case's scores.
std::vector<Values> partsOf(Recommender& recommender, const Case& logged, const Progress& progress) {
    const std::array cases{logged, Case{{}, logged.candidates, {.time = logged.conditions.time}}};
    const Scores content = recommender.scoreContent(cases, {{}, progress.stop});
    std::vector<Values> parts(wordings.size(), Values(logged.candidates.size()));
    parts[1] = valuesOf(content.back());
    parts[0] = valuesOf(content.front()) - parts[1];
    if (const SignalLayer* signals = recommender.signalLayer()) {
        for (std::size_t place = 0; const SignalTerms& terms : signals->termsOf(logged)) {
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
    const Rows sample = sampleRows(rows, inquiry.affordable(500, 2));
    std::vector<Sampled> all;
    for (std::size_t own = 0; own < sample.size(); ++own) {
        inquiry.progress.report("Splitting the scores", static_cast<double>(own) / static_cast<double>(sample.size()));
        const std::vector<Values> parts =
            partsOf(inquiry.load(inquiry.subject), caseOf(inquiry, sample[own]), inquiry.progress);
        Values scores(parts.front().size());
        for (const Values& part : parts) {
            scores += part;
        }
        const Values centred = scores - scores.sum() / static_cast<double>(scores.size());
        const auto covarianceOf = [&](const Values& part) {
            return static_cast<float>((part * centred).sum() / static_cast<double>(part.size()));
        };
        // A list of equal scores has no order to account for.
        if (const float variance = covarianceOf(centred); variance > 1e-12) {
            Sampled& found =
                all.emplace_back(Sampled{sample[own], inquiry.log.candidatesOf(sample[own])[bestOf(scores)], variance});
            for (std::size_t part = 0; part < parts.size(); ++part) {
                found.covariances.at(part) = covarianceOf(parts[part]);
                found.decisive.at(part) = bestOf(scores - parts[part]) == bestOf(scores) ? 0 : 1;
            }
        }
    }
    return all;
}

} // namespace

std::vector<Parameter> mainParametersOf(const Inquiry& inquiry, const Rows& rows) {
    inquiry.requireRerun();
    const auto sample = inquiry.stored<Sampled>("shares/" + std::to_string(checksum(rows)),
                                                [&] { return measureSample(inquiry, rows); });
    std::vector<Parameter> parameters;
    for (std::size_t part = 0; !sample.empty() && part < (inquiry.subject.hasSignals ? wordings.size() : contentParts);
         ++part) {
        Parameter parameter{wordings.at(part).key, wordings.at(part).name, wordings.at(part).meaning};
        double covariance = 0;
        double variance = 0;
        for (const Sampled& each : sample) {
            covariance += each.covariances.at(part);
            variance += each.variance;
        }
        const double pooled = covariance / variance;
        ReaderMean share;
        for (const Sampled& each : sample) {
            // The ratio, made linear in each list's part, for its interval.
            share.add(pooled + (each.covariances.at(part) - pooled * each.variance) *
                                   static_cast<double>(sample.size()) / variance,
                      inquiry.log.readerOf.at(each.row));
            parameter.picks.push_back({each.row, each.first, each.covariances.at(part) / each.variance});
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
