#include "datasets/mind/mind_reader.h"

#include "datasets/mind/behaviors_file.h"
#include "datasets/mind/bodies_file.h"
#include "datasets/mind/news_file.h"
#include "datasets/split_folders.h"
#include "datasets/tables/table.h"

#include <algorithm>
#include <set>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

std::vector<SplitFolder> splitsIn(const fs::path& folder) {
    const auto require = [&](const char* has, const char* needs) {
        auto splits = findSplits(folder, has);
        for (const SplitFolder& split : splits) {
            if (!fs::exists(split.path / needs)) {
                throw Error(split.path.string() + " has " + has + " but no " + needs + ".");
            }
        }
        return splits;
    };
    require(mind::newsFile, mind::behaviorsFile);
    auto splits = require(mind::behaviorsFile, mind::newsFile);
    if (splits.empty()) {
        throw Error(fs::is_directory(folder)
                        ? "Neither " + folder.string() +
                              " nor any folder directly in it holds news.tsv and behaviors.tsv."
                        : folder.string() + (fs::exists(folder) ? " is not a folder." : " does not exist."));
    }
    return splits;
}

std::set<fs::path> bodyFiles(const fs::path& folder, std::span<const SplitFolder> splits, const LogOptions& options) {
    if (options.bodies) {
        return {*options.bodies};
    }
    std::set files{folder / "msn.json"};
    for (const SplitFolder& split : splits) {
        files.insert(split.path / "msn.json");
    }
    std::erase_if(files, [](const fs::path& file) { return !fs::exists(file); });
    return files;
}

TablePreview firstRows(const fs::path& file, std::initializer_list<const char*> names) {
    TablePreview table{file, file.filename() == mind::newsFile, file.filename() == mind::behaviorsFile};
    for (const char* name : names) {
        table.columns.push_back({name});
    }
    LineReader lines(file, {}, {});
    std::vector<std::string_view> fields;
    for (std::optional<std::string_view> line; table.columns[0].values.size() < previewRows && (line = lines.next());) {
        splitFields(*line, fields);
        fields.resize(names.size());
        for (std::size_t column = 0; column < fields.size(); ++column) {
            table.columns[column].values.emplace_back(fields[column]);
        }
    }
    return table;
}

} // namespace

bool mind::holdsLog(const fs::path& folder) {
    // A news.tsv with no other table beside it is MIND's too, and reading then says what it lacks.
    const auto isAlone = [](const SplitFolder& split) {
        return std::ranges::count_if(entriesOf(split.path), isTable) == 1;
    };
    return !findSplits(folder, behaviorsFile).empty() || std::ranges::any_of(findSplits(folder, newsFile), isAlone);
}

void mind::read(const fs::path& folder, LogDraft& draft) {
    const auto splits = splitsIn(folder);
    // All articles come first, since a split may use an id that only another split defines.
    for (const auto& [path, name] : splits) {
        LineReader lines(path / newsFile, draft.progress, "Reading articles (" + name + ")");
        readNews(lines, draft);
    }
    for (const fs::path& file : bodyFiles(folder, splits, draft.options)) {
        readBodies(file, draft);
    }
    const Zone zone(draft.options.zone);
    for (const auto& [path, name] : splits) {
        LineReader lines(path / behaviorsFile, draft.progress, "Reading impressions (" + name + ")");
        draft.splits.push_back(readBehaviors(lines, draft, zone));
        draft.splits.back().name = name;
    }
}

LogPreview mind::preview(const fs::path& folder) {
    const fs::path first = splitsIn(folder).front().path;
    return {LogFormat::Mind,
            {firstRows(first / newsFile, {"id", "category", "subcategory", "title", "abstract"}),
             firstRows(first / behaviorsFile, {"impression", "reader", "time", "history", "candidates"})}};
}

Dataset readMind(const fs::path& folder, const Progress& progress) try {
    splitsIn(folder); // Refuses the other formats.
    return readLog(folder, {}, progress);
} catch (const fs::filesystem_error& error) {
    throw Error("Cannot read " + folder.string() + ": " + error.code().message() + ".");
}

} // namespace newsglass
