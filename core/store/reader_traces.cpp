#include "core/store/amendment.h"
#include "core/store/blobs.h"
#include "core/store/corpus_store.h"
#include "core/store/dataset_store.h"
#include "core/store/erasure_store.h"
#include "core/store/impression_rows.h"
#include "core/store/story_store.h"
#include "core/values/bounded_json.h"
#include "datasets/plain_text.h"

#include <array>
#include <set>

namespace newsglass::store {
namespace {

/// Every column that holds what a user has typed.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> typedColumns{{{"bookmarks", "title"},
                                                                                     {"bookmarks", "note"},
                                                                                     {"overview_filters", "name"},
                                                                                     {"runs", "name"},
                                                                                     {"value_names", "name"},
                                                                                     {"sessions", "name"},
                                                                                     {"bookmarks", "session"},
                                                                                     {"session_cases", "session"},
                                                                                     {"window_state", "session"}}};

const std::string theirImpressions = "(SELECT key FROM impressions WHERE reader = ?1)";
const std::string isTheirBookmark = "(impression NOT NULL AND impression IN " + theirImpressions + ")";

/// Whether, as a word of a note, it may well be a count or a year instead.
bool isSmallNumber(std::string_view text) {
    return text.size() <= 4 && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isPartOfWord(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

/// The values of the log's other columns that only this reader has, each after its column's place.
std::set<std::pair<int, std::string>> ownExtras(const SQLite::Database& database, const std::string& reader,
                                                int columns) {
    const std::string extras =
        "SELECT extra.key, extra.value FROM impressions, json_each(details, '$.extras') AS extra ";
    std::set<std::pair<int, std::string>> own;
    for (auto rows = sql::query(database, extras + "WHERE reader = ? AND extra.value <> ''", reader);
         columns > 0 && rows.step();) {
        own.emplace(rows.integer(0, 0, columns - 1), rows.text(1));
    }
    // A value that many have is soon found; only one of their own takes the whole log.
    for (auto rows = sql::query(database, extras + "WHERE reader <> ?", reader); !own.empty() && rows.step();) {
        own.erase({static_cast<int>(rows.integer(0)), rows.text(1)});
    }
    return own;
}

} // namespace

ReaderTraces::ReaderTraces(const Workspace& workspace, std::string reader) : reader_(std::move(reader)) {
    const SQLite::Database& database = workspace.database();
    std::set<ArticleIndex> clicked;
    for (const ImpressionKey key : impressionsOf(workspace, reader_)) {
        const StoredImpression impression = workspace.impression(key);
        ++data_.impressions;
        data_.splits.push_back(impression.split);
        clicked.insert(impression.history.begin(), impression.history.end());
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            if (impression.clicked[place] != 0) {
                clicked.insert(impression.candidates[place]);
            }
        }
    }
    keepDistinct(data_.splits);
    for (auto rows = sql::query(database, selectWithLastArticle + "articles FROM clicks WHERE reader = ?", reader_);
         rows.step();) {
        std::ranges::copy(articlesIn(rows, 1), std::inserter(clicked, clicked.end()));
    }
    data_.clicks =
        std::ssize(clicked) +
        sql::row(database, "SELECT count(DISTINCT article) FROM unknown_clicks WHERE reader = ?", reader_).integer(0);
    findOwnValues(workspace);
    findStory(database);
}

void ReaderTraces::findOwnValues(const Workspace& workspace) {
    if (!isSmallNumber(reader_) && !reader_.empty()) {
        identifiers_.push_back(reader_);
    }
    const std::vector<std::string> columns = requireData(workspace).extraColumns;
    for (const auto& [column, value] : ownExtras(workspace.database(), reader_, static_cast<int>(columns.size()))) {
        ownValues_.emplace_back(columns[column], value);
        // An address or a number, as against an ordinary word that happens to be rare.
        if (value.size() > 4 && value.find_first_of("@0123456789") != std::string::npos) {
            identifiers_.push_back(value);
        }
    }
    // An address may hold the id.
    std::ranges::sort(identifiers_, std::greater(), &std::string::size);
}

