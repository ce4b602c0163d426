#include "datasets/article_table.h"

#include <utility>

namespace newsglass {
namespace {

template <typename Field>
bool mergeField(Field& kept, const Field& other) {
    if (kept.empty()) {
        kept = other;
    }
    return other.empty() || kept == other;
}

} // namespace

ArticleTable::ArticleTable(std::vector<Article> earlier) : m_articles(std::move(earlier)) {
    for (const Article& article : m_articles) {
        m_entries.try_emplace(article.id, Entry{ArticleIndex(m_entries.size()), !article.missing});
    }
}

const Article* ArticleTable::find(std::string_view id) const {
    const auto index = indexOf(id);
    return index ? &m_articles[*index] : nullptr;
}

std::optional<ArticleIndex> ArticleTable::indexOf(std::string_view id) const {
    const auto found = m_entries.find(id);
    return found != m_entries.end() && found->second.known ? found->second.index : std::nullopt;
}

bool ArticleTable::add(Article article) {
    const auto [entry, isNew] = m_entries.try_emplace(article.id, Entry{ArticleIndex(m_articles.size()), true});
    if (isNew) {
        m_articles.push_back(std::move(article));
        return true;
    }
    Article& kept = m_articles[*entry->second.index];
    entry->second.known = true;
    kept.missing = false;
    kept.published = kept.published ? kept.published : article.published;
    kept.columns.merge(article.columns);
    bool agree = mergeField(kept.entities, article.entities);
    for (const auto field : {&Article::category, &Article::subcategory, &Article::title, &Article::abstract,
                             &Article::body, &Article::url}) {
        agree = mergeField(kept.*field, article.*field) && agree;
    }
    return agree;
}

ArticleTable::Entry& ArticleTable::entryFor(std::string_view id) {
    if (const auto found = m_entries.find(id); found != m_entries.end()) {
        if (found->second.known) {
            m_resolved.add(id, *found->second.index);
        }
        return found->second;
    }
    ++m_unknown.distinct;
    return m_entries[std::string(id)];
}

std::optional<ArticleIndex> ArticleTable::resolveClick(std::string_view id) {
    if (const auto index = m_resolved.find(id)) {
        return index;
    }
    const Entry& entry = entryFor(id);
    if (!entry.known) {
        ++m_unknown.inHistories;
        ++m_unsettledClicks[std::string(id)];
        return std::nullopt;
    }
    return entry.index;
}

std::optional<ArticleIndex> ArticleTable::resolveClick(std::string_view id, const std::string& reader, Time time) {
    const Entry& entry = entryFor(id);
    if (!entry.known) {
        ++m_unknown.inHistories;
        m_timedClicks.push_back({std::string(id), reader, time});
        return std::nullopt;
    }
    return entry.index;
}

void ArticleTable::settleClicks(bool kept) {
    for (const auto& [id, count] : std::exchange(m_unsettledClicks, {})) {
        if (kept) {
            m_untimedClicks[id] += count;
        }
    }
}

std::vector<UnknownClick> ArticleTable::takeUnknownClicks() {
    settleClicks(true);
    for (const auto& [id, count] : std::exchange(m_untimedClicks, {})) {
        m_timedClicks.push_back({.article = id, .count = count});
    }
    return std::exchange(m_timedClicks, {});
}

ArticleIndex ArticleTable::resolveCandidate(std::string_view id) {
    if (const auto index = m_resolved.find(id)) {
        return *index;
    }
    Entry& entry = entryFor(id);
    if (!entry.known) {
        ++m_unknown.inCandidates;
    }
    if (!entry.index) {
        entry.index = ArticleIndex(m_articles.size());
        m_articles.push_back({.id = std::string(id), .missing = true});
    }
    return *entry.index;
}

void ArticleTable::moveInto(Dataset& dataset) && {
    dataset.articles = std::move(m_articles);
    dataset.unknownIds = m_unknown;
}

void Conflicts::add(ArticleTable& articles, Article article) {
    std::string id = article.id;
    if (!articles.add(std::move(article)) && m_count++ == 0) {
        m_first = std::move(id);
    }
}

void Conflicts::report(const std::filesystem::path& file, std::vector<std::string>& notes) const {
    if (m_count > 0) {
        notes.push_back("Rows of " + file.string() + " that repeat an article id with different text: " +
                        std::to_string(m_count) + " (the first is " + m_first + "); the earlier text was kept.");
    }
}

} // namespace newsglass
