#include "datasets/log_reader.h"

#include "datasets/ebnerd/ebnerd_reader.h"
#include "datasets/files/file_names.h"
#include "datasets/files/source_tree.h"
#include "datasets/mind/mind_reader.h"
#include "datasets/tables/table_reader.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

/// The root of a log. One of MIND's two files stands for its folder.
fs::path rootOf(const fs::path& path) {
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const fs::path name = uncompressedName(path.filename());
    const fs::path behaviors = mind::behaviorsFile + path.filename().string().substr(name.native().size());
    return name == mind::behaviorsFile || (name == mind::newsFile && fs::exists(folder / behaviors)) ? folder : path;
}

/// Finds the articles' files. One that lies with the log keeps its name there; another goes by the given path.
void findArticleFiles(const fs::path& path, LogDraft& draft) {
    Ledger apart;
    for (SourceFile& file : findFiles(path, draft.options.skip, apart, draft.progress)) {
        const auto twin = std::ranges::find_if(draft.files, [&](const SourceFile& other) {
            std::error_code inArchive;
            return fs::equivalent(file.path, other.path, inArchive);
        });
        file.name = twin == draft.files.end() ? file.path : twin->name;
        if (twin != draft.files.end()) {
            draft.files.erase(twin);
        }
        draft.articleFiles.push_back(std::move(file));
    }
}

void checkOptions(const LogDraft& draft) {
    const LogOptions& options = draft.options;
    // What a recipe says of tables does not concern another format.
    const bool forTables =
        !options.columns.empty() ||
        (options.tables.empty() && (options.dateOrder || !options.clicks.empty() || !options.shown.empty()));
    if (draft.format != LogFormat::Tables && forTables) {
        throw UsageError("--map, --clicks, --shown and --date-order are for ordinary tables, but " +
                         draft.root.string() + " is laid out as " +
                         (draft.format == LogFormat::Mind ? "MIND." : "EB-NeRD."));
    }
    if (draft.format == LogFormat::Mind ? options.articles.has_value() : options.bodies.has_value()) {
        throw UsageError(draft.format == LogFormat::Mind
                             ? "MIND's articles are in its news.tsv, so --articles does not apply."
                             : "--bodies is for MIND; give other articles a body column.");
    }
}

LogDraft startDraft(const LogOptions& options, const Progress& progress, Earlier* earlier) {
    LogDraft draft{options, progress, earlier, earlier ? ArticleTable(std::move(earlier->articles)) : ArticleTable()};
    draft.dataset.zone = options.zone;
    // The reading adds the tables and their columns.
    draft.recipe = options;
    draft.recipe.articles = draft.recipe.bodies = std::nullopt;
    std::erase_if(draft.recipe.skip, [](const std::string& pattern) { return pattern.starts_with('/'); });
    draft.recipe.columns.clear();
    draft.recipe.tables.clear();
    return draft;
}

void fill(LogDraft& draft, const fs::path& path, PlanDepth depth) try {
    Zone(draft.options.zone).name(); // Refuses an unknown one before the reading.
    draft.root = rootOf(path);
    draft.dataset.name = fs::is_directory(draft.root) || isArchive(draft.root)
                             ? plainName(draft.root)
                             : uncompressedName(draft.root).stem().string();
    draft.files = findFiles(draft.root, draft.options.skip, draft.ledger, draft.progress);
    if (draft.options.articles) {
        findArticleFiles(*draft.options.articles, draft);
    }
    draft.format = mind::holdsLog(draft.files)     ? LogFormat::Mind
                   : ebnerd::holdsLog(draft.files) ? LogFormat::Ebnerd
                                                   : LogFormat::Tables;
    checkOptions(draft);
    if (draft.format == LogFormat::Tables) {
        tables::read(draft, depth);
    } else {
        for (const SourceFile& file : draft.files) {
            draft.ledger.enter(file.name, FileUse::Unused).reason = "no part of this format";
        }
        (draft.format == LogFormat::Mind ? mind::read : ebnerd::read)(draft, depth);
    }
    // Tables that this log lacks may come again in the next.
    std::ranges::copy_if(draft.options.tables, std::back_inserter(draft.recipe.tables), [&](const TableChoice& former) {
        return std::ranges::none_of(draft.recipe.tables, [&](const TableChoice& own) {
            return own.name == former.name && own.columns == former.columns;
        });
    });
} catch (const fs::filesystem_error& error) {
    throw Error("Cannot read " + (error.path1().empty() ? path : error.path1()).string() + ": " +
                error.code().message() + ".");
}

} // namespace

SpooledLog spoolLog(const fs::path& path, const LogOptions& options, const Progress& progress, Earlier* earlier) {
    LogDraft draft = startDraft(options, progress, earlier);
    fill(draft, path, PlanDepth::EveryRow);
    return std::move(draft).finish();
}

LogPlan planLog(const fs::path& path, const LogOptions& options, PlanDepth depth, const Progress& progress,
                Earlier* earlier) {
    LogDraft draft = startDraft(options, progress, earlier);
    LogPlan plan;
    try {
        fill(draft, path, depth);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        plan.problem = std::current_exception();
    }
    plan.format = draft.format;
    plan.tables = std::move(draft.tables);
    plan.ledger = draft.ledger;
    plan.recipe = draft.recipe;
    plan.counted = depth == PlanDepth::EveryRow && !plan.problem;
    plan.notes = plan.counted ? std::move(draft).finish().dataset.notes : draft.dataset.notes;
    return plan;
}

} // namespace newsglass
