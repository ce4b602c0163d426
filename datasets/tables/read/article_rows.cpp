#include "datasets/tables/read/article_rows.h"

#include "datasets/html_text.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"
#include "datasets/tables/read/other_columns.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

constexpr std::array prose{&Article::title, &Article::abstract, &Article::body};

/// The most values of another column that is kept. One with more is a count or a text, and no kind of article.
constexpr std::size_t mostKinds = 20;

/// A cell's label: the first, if it is a list or a path such as "sport|local".
std::string labelIn(const Table& table, int column) {
    const std::vector<std::string> labels = table.cell(column).list("|");
    return labels.empty() ? "" : table.idIn(labels.front());
}

Article articleIn(const Table& table, const Columns& columns) {
    const Cell body = table.cell(columns[ColumnRole::Body]);
    Article article{.id = table.id(columns[ColumnRole::Id]),
                    .category = labelIn(table, columns[ColumnRole::Category]),
                    .subcategory = labelIn(table, columns[ColumnRole::Subcategory]),
                    .title = table.cell(columns[ColumnRole::Title]).text,
                    .abstract = table.cell(columns[ColumnRole::Abstract]).text,
                    .body = body.items ? joined(body.list(""), " ") : body.text,
                    .entities = table.cell(columns[ColumnRole::Entities]).list(";|,"),
                    .url = table.cell(columns[ColumnRole::Url]).text};
    keepDistinct(article.entities);
    // A headline or a label is shown on one line.
    for (std::string* line : {&article.title, &article.category, &article.subcategory}) {
        std::ranges::replace_if(*line, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    }
    return article;
}

/// Keeps the longer of two values, and returns whether they disagree.
template <class Field>
bool keepLonger(Field& kept, Field& other) {
    const bool disputed = !kept.empty() && !other.empty() && kept != other;
    if (other.size() > kept.size() || (other.size() == kept.size() && other < kept)) {
        kept = std::move(other);
    }
    return disputed;
}

} // namespace

ArticleRows::ArticleRows(LogDraft& draft)
    : m_draft(draft), m_times(draft.options, "; to do without that column, add --map published=") {}

ArticleRows::Gathered& ArticleRows::merge(Article article) {
    const auto [place, isNew] = m_places.try_emplace(article.id, m_articles.size());
    if (isNew) {
        return m_articles.emplace_back(std::move(article));
    }
    Gathered& kept = m_articles[place->second];
    for (auto& [column, value] : article.columns) {
        keepLonger(kept.article.columns[column], value);
    }
    kept.disputed |= keepLonger(kept.article.entities, article.entities);
    for (const auto field : {&Article::category, &Article::subcategory, &Article::title, &Article::abstract,
                             &Article::body, &Article::url}) {
        kept.disputed |= keepLonger(kept.article.*field, article.*field);
    }
    return kept;
}

void ArticleRows::addOtherColumns(Article& article, const Table& table, const Columns& columns) {
    constexpr std::size_t longest = 60;
    for (int column = 0; column < std::ssize(table.columns()); ++column) {
        const std::string& name = table.columns()[column];
        if (std::set<std::string>& values = m_otherValues[name];
            values.size() <= mostKinds && columns.rolesOf(column).empty()) {
            if (const Cell cell = table.cell(column);
                !cell.items && !cell.text.empty() && cell.text.size() <= longest) {
                values.insert(article.columns[name] = cell.text);
            }
        }
    }
}

std::set<std::string> ArticleRows::settleOtherColumns() {
    std::set<std::string> kept;
    for (const auto& [name, values] : m_otherValues) {
        if (placeOf(m_draft.options.drop, name) >= 0) {
            if (placeOf(m_draft.recipe.drop, name) < 0) {
                m_draft.recipe.drop.push_back(name);
            }
        } else if (!values.empty() && values.size() <= std::min(mostKinds, m_articles.size() / 4) &&
                   !hasIdentifyingName(name) && std::ranges::none_of(values, isAddress)) {
            kept.insert(name);
        }
    }
    for (auto& table : m_draft.tables) {
        for (auto& column : table.columns) {
            if (column.fate == ColumnFate::Unread && column.roles.empty() && kept.contains(column.name)) {
                column.fate = ColumnFate::Kept;
            }
        }
    }
    return kept;
}

void ArticleRows::read(Table& table, const Columns& columns, bool isLog) {
    while (table.next()) {
        Article article = articleIn(table, columns);
        if (isLog) {
            article.url.resize(withoutQuery(article.url).size());
            article.id.resize(isUrl(article.id) ? withoutQuery(article.id).size() : article.id.size());
            if (article.id.empty() || article.title.empty()) {
                continue;
            }
        }
        if (article.id.empty()) {
            table.fail("the article's id is empty");
        }
        if (!isLog) {
            addOtherColumns(article, table, columns);
        }
        std::vector<Stamp>& published = merge(std::move(article)).published;
        if (const std::string time = table.cell(columns[ColumnRole::Published]).text; !isBlankTime(time)) {
            const Stamp stamp = m_times.read(time, table);
            if (stamp.dayFirst != Time() && (published.empty() || published.back() != stamp)) {
                published.push_back(stamp);
            }
        }
    }
}

void ArticleRows::sortById() {
    std::ranges::sort(m_articles, idLess, [](const Gathered& one) -> const std::string& { return one.article.id; });
}

void ArticleRows::settleHtml() {
    std::vector<Article*> marked;
    for (Gathered& one : m_articles) {
        if (std::ranges::any_of(prose, [&](auto field) { return hasHtml(one.article.*field); })) {
            marked.push_back(&one.article);
        }
    }
    const std::optional<Html> choice = m_draft.options.html;
    if (marked.empty() || choice == Html::Keep) {
        return;
    }
    const std::string found = std::to_string(marked.size()) + " of " + std::to_string(m_articles.size()) +
                              " articles, such as " + excerpt(marked.front()->id) + ", have HTML tags or entities";
    // A few may well be about HTML.
    if (!choice && marked.size() > 1 && 20 * marked.size() >= m_articles.size()) {
        throw OpenQuestion(OpenQuestion::Topic::Html, found + " in their text.", "Add --html strip or --html keep.");
    }
    for (Article* article : choice ? marked : std::vector<Article*>()) {
        m_draft.progress.check();
        for (const auto field : prose) {
            article->*field = hasHtml(article->*field) ? withoutHtml(article->*field) : article->*field;
        }
    }
    m_draft.note(found + (choice ? ", which were stripped." : ", which were kept."));
}

void ArticleRows::finish() && {
    const std::set<std::string> kept = settleOtherColumns();
    const auto disputed = std::ranges::count_if(m_articles, &Gathered::disputed);
    if (disputed > 0) {
        m_draft.note("Articles that several rows give different texts: " + std::to_string(disputed) + ", such as " +
                     std::ranges::find_if(m_articles, &Gathered::disputed)->article.id +
                     ". Each field has the longest.");
    }
    for (auto& [article, published, isDisputed] : m_articles) {
        for (const Stamp& stamp : published) {
            article.published = std::min(article.published.value_or(Time::max()), m_times.resolve(stamp));
        }
        std::erase_if(article.columns, [&](const auto& column) { return !kept.contains(column.first); });
        m_draft.articles.add(std::move(article));
    }
}

} // namespace newsglass::tables
