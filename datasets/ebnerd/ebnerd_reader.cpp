#include "datasets/ebnerd/ebnerd_reader.h"

#include "datasets/files/file_names.h"
#include "datasets/files/split_folders.h"
#include "datasets/plain_text.h"
#include "datasets/tables/read/article_rows.h"
#include "datasets/tables/time_column.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace newsglass::ebnerd {
namespace {

namespace fs = std::filesystem;

using Histories = std::unordered_map<std::string, std::vector<LoggedClick>>;

constexpr const char* behaviorsFile = "behaviors.parquet";
constexpr const char* historyFile = "history.parquet";
/// The columns that are known before the impression. Reading times, `next_*` and `total_*` tell of its future.
constexpr std::array slices{"device_type", "is_subscriber", "is_sso_user", "gender", "age", "postcode"};

/// The file at `path`. One that is not there is named all the same, so that opening it says so.
SourceFile fileAt(const fs::path& path, const LogDraft& draft) {
    const SourceFile* file = findFile(draft.files, path);
    return file != nullptr ? *file : SourceFile(path);
}

/// The articles' file, which lies beside a split or above it, also when one split's folder is given.
SourceFile articlesFile(const SplitFolder& split, const LogDraft& draft) {
    if (!draft.articleFiles.empty()) {
        return draft.articleFiles.front();
    }
    const fs::path name = "articles.parquet";
    for (const fs::path& folder : {split.path, split.path.parent_path()}) {
        if (const SourceFile* file = findFile(draft.files, folder / name)) {
            return *file;
        }
    }
    SourceFile above(split.path / ".." / name);
    above.name = ".." / name;
    return above;
}

void describe(std::span<const SourceFile> files, FileUse use, LogDraft& draft) {
    TablePlan& plan =
        draft.tables.emplace_back(TablePlan{.name = uncompressedName(files.front().name).stem(), .use = use});
    for (const SourceFile& file : files) {
        plan.files.push_back(file.name);
        draft.ledger.enter(file.name, use);
    }
    const auto table = openTable(files.front(), {});
    std::ranges::for_each(table->columns(), [&](const std::string& name) { plan.columns.push_back({name}); });
    for (std::size_t row = 0; row < previewRows && table->next(); ++row) {
        for (int column = 0; column < std::ssize(plan.columns); ++column) {
            plan.columns[column].values.push_back(table->cell(column).text);
        }
    }
}

int columnIn(const Table& table, std::string_view name) {
    return std::ranges::count(table.columns(), name) > 0 ? table.require(name) : -1;
}

Time timeIn(const std::string& text, const Table& table, TimeColumn& times) {
    return times.resolve(times.read(text, table));
}

Histories readHistories(const SourceFile& file, TimeColumn& times, LogDraft& draft) {
    const auto table = openTable(file, {draft.progress});
    const int reader = table->require("user_id");
    const int articles = table->require("article_id_fixed");
    const int when = table->require("impression_time_fixed");
    Histories histories;
    while (table->next()) {
        const std::vector<std::string> ids = table->cell(articles).list(",");
        const std::vector<std::string> stamps = table->cell(when).list(",");
        if (ids.size() != stamps.size()) {
            table->fail("article_id_fixed and impression_time_fixed differ in length");
        }
        const std::string owner = table->id(reader);
        std::vector<LoggedClick>& clicks = histories[owner];
        for (std::size_t click = 0; click < ids.size(); ++click) {
            const Time time = timeIn(stamps[click], *table, times);
            if (const auto article = draft.articles.resolveClick(ids[click], owner, time)) {
                clicks.push_back({*article, time});
            }
        }
        std::ranges::stable_sort(clicks, {}, &LoggedClick::time);
    }
    draft.ledger.enter(file.name, FileUse::Histories).rows = table->rows();
    return histories;
}

SpooledSplit readSplit(const SplitFolder& folder, TimeColumn& times, LogDraft& draft) {
    Histories histories = readHistories(fileAt(folder.path / historyFile, draft), times, draft);
    const SourceFile file = fileAt(folder.path / behaviorsFile, draft);
    const auto table = openTable(file, {draft.progress});
    const int id = table->require("impression_id");
    const int reader = table->require("user_id");
    const int when = table->require("impression_time");
    const int shown = table->require("article_ids_inview");
    const int clicked = columnIn(*table, "article_ids_clicked");
    const int beyondAccuracy = columnIn(*table, "is_beyond_accuracy");
    std::vector<std::string>& extraColumns = draft.dataset.extraColumns;
    if (draft.splits.empty()) {
        std::ranges::copy_if(slices, std::back_inserter(extraColumns),
                             [&](const char* name) { return columnIn(*table, name) >= 0; });
    }

    SpooledSplit split{folder.name, clicked >= 0};
    std::unordered_set<std::string> ids;
    while (table->next()) {
        ++draft.ledger.rows;
        if (table->cell(beyondAccuracy).text == "true") {
            draft.ledger.leaveOut(LeftOut::NeverShown);
            continue;
        }
        Impression impression{
            .id = table->id(id), .reader = table->id(reader), .time = timeIn(table->cell(when).text, *table, times)};
        const std::vector<std::string> candidates = table->cell(shown).list(",");
        const std::vector<std::string> clicks = table->cell(clicked).list(",");
        if (impression.id.empty() || !ids.insert(impression.id).second) {
            table->fail("the impression id " + excerpt(impression.id) + " is empty or was already used");
        }
        if (candidates.empty() || candidates.size() > maxCandidates) {
            table->fail("an impression must have 1 to " + std::to_string(maxCandidates) + " candidates");
        }
        for (const std::string& candidate : candidates) {
            impression.candidates.push_back(draft.articles.resolveCandidate(candidate));
            if (split.labelled) {
                impression.clicked.push_back(std::ranges::count(clicks, candidate) > 0 ? 1 : 0);
            }
        }
        for (const std::string& name : extraColumns) {
            impression.extras.push_back(table->cell(columnIn(*table, name)).text);
        }
        giveHistory(impression, histories[impression.reader]);
        if (draft.admit(impression)) {
            split.impressions.push_back(draft.spool.add(impression));
        }
    }
    if (ids.empty()) {
        throw Error(table->file().string() + " holds no impressions.");
    }
    draft.ledger.enter(file.name, FileUse::Log).rows = table->rows();
    return split;
}

} // namespace