void ReaderTraces::findStory(const SQLite::Database& database) {
    for (auto rows = sql::query(database, "SELECT title FROM bookmarks WHERE " + isTheirBookmark + " ORDER BY position",
                                reader_);
         rows.step();) {
        data_.bookmarks.push_back(redacted(rows.text(0)));
    }
    data_.keptRuns =
        sql::column<RunId>(sql::query(database,
                                      "SELECT run FROM bookmark_runs JOIN bookmarks ON id = bookmark "
                                      "WHERE run IN (SELECT id FROM runs WHERE origin = 'kept') GROUP BY run "
                                      "HAVING min" +
                                          isTheirBookmark,
                                      reader_));
    data_.editedImpressions = sql::row(database,
                                       "SELECT count(DISTINCT impression) FROM session_cases "
                                       "WHERE instr(state, '\"edits\"') AND impression IN " +
                                           theirImpressions,
                                       reader_)
                                  .integer(0);
    for (auto rows = sql::query(database, "SELECT name, facet, value FROM overview_filters"); rows.step();) {
        if (isOwn(rows.text(1), rows.text(2))) {
            filters_.push_back(rows.text(0));
        }
    }
    keepDistinct(filters_);
    data_.filters = std::ssize(filters_);

    std::set<std::string> texts;
    for (const auto& [table, column] : typedColumns) {
        for (auto rows = sql::query(database, "SELECT DISTINCT " + std::string(column) + " FROM " + std::string(table));
             rows.step();) {
            if (const std::string text = rows.text(0); redacted(text) != text) {
                mentions_.push_back({table, column, text});
                texts.insert(text);
            }
        }
    }
    data_.mentions = std::ssize(texts);
}

bool ReaderTraces::isOwn(const std::string& facet, const std::string& value) const {
    return std::ranges::any_of(ownValues_, [&](const auto& own) {
        return own.second == value && (facet == own.first || facet == "column " + own.first);
    });
}

std::string ReaderTraces::redacted(std::string text) const {
    constexpr std::string_view mark = "[erased]";
    for (const std::string& identifier : identifiers_) {
        const std::string sought = asciiLower(identifier);
        for (std::size_t at = 0; (at = asciiLower(text).find(sought, at)) != std::string::npos;) {
            const std::size_t end = at + sought.size();
            if ((at > 0 && isPartOfWord(text[at - 1])) || (end < text.size() && isPartOfWord(text[end]))) {
                ++at;
            } else {
                text.replace(at, sought.size(), mark);
                at += mark.size();
            }
        }
    }
    return text;
}

void ReaderTraces::removeFromSlices(SQLite::Database& database, const std::string& table,
                                    const std::string& key) const {
    const nlohmann::json::json_pointer place("/overview/slice");
    std::map<std::string, std::string> changed;
    for (auto rows = sql::query(database, "SELECT " + key + ", state FROM " + table + " WHERE json_valid(state)");
         rows.step();) {
        auto state = decoded(database, "a session", [&] { return parseJson(rows.text(1)); });
        const auto isTheirs = [&](const nlohmann::json& condition) {
            return condition.contains("facet") && condition["facet"].is_string() && condition.contains("value") &&
                   condition["value"].is_string() && isOwn(condition["facet"], condition["value"]);
        };
        if (state.contains(place) && state[place].is_array() &&
            std::erase_if(state[place].get_ref<nlohmann::json::array_t&>(), isTheirs) > 0) {
            changed[rows.text(0)] = state.dump();
        }
    }
    for (const auto& [name, state] : changed) {
        sql::query(database, "UPDATE " + table + " SET state = ? WHERE " + key + " = ?", state, name).exec();
    }
}

void ReaderTraces::remove(Amendment& amendment, DatasetSummary& summary) const {
    SQLite::Database& database = amendment.workspace().database();
    amendment.removeImpressionsOf(reader_);
    for (const std::string table : {"clicks", "unknown_clicks"}) {
        sql::query(database, "DELETE FROM " + table + " WHERE reader = ?", reader_).exec();
    }
    for (const RunId run : data_.keptRuns) {
        sql::query(database, "DELETE FROM runs WHERE id = ?", run).exec();
    }
    removeUnusedCorpora(database);
    for (const std::string& name : filters_) {
        sql::query(database, "DELETE FROM overview_filters WHERE name = ?", name).exec();
    }
    for (const auto& [column, value] : ownValues_) {
        sql::query(database, "DELETE FROM value_names WHERE field = ? AND code = ?", column, value).exec();
    }
    removeFromSlices(database, "sessions", "name");
    removeFromSlices(database, "bookmarks", "id");
    for (const auto& [table, column, text] : mentions_) {
        const std::string name(column);
        sql::query(database, "UPDATE OR REPLACE " + std::string(table) + " SET " + name + " = ? WHERE " + name + " = ?",
                   redacted(text), text)
            .exec();
    }
    for (std::string& note : summary.notes) {
        note = redacted(note);
    }
    removeDerivedBlobs(database);
}

} // namespace newsglass::store
