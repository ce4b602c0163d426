#include "core/runtime/scan.h"

#include "core/runtime/scorer.h"
#include "core/store/id_order.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace newsglass {
namespace {

struct Mean {
    double sum = 0;
    std::int64_t count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    double value() const { return sum / static_cast<double>(std::max<std::int64_t>(count, 1)); }
};

/// The sums for one tap in one layer.
class TapTally {
public:
    explicit TapTally(const Recording& first)
        : tap_(first.tap),
          layer_(first.layer),
          heads_(tap_->kind == TapKind::Attention ? first.columns : 0),
          finite_(first.columns, true),
          entropy_(heads_),
          distance_(heads_, std::vector<Mean>(heads_)) {}

    bool isFor(const Recording& recording) const { return recording.tap == tap_ && recording.layer == layer_; }

    void add(const Recording& recording) {
        for (std::size_t place = 0; place < recording.values.size(); ++place) {
            if (!std::isfinite(recording.values[place])) {
                finite_[place % recording.columns] = false;
            }
        }
        for (int row = 0; heads_ > 0 && row < std::ssize(recording.rows); ++row) {
            addRow(recording, row);
        }
    }

    void report(Scan& scan) const {
        if (heads_ == 0 && std::ranges::count(finite_, false) > 0) {
            scan.broken.push_back({std::string(tap_->name), layer_});
        }
        for (int head = 0; head < heads_; ++head) {
            HeadHealth health{std::string(tap_->name), layer_, head, heads_, entropy_[head].count,
                              entropy_[head].value()};
            health.finite = finite_[head];
            for (int other = 0; other < heads_; ++other) {
                const Mean& distance = distance_[std::max(head, other)][std::min(head, other)];
                if (distance.count > 0 && (health.twin < 0 || distance.value() < health.twinDistance)) {
                    health.twin = other;
                    health.twinDistance = distance.value();
                }
            }
            scan.heads.push_back(std::move(health));
        }
    }

private:
    void addRow(const Recording& recording, int row) {
        const float* begin = recording.values.data() + static_cast<std::size_t>(recording.offsets[row]) * heads_;
        const float* end = recording.values.data() + static_cast<std::size_t>(recording.offsets[row + 1]) * heads_;
        std::vector<int> measured;
        for (int head = 0; head < heads_; ++head) {
            const std::optional<double> entropy = entropyOf(recording, row, head);
            if (!entropy) {
                continue;
            }
            entropy_[head].add(*entropy);
            for (const int other : measured) {
                float moved = 0;
                for (const float* edge = begin; edge != end; edge += heads_) {
                    moved += std::abs(edge[head] - edge[other]);
                }
                distance_[head][other].add(moved / 2);
            }
            measured.push_back(head);
        }
    }

    const Tap* tap_;
    int layer_;
    int heads_; ///< 0 for a tap that is not attention.
    std::vector<bool> finite_;
    std::vector<Mean> entropy_;
    std::vector<std::vector<Mean>> distance_; ///< [later head][earlier head]
};

class Tally {
public:
    explicit Tally(std::span<const Check> checks) : checks_(checks), readings_(checks_.size()) {}

    void add(const Trace& trace) {
        ++impressions_;
        for (const Recording& recording : trace.recordings) {
            const auto known = std::ranges::find_if(taps_, [&](const TapTally& tap) { return tap.isFor(recording); });
            (known == taps_.end() ? taps_.emplace_back(recording) : *known).add(recording);
        }
        for (std::size_t check = 0; check < checks_.size(); ++check) {
            for (const auto& [layer, value] : checks_[check].sample(trace)) {
                if (std::isfinite(value)) {
                    readings_[check][layer].add(value);
                }
            }
        }
    }

    Scan result() const {
        Scan scan{impressions_};
        for (const TapTally& tap : taps_) {
            tap.report(scan);
        }
        for (std::size_t place = 0; place < checks_.size(); ++place) {
            const Check& check = checks_[place];
            for (const auto& [layer, mean] : readings_[place]) {
                scan.readings.push_back({std::string(check.key), std::string(check.tap), std::string(check.name), layer,
                                         mean.value(), check.threshold});
            }
        }
        return scan;
    }

private:
    std::span<const Check> checks_;
    int impressions_ = 0;
    std::vector<TapTally> taps_;
    std::vector<std::map<int, Mean>> readings_; ///< For each check, by layer.
};

} // namespace

std::optional<double> entropyOf(const Recording& attention, int row, int head) {
    const int items = attention.offsets[row + 1] - attention.offsets[row];
    double total = 0;
    double weighted = 0;
    for (std::size_t edge = attention.offsets[row]; std::cmp_less(edge, attention.offsets[row + 1]); ++edge) {
        const float weight = attention.values[edge * attention.columns + head];
        total += weight;
        weighted += weight > 0 ? weight * std::log(weight) : 0;
    }
    if (items < 2 || !std::isfinite(total) || total <= 0) {
        return std::nullopt;
    }
    // A scaled head's weights no longer sum to 1.
    return std::clamp((std::log(total) - weighted / total) / std::log(items), 0.0, 1.0);
}

Scan scanTrace(const Trace& trace, std::span<const Check> checks) {
    Tally tally(checks);
    tally.add(trace);
    return tally.result();
}

Scan scanCases(Scorer& scorer, std::span<const Case> cases, const Progress& progress) {
    constexpr std::size_t candidates = 3;
    Tally tally(scorer.info().checks);
    for (std::size_t done = 0; done < cases.size(); ++done) {
        progress.report("Scanning", static_cast<double>(done) / static_cast<double>(cases.size()));
        Case traced = cases[done];
        traced.candidates.resize(std::min(traced.candidates.size(), candidates));
        tally.add(scorer.trace(std::span(&traced, 1), {}));
    }
    return tally.result();
}

Scan scanRun(Recommender& recommender, const Workspace& workspace, std::string_view split, int sample,
             const std::vector<Intervention>& interventions, const Progress& progress) {
    std::vector<Case> cases;
    for (const ImpressionKey key : workspace.sampleImpressions(workspace.split(split).name, sample)) {
        StoredImpression impression = workspace.impression(key);
        sortCandidates(workspace, impression);
        cases.push_back(workspace.caseOf(impression));
        cases.back().conditions.interventions = interventions;
    }
    if (auto* trained = dynamic_cast<TrainedRecommender*>(&recommender)) {
        return scanCases(trained->scorer(), cases, progress);
    }
    Tally tally(recommender.checks());
    for (const Case& traced : cases) {
        progress.report("Scanning", static_cast<double>(&traced - cases.data()) / static_cast<double>(cases.size()));
        tally.add(recommender.trace(traced, 0));
    }
    return tally.result();
}

} // namespace newsglass
