#include "datasets/mind/news_file.h"

#include "datasets/mind/quoting.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace newsglass::mind {
namespace {

enum Column : std::uint8_t { Id, Category, Subcategory, Title, Abstract, Url, TitleEntities, AbstractEntities, Count };

bool namesTitle(std::string_view field) {
    return asciiLower(field) == "title";
}

/// Whether a file's fields are quoted. A title may begin with a quotation mark, but an id or entity list never does.
bool hasQuoting(const SourceFile& file, const Progress& progress) {
    LineReader lines(file, {.stop = progress.stop}, {});
    std::vector<std::string_view> fields;
    while (const auto line = lines.next()) {
        splitFields(*line, fields);
        fields.resize(Count);
        if (fields[Id].starts_with('"') || fields[TitleEntities].starts_with("\"[") ||
            fields[AbstractEntities].starts_with("\"[")) {
            return true;
        }
    }
    return false;
}

std::string unquoted(std::string_view field, const LineReader& lines) {
    const std::string_view inner = withoutQuotes(field, lines);
    std::string text;
    for (std::size_t at = 0; at < inner.size(); ++at) {
        text += inner[at];
        at += field[0] == '"' && inner.substr(at, 2) == "\"\"" ? 1 : 0;
    }
    return text;
}

void addEntities(std::string_view text, const std::string& column, const LineReader& lines, Article& article) {
    if (text.empty() || text == "[]") {
        return;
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
        article.entities.push_back(label->get<std::string>());
    }
}

Article parseArticle(const std::vector<std::string_view>& fields, const LineReader& lines) {
    if (fields[Id].empty()) {
        lines.fail("the article id is empty");
    }
    if (fields[Id].find(' ') != std::string_view::npos) {
        lines.fail("the article id " + excerpt(fields[Id]) + " holds a space, so no history could name it");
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
    keepDistinct(article.entities);
    return article;
}

} // namespace

void readNews(const SourceFile& file, std::string stage, LogDraft& draft) {
    LineReader lines(file, draft.progress, std::move(stage));
    const bool quoting = hasQuoting(file, draft.progress);
    std::array<std::string, Count> texts;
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
        for (std::size_t column = 0; quoting && column < Count; ++column) {
            fields[column] = texts.at(column) = unquoted(fields[column], lines);
        }
        if (rows == 0 && std::ranges::any_of(fields, namesTitle)) {
            if (!namesTitle(fields[Title])) {
                lines.fail("the header does not have the title fourth; the columns must be in MIND's order");
            }
            continue;
        }
        ++rows;
        conflicts.add(draft.articles, parseArticle(fields, lines));
    }
    if (rows == 0) {
        throw Error(lines.file().string() + " holds no articles.");
    }
    draft.ledger.enter(file.name, FileUse::Articles).rows = rows;
    conflicts.report(lines.file(), draft.dataset.notes);
}

} // namespace newsglass::mind
