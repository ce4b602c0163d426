#include "datasets/mind/mind_reader.h"

#include "datasets/files/file_names.h"
#include "datasets/files/split_folders.h"
#include "datasets/mind/behaviors_file.h"
#include "datasets/mind/bodies_file.h"
#include "datasets/mind/news_file.h"

#include <algorithm>

namespace newsglass::mind {
namespace {

std::vector<SplitFolder> splitsIn(std::span<const SourceFile> files) {
    const auto require = [&](const char* has, const char* needs) {
        auto splits = findSplits(files, has);
        for (const SplitFolder& split : splits) {
            if (findFile(files, split.path / needs) == nullptr) {
                throw Error(split.path.string() + " has " + has + " but no " + needs + ".");
            }
        }
        return splits;
    };
    require(newsFile, behaviorsFile);
    return require(behaviorsFile, newsFile);
}

std::vector<SourceFile> bodyFiles(const LogDraft& draft) {
    std::vector<SourceFile> files;
    std::ranges::copy_if(draft.files, std::back_inserter(files), [&](const SourceFile& file) {
        std::error_code inArchive;
        return draft.options.bodies ? std::filesystem::equivalent(file.path, *draft.options.bodies, inArchive)
                                    : uncompressedName(file.name).filename() == "msn.json";
    });
    if (draft.options.bodies && files.empty()) {
        files.emplace_back(*draft.options.bodies).name = *draft.options.bodies;
    }
    return files;
}

void describe(const char* name, FileUse use, std::initializer_list<const char*> columns,
              std::span<const SplitFolder> splits, LogDraft& draft) {
    TablePlan& table = draft.tables.emplace_back(TablePlan{.name = std::filesystem::path(name).stem(), .use = use});
    for (const SplitFolder& split : splits) {
        table.files.push_back(findFile(draft.files, split.path / name)->name);
        draft.ledger.enter(table.files.back(), use);
    }
    for (const char* column : columns) {
        table.columns.push_back({column});
    }
    LineReader lines(*findFile(draft.files, splits.front().path / name), {}, {});
    std::vector<std::string_view> fields;
    for (std::optional<std::string_view> line;
         table.columns[0].values.size() < previewRows && (line = lines.nextUnchecked());) {
        splitFields(isUtf8(*line) ? *line : "", fields); // The reading says what is wrong with it.
        fields.resize(columns.size());
        for (std::size_t column = 0; column < fields.size(); ++column) {
            table.columns[column].values.emplace_back(fields[column]);
        }
    }
}

} // namespace

bool holdsLog(std::span<const SourceFile> files) {
    const auto named = [&](const char* name) {
        return std::ranges::count(files, name,
                                  [](const SourceFile& file) { return uncompressedName(file.name).filename(); });
    };
    // A news.tsv with no other table beside it is MIND's too, and reading then says what it lacks.
    return named(behaviorsFile) > 0 || (!files.empty() && named(newsFile) == std::ssize(files));
}

void read(LogDraft& draft, PlanDepth depth) {
    const auto splits = splitsIn(draft.files);
    const std::vector<SourceFile> bodies = bodyFiles(draft);
    describe(newsFile, FileUse::Articles, {"id", "category", "subcategory", "title", "abstract"}, splits, draft);
    describe(behaviorsFile, FileUse::Log, {"impression", "reader", "time", "history", "candidates"}, splits, draft);
    std::ranges::for_each(bodies, [&](const SourceFile& file) { draft.ledger.enter(file.name, FileUse::Bodies); });
    if (depth == PlanDepth::FirstRows) {
        return;
    }
    // All articles come first, since a split may use an id that only another split defines.
    for (const auto& [path, name] : splits) {
        readNews(*findFile(draft.files, path / newsFile), "Reading articles (" + name + ")", draft);
    }
    for (const SourceFile& file : bodies) {
        readBodies(file, draft);
    }
    const Zone zone(draft.options.zone);
    for (const auto& [path, name] : splits) {
        const SourceFile& file = *findFile(draft.files, path / behaviorsFile);
        LineReader lines(file, draft.progress, "Reading impressions (" + name + ")");
        const std::int64_t before = draft.ledger.rows;
        draft.splits.push_back(readBehaviors(lines, draft, zone));
        draft.splits.back().name = name;
        draft.ledger.enter(file.name, FileUse::Log).rows = draft.ledger.rows - before;
    }
}

} // namespace newsglass::mind
