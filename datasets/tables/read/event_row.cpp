#include "datasets/tables/read/event_row.h"

#include "datasets/tables/article_ids.h"

namespace newsglass::tables {

ArticleCodes::ArticleCodes(const ArticleTable& articles) : m_articles(articles) {
    for (ArticleIndex index = 0; const Article& article : articles.all()) {
        if (const std::string_view page = pageOf(isUrl(article.id) ? article.id : article.url); !page.empty()) {
            if (const auto [entry, isNew] = m_pages.emplace(page, index); !isNew) {
                entry->second.reset();
            }
        }
        ++index;
    }
}

std::optional<ArticleCode> ArticleCodes::codeOf(const std::string& id) {
    if (const auto index = m_articles.indexOf(id); index || id.empty()) {
        return index;
    }
    if (isUrl(id)) {
        const auto page = m_pages.find(std::string(pageOf(id)));
        const auto own = page != m_pages.end() && page->second ? page->second : m_articles.indexOf(withoutQuery(id));
        return own ? own : m_articles.indexOf(idInUrl(id));
    }
    const auto [entry, isNew] = m_unknownCodes.try_emplace(id, ~static_cast<ArticleCode>(m_unknown.size()));
    if (isNew) {
        m_unknown.push_back(id);
    }
    return entry->second;
}

} // namespace newsglass::tables
