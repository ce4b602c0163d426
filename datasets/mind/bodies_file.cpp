#include "datasets/mind/bodies_file.h"

#include "datasets/joined.h"
#include "datasets/tables/table.h"

namespace newsglass::mind {

void readBodies(const SourceFile& file, LogDraft& draft) {
    std::unordered_multimap<std::string, std::string> idsByStem;
    for (const Article& article : draft.articles.all()) {
        if (!article.url.empty()) {
            idsByStem.emplace(std::filesystem::path(article.url).stem(), article.id);
        }
    }
    const auto table = openTable(file, {.progress = draft.progress});
    const int nid = table->require("nid");
    const int pieces = table->require("body");
    std::int64_t given = 0;
    while (table->next()) {
        const Cell cell = table->cell(pieces);
        std::string body = cell.items ? joined(cell.list(""), " ") : cell.text;
        const auto [first, last] = idsByStem.equal_range(table->cell(nid).text);
        for (auto match = first; match != last && !body.empty(); ++match) {
            draft.articles.add({.id = match->second, .body = body});
            ++given;
        }
    }
    draft.ledger.enter(file.name, FileUse::Bodies).rows = table->rows();
    draft.note(file.path.string() + " gave a body to " + std::to_string(given) + " of " +
               std::to_string(draft.articles.all().size()) + " articles, matched by the file stem of their URL.");
}

} // namespace newsglass::mind
