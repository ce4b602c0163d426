#include "datasets/tables/plan/survey.h"

#include "datasets/files/file_names.h"
#include "datasets/files/unpacker.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

constexpr std::size_t sampledFiles = 5;
constexpr std::size_t sampledRows = 2'000;
constexpr std::size_t maxTables = 200;

bool belongsTo(const Layout& layout, const Layout& file) {
    if (layout.name != file.name || layout.sparse != file.sparse || layout.givenAsArticles != file.givenAsArticles) {
        return false;
    }
    const auto isShared = [&](const std::string& name) { return std::ranges::count(layout.names, name) > 0; };
    return layout.names == file.names ||
           (file.sparse && 2 * std::ranges::count_if(file.names, isShared) >
                               std::min(std::ssize(file.names), std::ssize(layout.names)));
}

void enlist(std::vector<Layout>& layouts, Layout file) {
    const auto same = std::ranges::find_if(layouts, [&](const Layout& layout) { return belongsTo(layout, file); });
    if (same == layouts.end()) {
        if (layouts.size() == maxTables) {
            throw Error("With " + file.path() + " there are more different tables than the limit of " +
                        std::to_string(maxTables) + ".");
        }
        layouts.push_back(std::move(file));
        return;
    }
    same->files.push_back(std::move(file.files.front()));
    std::ranges::copy_if(file.names, std::back_inserter(same->names),
                         [&](const std::string& name) { return std::ranges::count(same->names, name) == 0; });
}

void takeSample(Layout& layout, Table& table, std::size_t rows) {
    layout.sample.resize(layout.names.size());
    for (std::size_t row = 0; row < rows && table.next(); ++row) {
        for (int column = 0; column < std::ssize(layout.names); ++column) {
            layout.sample[column].push_back(table.cell(column));
        }
    }
}

/// Whether a file of unclear name is a table. Once the header looks like a log's, a bad row is an error as in any.
bool readsAsTable(const SourceFile& file, const LogDraft& draft) try {
    const auto table = Layout().open(file, draft.options, {});
    const auto isKnown = [&](const std::string& name) { return isKnownName(name, draft.options.columns); };
    return std::ranges::count_if(table->columns(), isKnown) >= 2 || (!draft.options.tables.empty() && table->next());
} catch (const Error&) {
    return false;
}

void surveyFile(const SourceFile& file, bool givenAsArticles, std::vector<Layout>& layouts, LogDraft& draft) {
    draft.progress.check();
    const TableFormat format = formatOf(file);
    const bool alone = draft.files.size() == 1 || givenAsArticles;
    if (format == TableFormat::Unsupported) {
        throw OpenQuestion(OpenQuestion::Topic::Files,
                           file.path.string() +
                               " is in a format that cannot be read; save it as CSV in UTF-8, or as Parquet.",
                           "To do without it, add --skip '" + file.name.filename().string() + "'.");
    }
    if (!alone && (format == TableFormat::None || (format == TableFormat::Text && !readsAsTable(file, draft)))) {
        draft.ledger.enter(file.name, FileUse::Unused).reason = startOf(file, 8).size() < 8 ? emptyFile : "not a table";
        return;
    }
    Layout own{.name = tableNameOf(givenAsArticles ? file.name.filename() : file.name),
               .files = {file},
               .givenAsArticles = givenAsArticles};
    const auto table = own.open(file, draft.options, draft.progress);
    own.names = table->columns();
    own.sparse = table->isSparse();
    if (own.names.empty()) {
        draft.ledger.enter(file.name, FileUse::Unused).reason = emptyFile;
    } else {
        enlist(layouts, std::move(own));
    }
}

} // namespace

std::vector<Layout> surveyTables(LogDraft& draft) {
    std::vector<Layout> layouts;
    for (const SourceFile& file : draft.articleFiles) {
        surveyFile(file, true, layouts, draft);
    }
    for (const SourceFile& file : draft.files) {
        surveyFile(file, false, layouts, draft);
    }
    for (Layout& layout : layouts) {
        const std::size_t files = std::min(layout.files.size(), sampledFiles);
        for (std::size_t place = 0; place < files; ++place) {
            const SourceFile& file = layout.files[place * layout.files.size() / files];
            takeSample(layout, *layout.open(file, draft.options, {.stop = draft.progress.stop}), sampledRows / files);
        }
        layout.follow(draft.options);
    }
    return layouts;
}

} // namespace newsglass::tables
