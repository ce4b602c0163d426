#include "core/models/gazrec/gazrec_findings.h"
#include "core/models/gazrec/gazrec_store.h"
#include "core/recommend/baselines.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/scorer.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

constexpr int mostImpressions = 5000;
constexpr std::size_t impressionsAtOnce = 4;
constexpr std::array metrics{&Metrics::auc, &Metrics::mrr, &Metrics::ndcg5, &Metrics::ndcg10};

/// One impression's scores under GAZRec, the plain backbone and the category share.
using Rivals = std::array<std::vector<float>, 3>;

/// One reader's sums over their impressions.
struct Sums {
    double impressions = 0;
    std::array<std::array<double, 3>, metrics.size()> values{}; ///< By metric and scorer.
};

/// The metrics of one case.
class Tally {
public:
    void add(const std::string& reader, const Rivals& scores, std::span<const std::uint8_t> clicked) {
        const std::array measured{measure(scores[0], clicked), measure(scores[1], clicked),
                                  measure(scores[2], clicked)};
        if (!measured[0]) {
            return;
        }
        ++impressions_;
        Sums& sums = byReader_[reader];
        ++sums.impressions;
        for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
            for (std::size_t scorer = 0; scorer < measured.size(); ++scorer) {
                sums.values[metric][scorer] += *measured[scorer].*metrics[metric];
            }
        }
    }

    GazrecCases::Result result() const {
        GazrecCases::Result result{.impressions = impressions_, .readers = std::ssize(byReader_)};
        for (std::size_t metric = 0; impressions_ > 0 && metric < metrics.size(); ++metric) {
            auto& [scorers, leads] = result.byMetric[metric];
            for (std::size_t scorer = 0; scorer < scorers.size(); ++scorer) {
                scorers[scorer] = estimate(0, [&](const Sums& sums) { return sums.values[metric][scorer]; });
            }
            for (std::size_t baseline = 0; baseline < leads.size(); ++baseline) {
                leads[baseline] = estimate(
                    -1, [&](const Sums& sums) { return sums.values[metric][0] - sums.values[metric][baseline + 1]; });
            }
        }
        return result;
    }

private:
    /// A mean and its interval, within `least` and 1. One reader says nothing of the spread, and gets all of that.
    Estimate estimate(double least, const std::function<double(const Sums&)>& valueOf) const {
        const auto count = static_cast<double>(impressions_);
        const auto readers = static_cast<double>(byReader_.size());
        double mean = 0;
        for (const auto& [reader, sums] : byReader_) {
            mean += valueOf(sums) / count;
        }
        double squares = 0;
        for (const auto& [reader, sums] : byReader_) {
            squares += std::pow(valueOf(sums) - sums.impressions * mean, 2);
        }
        const double reach =
            readers < 2 ? 2
                        : studentT(std::ssize(byReader_) - 1) * std::sqrt(squares * readers / (readers - 1)) / count;
        return {mean, std::max(mean - reach, least), std::min(mean + reach, 1.0)};
    }

    std::int64_t impressions_ = 0;
    std::map<std::string, Sums> byReader_;
};

Case routed(Case scored, int route) {
    scored.conditions.readerGate = route / 2 == 1 ? Gate::Generator : Gate::Encoder;
    scored.conditions.articleGate = route % 2 == 1 ? Gate::Generator : Gate::Encoder;
    return scored;
}

class CasesTask : public GazrecTask {
protected:
    double step(const Context& context) override {
        if (!begun_) {
            begin(context);
        } else if (scored_ < keys_.size()) {
            const std::size_t count = std::min(impressionsAtOnce, keys_.size() - scored_);
            score(context, std::span(keys_).subspan(scored_, count));
            scored_ += count;
        } else {
            finish(context);
            return 1;
        }
        return static_cast<double>(scored_) / static_cast<double>(keys_.size() + 1);
    }

private:
    void begin(const Context& context) {
        keys_ = context.workspace.sampleImpressions(context.gazrec.run().data.testOn, mostImpressions);
        if (const RunId plain = context.findings.basis.plainRun; plain != 0) {
            plain_ = TrainedRecommender::load(context.workspace, plain, context.gazrec.scorer().device());
        }
        begun_ = true;
    }

