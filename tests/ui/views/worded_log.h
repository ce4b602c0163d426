#pragma once

#include "core/runtime/trained_recommender.h"
#include "ui/tiny_log.h"
#include "ui/user.h"
#include "viz/canvas/canvas.h"

namespace newsglass::test {

/// A tiny log with bodies, Danish letters and emoji, and one model trained on it.
///
/// Its dev impression has five clicks. The first candidate and the second newest click have `awkwardTitle` and
/// a body to match; the newest click has a body of 2,000 words.
class WordedLog {
public:
    explicit WordedLog(const std::string& model);

    /// A copy of the workspace for the running test.
    std::filesystem::path fresh() const;
    Case logged(const std::vector<Intervention>& interventions = {}) const;
    /// Every tap, for the first candidate.
    Trace trace(const std::vector<Intervention>& interventions = {}) {
        return recommender_.trace(logged(interventions), 0);
    }
    TrainedRecommender& recommender() { return recommender_; }

    /// Opens the model's tab on the first candidate.
    void open(User& user) const;
    /// Whether the picture is drawn, and the strip and the ranking both give the score under these interventions.
    bool shows(User& user, const std::vector<Intervention>& interventions);

private:
    TinyLog log_;
    Workspace workspace_;
    TrainedRecommender recommender_;
};

template <class Widget>
Widget& widgetNamed(User& user, const QString& name) {
    return dynamic_cast<Widget&>(user.await(name));
}

/// Moves the pointer onto a spot.
void hoverSpot(viz::Canvas& canvas, int spot);

} // namespace newsglass::test
