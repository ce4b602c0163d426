#include "core/recommend/baselines.h"

#include "core/models/common_settings.h"
#include "core/recommend/baseline_counts.h"
#include "core/recommend/event_log.h"
#include "core/store/run_store.h"
#include "core/text/language/language_store.h"

#include <cmath>
#include <map>
#include <numeric>

namespace newsglass {
namespace {

const ModelInfo categoryShareInfo{.key = categoryShareKey,
                                  .name = "Category share",
                                  .summary =
                                      "A baseline: the share of the candidate's category in the latest 50 clicks"};
const ModelInfo titleTfIdfInfo{.key = "title-tfidf",
                               .name = "Title TF-IDF",
                               .summary =
                                   "A baseline: the rare words that its headline shares with the latest 50 clicks",
                               .copyResults = copyCounts<wordRarities>};
const ModelInfo clickRateInfo{.key = "click-rate",
                              .name = "Click rate",
                              .summary =
                                  "A baseline: its clicks for each showing in the train split, whoever the reader",
                              .copyResults = copyCounts<clickRates>};
const ModelInfo wordVectorsInfo{
    .key = "word-vectors",
    .name = "Mean word vectors",
    .summary = "A baseline: how like the latest 50 clicks its headline is, by untrained word vectors"};
const ModelInfo recentClicksInfo{
    .key = "recent-clicks",
    .name = "Recent clicks",
    .summary = "A baseline: its clicks in the hour that ended ten minutes before, whoever the reader"};
const ModelInfo languageModelInfo{
    .key = languageModelKey,
    .name = "Language model",
    .summary = "A baseline: how like the latest 50 clicks its headline is, by the untrained language model"};
const std::array baselines{&categoryShareInfo, &titleTfIdfInfo,   &clickRateInfo,
                           &wordVectorsInfo,   &recentClicksInfo, &languageModelInfo};

class Baseline : public Recommender {
public:
    Baseline(const Run& run, const ModelInfo& info) : Recommender(run), info_(info) {}

    std::string name() const override { return std::string(info_.name); }
    int window() const override { return 50; }

    Scores score(std::span<const Case> cases, const Progress& progress) override {
        Scores scores;
        for (const Case& scored : cases) {
            progress.check();
            scores.push_back(
                scoreFor(historyWithout(scored.history, window()), scored.candidates, scored.conditions.time));
        }
        return scores;
    }

private:
    virtual std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                                        Time time) = 0;

    const ModelInfo& info_;
};

class CategoryShare : public Baseline {
public:
    explicit CategoryShare(const Run& run) : Baseline(run, categoryShareInfo) {}

private:
    std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                                Time /*time*/) override {
        std::vector<float> shares;
        for (const ArticleRef& candidate : candidates) {
            const auto clicks = std::ranges::count(history, candidate->category, &Article::category);
            shares.push_back(static_cast<float>(clicks) / static_cast<float>(std::max<std::size_t>(history.size(), 1)));
        }
        return shares;
    }
};

class ClickRate : public Baseline {
public:
    ClickRate(const Run& run, Counts rates) : Baseline(run, clickRateInfo), rates_(std::move(rates)) {}

private:
    std::vector<float> scoreFor(std::span<const ArticleRef> /*history*/, std::span<const ArticleRef> candidates,
                                Time /*time*/) override {
        std::vector<float> rates;
        for (const ArticleRef& candidate : candidates) {
            rates.push_back(static_cast<float>(rates_.of(candidate->id)));
        }
        return rates;
    }

    Counts rates_;
};

/// The dot product of a candidate's title with the sum of the clicks' titles, each a unit TF-IDF vector.
class TitleTfIdf : public Baseline {
public:
    TitleTfIdf(const Run& run, Counts rarities) : Baseline(run, titleTfIdfInfo), rarities_(std::move(rarities)) {}

private:
    /// Words' places in `profile_`, with their weights.
    using TitleVector = std::vector<std::pair<std::size_t, double>>;

    const TitleVector& vectorOf(const std::string& title) {
        const auto [known, isNew] = vectors_.try_emplace(title);
        if (isNew) {
            std::map<std::string, double> weights;
            for (const Token& token : tokenise(title)) {
                weights[token.word] += rarities_.of(token.word);
            }
            double squares = 0;
            for (const auto& [word, weight] : weights) {
                squares += weight * weight;
            }
            for (const auto& [word, weight] : weights) {
                known->second.emplace_back(places_.try_emplace(word, places_.size()).first->second,
                                           weight / std::sqrt(squares));
            }
            profile_.resize(places_.size());
        }
        return known->second;
    }

    std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                                Time /*time*/) override {
        std::vector<std::size_t> touched;
        for (const ArticleRef& click : history) {
            for (const auto& [word, weight] : vectorOf(click->title)) {
                profile_[word] += weight;
                touched.push_back(word);
            }
        }
        std::vector<float> scores;
        for (const ArticleRef& candidate : candidates) {
            double product = 0;
            for (const auto& [word, weight] : vectorOf(candidate->title)) {
                product += weight * profile_[word];
            }
            scores.push_back(static_cast<float>(product));
        }
        for (const std::size_t word : touched) {
            profile_[word] = 0;
        }
        return scores;
    }

    Counts rarities_;
    std::unordered_map<std::string, TitleVector> vectors_; ///< By title.
    std::unordered_map<std::string, std::size_t> places_;
    std::vector<double> profile_; ///< Zeros between two readers.
};

