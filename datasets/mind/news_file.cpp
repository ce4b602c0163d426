#include "datasets/mind/news_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <strings.h>

namespace newsglass::mind {
namespace {

enum Column : std::uint8_t { Id, Category, Subcategory, Title, Abstract, Url, TitleEntities, AbstractEntities, Count };

bool isHeader(const std::vector<std::string_view>& fields) {
    return std::ranges::any_of(
        fields, [](std::string_view field) { return strcasecmp(std::string(field).c_str(), "title") == 0; });
}

void addEntities(std::string_view text, const std::string& column, const LineReader& lines, Article& article) {
    if (text.empty() || text == "[]") {
        return;
    }
    if (text.starts_with('"')) {
        lines.fail("the " + column + " entities are in quotes, but MIND has no quoting; save the file without it");
    }
    const auto list = nlohmann::json::parse(text, nullptr, false);
    if (!list.is_array()) {
        lines.fail("the " + column + " entities are not a JSON list: " + excerpt(text));
    }
    for (const auto& entity : list) {
        const auto label = entity.find("Label");
        if (label == entity.end() || !label->is_string()) {
            lines.fail("one of the " + column + " entities has no \"Label\" text");
        }
        const auto& name = label->get_ref<const std::string&>();
        if (!name.empty() && std::ranges::find(article.entities, name) == article.entities.end()) {
            article.entities.push_back(name);
        }
    }
}

Article parseArticle(const std::vector<std::string_view>& fields, const LineReader& lines) {
    if (fields[Id].empty()) {
        lines.fail("the article id is empty");
    }
    if (fields[Id].find(' ') != std::string_view::npos) {
        lines.fail("the article id " + excerpt(fields[Id]) + " holds a space, so no history could name it");
    }
    if (fields[Id].starts_with('"')) {
        lines.fail("the article id is in quotes, but MIND has no quoting; save the file without it");
    }
    if (fields[Url].starts_with('[')) {
        lines.fail("the sixth field holds entities instead of a URL, so an earlier column is missing");
    }
    Article article{.id = std::string(fields[Id]),
                    .category = std::string(fields[Category]),
                    .subcategory = std::string(fields[Subcategory]),
                    .title = std::string(fields[Title]),
                    .abstract = std::string(fields[Abstract]),
                    .url = std::string(fields[Url])};
    addEntities(fields[TitleEntities], "title", lines, article);
    addEntities(fields[AbstractEntities], "abstract", lines, article);
    return article;
}

} // namespace

void readNews(LineReader& lines, ArticleTable& articles, std::vector<std::string>& notes) {
    std::vector<std::string_view> fields;
    std::int64_t rows = 0;
    Conflicts conflicts;
    while (const auto line = lines.next()) {
        splitFields(*line, fields);
        const auto written = std::ranges::count(*line, '\t') + 1;
        if (written <= Title || fields.size() > Count) {
            lines.fail("expected 4 to 8 tab-separated fields (id, category, subcategory, title, abstract, URL, title "
                       "entities, abstract entities) but found " +
                       std::to_string(written));
        }
        fields.resize(Count);
        if (rows == 0 && isHeader(fields)) {
            if (strcasecmp(std::string(fields[Title]).c_str(), "title") != 0) {
                lines.fail("the header does not have the title fourth; the columns must be in MIND's order");
            }
            continue;
        }
        ++rows;
        conflicts.add(articles, parseArticle(fields, lines));
    }
    if (rows == 0) {
        throw Error(lines.file().string() + " holds no articles.");
    }
    conflicts.report(lines.file(), notes);
}

} // namespace newsglass::mind
