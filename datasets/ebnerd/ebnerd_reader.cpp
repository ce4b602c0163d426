#include "datasets/ebnerd/ebnerd_reader.h"

#include "datasets/plain_text.h"
#include "datasets/split_folders.h"
#include "datasets/tables/article_rows.h"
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

/// It lies above the splits, also when one split's folder is given.
fs::path articlesFile(const fs::path& folder, const LogOptions& options) {
    const fs::path beside = folder / "articles.parquet";
    const fs::path above = folder / ".." / "articles.parquet";
    const bool isSplit = fs::exists(folder / behaviorsFile);
    return options.articles.value_or(isSplit && !fs::exists(beside) && fs::exists(above) ? above : beside);
}

int placeOf(const Table& table, std::string_view name) {
    return std::ranges::count(table.columns(), name) > 0 ? table.require(name) : -1;
}

Time timeIn(const std::string& text, const Table& table, TimeColumn& times) {
    return times.resolve(times.read(text, table));
}

Histories readHistories(const fs::path& file, TimeColumn& times, LogDraft& draft) {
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
        std::vector<LoggedClick>& clicks = histories[table->id(reader)];
        for (std::size_t click = 0; click < ids.size(); ++click) {
            if (const auto article = draft.articles.resolveClick(ids[click])) {
                clicks.push_back({*article, timeIn(stamps[click], *table, times)});
            }
        }
        std::ranges::stable_sort(clicks, {}, &LoggedClick::time);
    }
    return histories;
}

SpooledSplit readSplit(const SplitFolder& folder, TimeColumn& times, LogDraft& draft) {
    Histories histories = readHistories(folder.path / historyFile, times, draft);
    const auto table = openTable(folder.path / behaviorsFile, {draft.progress});
    const int id = table->require("impression_id");
    const int reader = table->require("user_id");
    const int when = table->require("impression_time");
    const int shown = table->require("article_ids_inview");
    const int clicked = placeOf(*table, "article_ids_clicked");
    const int beyondAccuracy = placeOf(*table, "is_beyond_accuracy");
    std::vector<std::string>& extraColumns = draft.dataset.extraColumns;
    if (draft.splits.empty()) {
        std::ranges::copy_if(slices, std::back_inserter(extraColumns),
                             [&](const char* name) { return placeOf(*table, name) >= 0; });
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
            impression.extras.push_back(table->cell(placeOf(*table, name)).text);
        }
        giveHistory(impression, histories[impression.reader]);
        if (draft.admit(impression)) {
            split.impressions.push_back(draft.spool.add(impression));
        }
    }
    if (ids.empty()) {
        throw Error(table->file().string() + " holds no impressions.");
    }
    return split;
}

} // namespace

bool holdsLog(const fs::path& folder) {
    const auto splits = findSplits(folder, behaviorsFile);
    return !splits.empty() && placeOf(*openTable(splits.front().path / behaviorsFile, {}), "article_ids_inview") >= 0;
}

void read(const fs::path& folder, LogDraft& draft) {
    const auto articles = openTable(articlesFile(folder, draft.options), {draft.progress});
    articles->require("article_id");
    articles->require("title");
    tables::readArticles(*articles, draft);
    TimeColumn times(draft.options);
    for (const SplitFolder& split : findSplits(folder, behaviorsFile)) {
        draft.splits.push_back(readSplit(split, times, draft));
    }
    draft.note("A history holds the latest " + std::to_string(builtHistory) +
               " clicks, at most, of that split's history.parquet.");
    if (auto note = times.zoneNote()) {
        draft.note(std::move(*note));
    }
}

LogPreview preview(const fs::path& folder, const LogOptions& options) {
    LogPreview preview{LogFormat::Ebnerd,
                       {previewOf(*openTable(articlesFile(folder, options), {})),
                        previewOf(*openTable(findSplits(folder, behaviorsFile).front().path / behaviorsFile, {}))}};
    preview.tables[0].articles = preview.tables[1].log = true;
    return preview;
}

} // namespace newsglass::ebnerd
