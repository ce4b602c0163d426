#include "core/models/training_corpus.h"

#include "core/values/bounded_json.h"
#include "datasets/error.h"

#include <algorithm>

namespace newsglass {
namespace {

using StoredArticle = std::tuple<std::string, std::string, std::string, std::string, int>;

/// Each article's clicks, counted once for each reader, since a log repeats a history in each of their impressions.
std::vector<int> countClicks(std::size_t articles, std::span<const Impression> impressions) {
    std::unordered_map<std::string_view, std::vector<const Impression*>> byReader;
    for (const Impression& impression : impressions) {
        byReader[impression.reader].push_back(&impression);
    }
    std::vector<int> clicks(articles);
    std::vector<const char*> lastReader(articles);
    for (const auto& [reader, theirs] : byReader) {
        const auto count = [&](ArticleIndex article) {
            clicks[article] += std::exchange(lastReader[article], reader.data()) != reader.data() ? 1 : 0;
        };
        for (const Impression* impression : theirs) {
            std::ranges::for_each(impression->history, count);
            for (std::size_t i = 0; i < impression->clicked.size(); ++i) {
                if (impression->clicked[i] != 0) {
                    count(impression->candidates[i]);
                }
            }
        }
    }
    return clicks;
}

} // namespace

int Labels::add(const std::string& name) {
    const auto [place, added] = ids_.try_emplace(name, size());
    if (added) {
        names_.push_back(name);
    }
    return place->second;
}

int Labels::find(const std::string& name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? 0 : found->second;
}

TrainingCorpus::TrainingCorpus(Lexicon words, std::span<const ArticleRef> articles,
                               std::span<const Impression> impressions)
    : lexicon(std::move(words)) {
    const std::vector<int> clicks = countClicks(articles.size(), impressions);
    std::vector<bool> shown(articles.size());
    for (const Impression& impression : impressions) {
        for (const ArticleIndex article : impression.candidates) {
            shown[article] = true;
        }
    }
    std::vector<std::size_t> known;
    for (std::size_t index = 0; index < articles.size(); ++index) {
        if ((shown[index] || clicks[index] > 0) && !articles[index]->missing) {
            known.push_back(index);
        }
    }
    // Labels are numbered as they are met, which must not follow the file.
    std::ranges::sort(known, {}, [&](std::size_t index) { return std::string_view(articles[index]->id); });
    for (const std::size_t index : known) {
        subcategories.add(articles[index]->subcategory);
        addKnown(*articles[index], clicks[index]);
    }
}

TrainingCorpus::TrainingCorpus(Lexicon words, std::string_view bytes) : lexicon(std::move(words)) {
    try {
        const nlohmann::json stored = parseMessagePack(bytes);
        for (const auto& name : stored.at("subcategories")) {
            subcategories.add(name.get<std::string>());
        }
        for (const auto& row : stored.at("corpus")) {
            const auto [id, category, title, abstract, clicks] = row.get<StoredArticle>();
            if (clicks < 0) {
                throw Error("An article has a negative number of clicks.");
            }
            addKnown({.id = id, .category = category, .title = title, .abstract = abstract}, clicks);
        }
    } catch (const nlohmann::json::exception&) {
        throw Error("They are not a list of articles.");
    }
}

std::string TrainingCorpus::serialise() const {
    nlohmann::json rows = nlohmann::json::array();
    for (const auto& [article, clicks] : articles) {
        rows.push_back(StoredArticle(article->id, article->category, article->title, article->abstract, clicks));
    }
    std::string bytes;
    nlohmann::json::to_msgpack({{"subcategories", subcategories.names()}, {"corpus", std::move(rows)}}, bytes);
    return bytes;
}

void TrainingCorpus::addKnown(const Article& article, int clicks) {
    categories.add(article.category);
    places_.emplace(article.id, articles.size());
    const Article kept{
        .id = article.id, .category = article.category, .title = article.title, .abstract = article.abstract};
    articles.push_back({std::make_shared<const Article>(kept), clicks});
}

int TrainingCorpus::findKnown(const std::string& id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? -1 : found->second;
}

int TrainingCorpus::clicksOn(const std::string& id) const {
    const int place = findKnown(id);
    return place < 0 ? 0 : articles[place].clicks;
}

} // namespace newsglass