bool holdsLog(std::span<const SourceFile> files) {
    const auto isBehaviors = [](const SourceFile& file) {
        return uncompressedName(file.name).filename() == behaviorsFile;
    };
    const auto first = std::ranges::find_if(files, isBehaviors);
    return first != files.end() && columnIn(*openTable(*first, {}), "article_ids_inview") >= 0;
}

void read(LogDraft& draft, PlanDepth depth) {
    const std::vector<SplitFolder> splits = findSplits(draft.files, behaviorsFile);
    const SourceFile articlesSource = articlesFile(splits.front(), draft);
    describe({&articlesSource, 1}, FileUse::Articles, draft);
    for (const auto& [name, use] :
         {std::pair(behaviorsFile, FileUse::Log), std::pair(historyFile, FileUse::Histories)}) {
        std::vector<SourceFile> files;
        std::ranges::for_each(splits,
                              [&](const SplitFolder& split) { files.push_back(fileAt(split.path / name, draft)); });
        describe(files, use, draft);
    }
    if (depth == PlanDepth::FirstRows) {
        return;
    }
    const auto table = openTable(articlesSource, {draft.progress});
    table->require("article_id");
    table->require("title");
    tables::ArticleRows articles(draft);
    articles.read(*table, Columns(table->columns()));
    std::move(articles).finish();
    draft.ledger.enter(articlesSource.name, FileUse::Articles).rows = table->rows();

    TimeColumn times(draft.options);
    for (const SplitFolder& split : splits) {
        draft.splits.push_back(readSplit(split, times, draft));
    }
    times.describe({}, draft);
}

} // namespace newsglass::ebnerd