class RecentClicks : public Baseline {
public:
    RecentClicks(const Run& run, std::shared_ptr<const EventLog> events)
        : Baseline(run, recentClicksInfo), events_(std::move(events)) {}

private:
    std::vector<float> scoreFor(std::span<const ArticleRef> /*history*/, std::span<const ArticleRef> candidates,
                                Time time) override {
        const std::chrono::minutes delay(std::get<int>(setting::signalDelay.quick));
        std::vector<float> clicks;
        for (const SignalFacts& facts : events_->factsOn(candidates, {}, time, delay)) {
            clicks.push_back(static_cast<float>(facts.windows.front().clicks));
        }
        return clicks;
    }

    std::shared_ptr<const EventLog> events_;
};

/// The mean cosine of a candidate's title with the clicks' titles.
class MeanVector : public Baseline {
public:
    using Encode = std::function<std::vector<float>(const std::string& title)>;

    MeanVector(const Run& run, const ModelInfo& info, Encode encode)
        : Baseline(run, info), encode_(std::move(encode)) {}

private:
    const std::vector<float>& vectorOf(const std::string& title) {
        auto known = vectors_.find(title);
        if (known == vectors_.end()) {
            known = vectors_.emplace(title, encode_(title)).first;
            scaleTo(known->second);
        }
        return known->second;
    }

    std::vector<float> scoreFor(std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                                Time /*time*/) override {
        std::vector<float> profile;
        for (const ArticleRef& click : history) {
            const std::vector<float>& vector = vectorOf(click->title);
            profile.resize(vector.size());
            std::ranges::transform(profile, vector, profile.begin(), std::plus());
        }
        std::vector<float> scores;
        for (const ArticleRef& candidate : candidates) {
            scores.push_back(
                std::inner_product(profile.begin(), profile.end(), vectorOf(candidate->title).begin(), 0.0F) /
                static_cast<float>(std::max<std::size_t>(history.size(), 1)));
        }
        return scores;
    }

    Encode encode_;
    std::unordered_map<std::string, std::vector<float>> vectors_; ///< By title.
};

/// Encodes a title as the mean of its words' vectors, less the mean of all the training text.
MeanVector::Encode centredMeanIn(Lexicon lexicon) {
    std::vector<float> centre(lexicon.vectors().width);
    const auto tokens = static_cast<float>(std::reduce(lexicon.counts().begin(), lexicon.counts().end(), 1.0));
    for (int word = 0; word < lexicon.size(); ++word) {
        const float share = static_cast<float>(lexicon.counts()[word]) / tokens;
        std::ranges::transform(centre, lexicon.vectors().row(word), centre.begin(),
                               [=](float sum, float value) { return sum + share * value; });
    }
    return [centre, known = std::move(lexicon)](const std::string& title) {
        std::vector<int> words;
        for (const Token& token : tokenise(title)) {
            words.push_back(known.find(token.word));
        }
        std::vector<float> mean = known.mean(words, /*byRarity=*/false);
        if (!words.empty()) {
            std::ranges::transform(mean, centre, mean.begin(), std::minus());
        }
        return mean;
    };
}

} // namespace

std::span<const ModelInfo* const> allBaselines() {
    return baselines;
}

std::vector<const ModelInfo*> allRecommenders() {
    std::vector all(allModels().begin(), allModels().end());
    all.insert(all.end(), baselines.begin(), baselines.end());
    return all;
}

std::vector<std::string> modelKeys(std::span<const Run> runs) {
    std::vector<std::string> keys;
    for (const ModelInfo* model : allRecommenders()) {
        keys.emplace_back(model->key);
    }
    for (const Run& run : runs) {
        if (run.origin == Origin::Connected && std::ranges::count(keys, run.model) == 0) {
            keys.insert(keys.end() - baselines.size(), run.model);
        }
    }
    if (std::ranges::count(runs, languageModelKey, &Run::model) == 0) {
        std::erase(keys, languageModelKey);
    }
    return keys;
}

bool readsEvents(const Run& run) {
    return run.signalCurves || run.model == recentClicksInfo.key;
}

bool isConnectedName(std::string_view key) {
    return std::ranges::count(allRecommenders(), key, &ModelInfo::key) == 0;
}

bool isBaseline(std::string_view key) {
    return std::ranges::count(baselines, key, &ModelInfo::key) > 0;
}

std::unique_ptr<Recommender> loadBaseline(const Workspace& workspace, std::string_view key, const Progress& progress) {
    const std::optional<Run> run = workspace.activeRun(key);
    if (!run || !isBaseline(key)) {
        throw Error("This workspace has no baseline \"" + std::string(key) + "\".");
    }
    if (key == clickRateInfo.key) {
        return std::make_unique<ClickRate>(*run, countsFor(workspace, *run, clickRates, progress));
    }
    if (key == titleTfIdfInfo.key) {
        return std::make_unique<TitleTfIdf>(*run, countsFor(workspace, *run, wordRarities, progress));
    }
    if (key == recentClicksInfo.key) {
        return std::make_unique<RecentClicks>(*run, EventLog::of(workspace, progress));
    }
    if (key == wordVectorsInfo.key) {
        return std::make_unique<MeanVector>(*run, wordVectorsInfo, centredMeanIn(store::datasetLexicon(workspace)));
    }
    if (key == languageModelKey) {
        const auto encode = [titles = store::encodeTitles(workspace, {}, progress)](const std::string& title) {
            return titles->of(title).sentenceVector();
        };
        return std::make_unique<MeanVector>(*run, languageModelInfo, encode);
    }
    return std::make_unique<CategoryShare>(*run);
}

} // namespace newsglass
