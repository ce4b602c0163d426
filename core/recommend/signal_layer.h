#pragma once

#include "core/recommend/event_log.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// Adds trend, freshness and fatigue to the scores of any recommender. They depend on the moment and on who the reader
/// is, and not on the history. Use it from one thread.
class SignalLayer {
public:
    /// Makes the layer of a run of `model`, whose interventions it obeys.
    SignalLayer(std::string model, SignalCurves curves, std::shared_ptr<const EventLog> events,
                std::chrono::minutes delay)
        : model_(std::move(model)), curves_(std::move(curves)), events_(std::move(events)), delay_(delay) {}

    /// Whether the layer counts under these conditions, which an intervention can switch off.
    bool isOn(const Conditions& conditions) const;
    std::vector<SignalFacts> factsOn(std::span<const ArticleRef> candidates, const Conditions& conditions) const;
    /// Each candidate's terms.
    std::vector<SignalTerms> termsOf(const Case& scored) const;
    /// Turns the cases' content scores into whole ones.
    void addTo(std::span<const Case> cases, Scores& scores) const;

private:
    std::vector<SignalTerms> plainTermsOf(std::span<const ArticleRef> candidates, const Conditions& conditions) const;

    std::string model_;
    SignalCurves curves_;
    std::shared_ptr<const EventLog> events_;
    std::chrono::minutes delay_;
};

} // namespace newsglass
