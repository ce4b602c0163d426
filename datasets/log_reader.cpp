#include "datasets/log_reader.h"

#include "datasets/ebnerd/ebnerd_reader.h"
#include "datasets/mind/mind_reader.h"
#include "datasets/split_folders.h"
#include "datasets/tables/table_reader.h"
#include "datasets/unpacked.h"

#include <algorithm>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

/// One of MIND's two files stands for its folder.
fs::path rootOf(const fs::path& path) {
    const bool ofMind = path.filename() == mind::newsFile || path.filename() == mind::behaviorsFile;
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    return ofMind && mind::holdsLog(folder) ? folder : path;
}

LogFormat formatOf(const fs::path& root, const LogOptions& options) {
    const LogFormat format = mind::holdsLog(root)     ? LogFormat::Mind
                             : ebnerd::holdsLog(root) ? LogFormat::Ebnerd
                                                      : LogFormat::Tables;
    if (format != LogFormat::Tables && (!options.columns.empty() || options.dateOrder)) {
        throw UsageError("--map and --date-order are for ordinary tables, but " + root.string() + " is laid out as " +
                         (format == LogFormat::Mind ? "MIND." : "EB-NeRD."));
    }
    if (format == LogFormat::Mind ? options.articles.has_value() : options.bodies.has_value()) {
        throw UsageError(format == LogFormat::Mind
                             ? "MIND's articles are in its news.tsv, so --articles does not apply."
                             : "--bodies is for MIND; give other articles a body column.");
    }
    return format;
}

/// Calls `read(root, unpacked)`. Errors name the files as the user knows them.
template <class Read>
auto withFiles(const fs::path& path, Unpacked::Extent extent, const Progress& progress, Read read) try {
    const Unpacked unpacked(rootOf(path), extent, progress);
    try {
        return read(unpacked.path(), unpacked);
    } catch (const Cancelled&) {
        throw;
    } catch (const UsageError& error) {
        throw UsageError(unpacked.reworded(error.what()));
    } catch (const Error& error) {
        throw Error(unpacked.reworded(error.what()));
    }
} catch (const fs::filesystem_error& error) {
    throw Error("Cannot read " + path.string() + ": " + error.code().message() + ".");
}

} // namespace

Dataset readLog(const fs::path& path, const LogOptions& options, const Progress& progress, const Earlier* earlier) {
    Earlier copy = earlier ? *earlier : Earlier();
    return spoolLog(path, options, progress, earlier ? &copy : nullptr).whole();
}

SpooledLog spoolLog(const fs::path& path, const LogOptions& options, const Progress& progress, Earlier* earlier) {
    return withFiles(path, Unpacked::Extent::Whole, progress, [&](const fs::path& root, const Unpacked& unpacked) {
        LogDraft draft{options, progress, earlier,
                       earlier ? ArticleTable(std::move(earlier->articles)) : ArticleTable()};
        draft.dataset.name = fs::is_directory(root) ? plainName(root) : root.stem().string();
        draft.dataset.zone = options.zone;
        const LogFormat format = formatOf(root, options);
        (format == LogFormat::Mind     ? mind::read
         : format == LogFormat::Ebnerd ? ebnerd::read
                                       : tables::read)(root, draft);
        for (std::string& note : draft.dataset.notes) {
            note = unpacked.reworded(note);
        }
        return std::move(draft).finish();
    });
}

LogPreview previewLog(const fs::path& path, const LogOptions& options, const Progress& progress) {
    return withFiles(path, Unpacked::Extent::FirstLines, progress, [&](const fs::path& root, const Unpacked& unpacked) {
        const LogFormat format = formatOf(root, options);
        LogPreview preview = format == LogFormat::Mind     ? mind::preview(root)
                             : format == LogFormat::Ebnerd ? ebnerd::preview(root, options)
                                                           : tables::preview(root, options);
        preview.problem = unpacked.reworded(preview.problem);
        for (TablePreview& table : preview.tables) {
            const fs::path below = fs::path(table.file).lexically_relative(root);
            table.file = below.empty() || *below.begin() == "." || *below.begin() == ".."
                             ? fs::path(table.file).filename()
                             : below;
        }
        return preview;
    });
}

} // namespace newsglass
