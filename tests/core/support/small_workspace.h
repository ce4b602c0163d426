#pragma once

#include "core/runtime/trained_recommender.h"
#include "core/train/training.h"

#include <QTemporaryDir>

namespace newsglass::test {

/// 200 training and 40 dev impressions of the demo. A third of the articles have no body, and a sixth no abstract.
Dataset smallDataset();

/// A workspace in a temporary folder, on which tiny models train in a fraction of a second.
class SmallWorkspace {
public:
    explicit SmallWorkspace(const Dataset& dataset = smallDataset());

    /// One epoch at tiny sizes and by content alone, unless `changes` say otherwise.
    static TrainRequest request(const std::string& model, const std::vector<Override>& changes = {});
    RunId train(const TrainRequest& request);
    TrainedRecommender trained(const std::string& model, const std::vector<Override>& changes = {});

    /// Dev impressions that have at least three clicks.
    std::vector<Case> cases(std::size_t count) const;
    std::filesystem::path path(const std::string& name) const { return folder_.filePath(name.c_str()).toStdString(); }

    Workspace* operator->() { return &workspace_; }
    Workspace& operator*() { return workspace_; }

private:
    QTemporaryDir folder_;
    Workspace workspace_;
};

ArticleRef share(Article article);

/// The largest difference, relative to the largest magnitude where that is above 1. Infinite for unequal sizes or NaN.
template <class A, class B>
double gap(const std::vector<A>& a, const std::vector<B>& b) {
    double difference = a.size() == b.size() ? 0 : INFINITY;
    double scale = 1;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        difference = std::isnan(a[i] - b[i]) ? INFINITY : std::max<double>(difference, std::abs(a[i] - b[i]));
        scale = std::max<double>(scale, std::abs(a[i]));
    }
    return difference / scale;
}

/// What float32 sums in another order may differ by.
inline constexpr double tolerance = 2e-5;

/// The message of the Kind that `work` throws; empty if it throws nothing.
template <class Kind = Error>
QString messageOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Kind& failure) {
        return QString::fromUtf8(failure.what());
    }
    return {};
}

} // namespace newsglass::test