    void score(const Context& context, std::span<const ImpressionKey> keys) {
        constexpr std::size_t passes = 5; // The four routes, and then the run's own gates.
        std::vector<StoredImpression> impressions;
        std::vector<Case> logged;
        std::vector<Case> all;
        for (const ImpressionKey key : keys) {
            logged.push_back(context.workspace.caseOf(impressions.emplace_back(context.workspace.impression(key))));
            for (int route = 0; route < 4; ++route) {
                all.push_back(routed(logged.back(), route));
            }
            all.push_back(logged.back());
        }
        const auto own = context.gazrec.scoreContent(all, {});
        const auto plain = plain_ ? plain_->scoreContent(logged, {}) : std::vector<std::vector<float>>();
        const auto byCategory = loadBaseline(context.workspace, categoryShareKey)->score(logged);
        for (std::size_t i = 0; i < logged.size(); ++i) {
            const std::vector<float>& backbone = plain_ ? plain[i] : own[i * passes];
            addLogged(context.gazrec.scorer().corpus(), logged[i], {own[i * passes + 4], backbone, byCategory[i]},
                      impressions[i]);
            // A backbone encodes a cold article like any other, but ties everything for a reader without clicks.
            const std::vector<float> tied(backbone.size());
            for (int route = 0; route < 4 && !logged[i].history.empty(); ++route) {
                simulated_[route].add(impressions[i].reader,
                                      {own[i * passes + route], route < 2 ? backbone : tied, byCategory[i]},
                                      impressions[i].clicked);
            }
        }
    }

    void addLogged(const TrainingCorpus& corpus, const Case& logged, const Rivals& scores,
                   const Impression& impression) {
        const std::vector<std::uint8_t>& clicked = impression.clicked;
        for (const bool cold : {false, true}) {
            const int which = gazrecCase(logged.history.empty(), cold);
            Rivals kept;
            std::vector<std::uint8_t> labels;
            for (std::size_t place = 0; place < logged.candidates.size(); ++place) {
                const bool belongs = (corpus.clicksOn(logged.candidates[place]->id) == 0) == cold;
                pairs_[which] += belongs ? 1 : 0;
                if (!clicked.empty() && (belongs || clicked[place] == 0)) {
                    labels.push_back(clicked[place]);
                    for (std::size_t scorer = 0; scorer < kept.size(); ++scorer) {
                        kept[scorer].push_back(scores[scorer][place]);
                    }
                }
            }
            logged_[which].add(impression.reader, kept, labels);
        }
    }

    void finish(const Context& context) {
        GazrecCases cases{.impressions = std::ssize(keys_),
                          .population =
                              keys_.empty() ? 0 : context.workspace.split(context.gazrec.run().data.testOn).impressions,
                          .plainRun = context.findings.basis.plainRun};
        cases.candidates = std::llround(pairs_[0] + pairs_[1] + pairs_[2] + pairs_[3]);
        const auto pairs = static_cast<double>(std::max<std::int64_t>(cases.candidates, 1));
        for (int which = 0; which < 4; ++which) {
            cases.shares[which] = pairs_[which] / pairs;
            cases.logged[which] = logged_[which].result();
            cases.simulated[which] = simulated_[which].result();
        }
        store::keepGazrecCases(context.workspace, context.findings.basis, cases);
        context.findings.cases = std::make_shared<GazrecCases>(cases);
        plain_.reset();
    }

    bool begun_ = false;
    std::vector<ImpressionKey> keys_;
    std::size_t scored_ = 0;
    std::optional<TrainedRecommender> plain_;
    std::array<double, 4> pairs_{};
    std::array<Tally, 4> logged_;
    std::array<Tally, 4> simulated_;
};

} // namespace

std::unique_ptr<GazrecTask> casesTask() {
    return std::make_unique<CasesTask>();
}

} // namespace newsglass
