#pragma once

#include "core/api/scene.h"
#include "ui/jobs/steps.h"

namespace newsglass::ui {

/// One run's order of a scene's candidates.
struct Ranking {
    Run run;
    WhatIf whatIf;
    int window = 0;
    std::vector<float> scores;
    std::vector<int> ranks; ///< Empty after a failure.
    QString failure;
    bool tied = false; ///< Whether all scores are equal, as without clicks, so that the ranks are drawn by lot.
    /// The shortlist, if any. Ranks below `rankedTop` are then estimates, as are the scores outside it.
    std::optional<Shortlist> shortlist;

    static constexpr int rankedTop = 100;
    bool estimates(std::size_t candidate) const { return shortlist && ranks[candidate] > rankedTop; }
};

/// Keeps each model's ranking of a scene up to date, both as logged and as edited.
///
/// It scores or encodes a slice of the candidates at a time, so that a click never waits for a whole catalogue.
class Ranker : public QObject {
    Q_OBJECT
public:
    explicit Ranker(Worker& worker) : steps_(worker, this, [this] { return nextSlice(); }) {}

    /// Ranks under `runs` in their order, keeping what still holds.
    void update(std::shared_ptr<const Scene> scene, WhatIf whatIf, std::vector<Run> runs);
    void retryFailures();

    /// A model's latest ranking, which may be for an earlier edit or run; null before the first.
    const Ranking* latest(std::string_view model) const;
    /// A model's ranking; null unless it is for the present edit and run. It may be an epoch behind.
    const Ranking* current(std::string_view model) const;
    /// Places that the edit has moved a candidate up; 0 while that is not known, and to or from a tie of all.
    int rise(std::string_view model, std::size_t candidate) const;
    /// The share of the work that is done, or nothing when all is.
    std::optional<double> progress() const;

signals:
    void changed();
    void progressed();

private:
    struct Rankings {
        std::optional<Ranking> logged;
        std::optional<Ranking> edited;
    };

    std::vector<Ranking> missing() const;
    void startNext();
    std::optional<Job> nextSlice();
    void finish();

    Steps steps_;
    std::shared_ptr<const Scene> scene_;
    WhatIf whatIf_;
    std::vector<Run> runs_;
    std::map<std::string, Rankings, std::less<>> byModel_;
    std::optional<Ranking> underWay_;
    std::size_t reached_ = 0; ///< How many of `underWay_`'s candidates are scored or encoded.
};

} // namespace newsglass::ui
