#include "core/models/training_corpus.h"

#include "core/values/bounded_json.h"
#include "datasets/error.h"

#include <algorithm>

namespace newsglass {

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

KnownArticles::KnownArticles(std::vector<Known> known) : articles(std::move(known)) {
    // Labels are numbered as they are met, which must not follow the file.
    std::ranges::sort(articles, {}, [](const Known& each) { return std::string_view(each.article->id); });
    for (const Known& each : articles) {
        subcategories.add(each.article->subcategory);
    }
    index();
}

KnownArticles::KnownArticles(std::string_view bytes) {
    try {
        nlohmann::json stored = parseMessagePack(bytes);
        for (const auto& name : stored.at("subcategories")) {
            subcategories.add(name.get<std::string>());
        }
        for (const auto& name : stored.value("categories", nlohmann::json::array())) {
            categories.add(name.get<std::string>());
        }
        for (auto& row : stored.at("corpus")) {
            const auto text = [&](int column) { return std::move(row.at(column).get_ref<std::string&>()); };
            Article article{.id = text(0), .category = text(1), .title = text(2), .abstract = text(3)};
            articles.push_back({std::make_shared<const Article>(std::move(article)), row.at(4).get<int>()});
            if (articles.back().clicks < 0) {
                throw Error("An article has a negative number of clicks.");
            }
        }
    } catch (const nlohmann::json::exception&) {
        throw Error("They are not a list of articles.");
    }
    index();
}

std::string KnownArticles::serialise() const {
    nlohmann::json rows = nlohmann::json::array();
    Labels ofArticles;
    for (const auto& [article, clicks] : articles) {
        ofArticles.add(article->category);
        rows.push_back(std::tie(article->id, article->category, article->title, article->abstract, clicks));
    }
    nlohmann::json stored{{"subcategories", subcategories.names()}, {"corpus", std::move(rows)}};
    if (ofArticles.names() != categories.names()) {
        stored["categories"] = categories.names();
    }
    std::string bytes;
    nlohmann::json::to_msgpack(stored, bytes);
    return bytes;
}

void KnownArticles::remove(const std::set<std::string>& ids) {
    places_.clear();
    std::erase_if(articles, [&](const Known& each) { return ids.contains(each.article->id); });
    index();
}

void KnownArticles::index() {
    places_.reserve(articles.size());
    for (int place = 0; const Known& each : articles) {
        categories.add(each.article->category);
        places_.emplace(each.article->id, place++);
    }
}

int KnownArticles::find(const std::string& id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? -1 : found->second;
}

int TrainingCorpus::clicksOn(const std::string& id) const {
    const int place = known->find(id);
    return place < 0 ? 0 : articles()[place].clicks;
}

} // namespace newsglass
