#pragma once

#include "core/recommend/connected/link.h"

#include <unordered_map>

namespace newsglass::connected {

/// The scores that a model has given, so that no case is sent twice. Threads may share it.
class ScoreCache {
public:
    std::optional<std::vector<float>> find(std::uint64_t key);
    void keep(std::uint64_t key, const std::vector<float>& scores);
    void clear();

private:
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::vector<float>> scores_;
    std::size_t numbers_ = 0;
};

/// A model as it was when it was last checked.
struct CheckedModel {
    std::shared_ptr<Link> link;
    Traits traits;
    std::shared_ptr<ScoreCache> cache = std::make_shared<ScoreCache>();
};

/// The user's own model as a recommender. It asks in batches of about a quarter of a second.
class ConnectedRecommender : public Recommender {
public:
    ConnectedRecommender(Run run, CheckedModel model);

    using Recommender::score;
    std::string name() const override { return run().model; }
    int window() const override { return model_.link->connection().history; }
    Scores score(std::span<const Case> cases, const Progress& progress = {}) override;
    ReadArticle read(const ArticleRef& article) const override;
    std::optional<Budget> budget() const override;
    std::vector<std::string> caveats() const override;

    bool has(Ability ability) const override;
    std::vector<float> attentionOnClicks(const Case& shown, std::size_t candidate) override;
    Trace trace(const Case& traced, std::size_t candidate) override;
    std::span<const TapShape> taps() override { return taps_; }
    VectorSet articleVectors(std::span<const ArticleRef> articles, const Progress& progress) override;

private:
    /// The case as the model is sent it: cut to the window, and with the whole slate if the model needs that.
    Case asSent(const Case& scored) const;
    Scores ask(std::span<const Case> sent, const Progress& progress);

    CheckedModel model_;
    std::vector<TapShape> taps_;
};

} // namespace newsglass::connected
