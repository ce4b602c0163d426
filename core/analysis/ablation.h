#pragma once

#include "core/runtime/trained_recommender.h"
#include "core/store/workspace.h"
#include "core/values/statistics.h"

namespace newsglass {

/// A part of a run, and how it is taken out.
struct Ablation {
    enum class Kind { Idea, Tap, Head };

    Kind kind = Kind::Idea;
    std::string name; ///< "the news graph", "click_pool" or "click_attention, head 2".
    std::vector<Intervention> interventions;
};

std::string_view kindName(Ablation::Kind kind);

Ablation ablationOf(const Idea& idea, std::string_view model);
/// The model's ideas, and then each tap and head in the order of the pass. An attention is flattened, a head passes on
/// its mean or else nothing, and any other tap is its mean.
std::vector<Ablation> ablationsOf(TrainedRecommender& recommender);

/// How a run does without a part.
struct Worth {
    double auc = 0;
    Estimate change; ///< Against the whole run, paired by impression, with each reader's impressions as a group.
    int impressions = 0;
    int readers = 0;
};

/// Measures ablations on impressions that are evenly spread over a split, and stores what it finds.
class Ablator {
public:
    static constexpr int usualSample = 500;

    /// Throws Error for a split that the run trained on.
    Ablator(const Workspace& workspace, Run run, std::string split, int sample = usualSample);

    /// What has been stored for the run as it is; nothing if it has yet to be measured.
    std::optional<Worth> recall(const Workspace& workspace, const Ablation& ablation) const;
    /// Measures an ablation of the run, unless it is stored. Throws Error where no impression has an AUC.
    Worth measure(const Workspace& workspace, Recommender& recommender, const Ablation& ablation,
                  const Progress& progress = {});
    /// Stores and recalls nothing, as for a recommender whose settings are overridden.
    void forgoStore() { stores_ = false; }

private:
    void readSample(const Workspace& workspace);
    std::vector<double> aucsUnder(Recommender& recommender, const std::vector<Intervention>& interventions,
                                  const Progress& progress);
    std::string blobName(const Ablation& ablation) const;

    Run run_;
    std::string split_;
    int sample_;
    bool stores_ = true;
    std::vector<Case> cases_;
    std::vector<std::vector<std::uint8_t>> clicked_;
    std::vector<std::int32_t> readers_;
    std::vector<double> whole_; ///< Each case's AUC under the whole run.
};

} // namespace newsglass
