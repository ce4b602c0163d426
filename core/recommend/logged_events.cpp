#include "core/recommend/logged_events.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/tensor_blobs.h"

#include <mutex>

namespace newsglass {
namespace {

constexpr std::string_view storedName = "derived/timelines";

const std::string selectVisits =
    store::selectWithLastArticle + "time, candidates, clicked, json_extract(details, '$.sampled') FROM impressions ";

struct LoggedVisit {
    Visit visit;
    bool labelled = false;
};

LoggedVisit visitIn(const sql::Statement& row) {
    const std::vector<ArticleIndex> candidates = store::articlesIn(row, 2);
    const std::vector<std::uint8_t> clicked = store::clicksIn(row, 3, candidates.size());
    const bool sampled = row.flag(4);
    Visit visit{row.time(1).time_since_epoch().count()};
    visit.passed.reserve(candidates.size());
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        if (const bool read = !clicked.empty() && clicked[place] != 0; read || !sampled) {
            (read ? visit.read : visit.passed).push_back(candidates[place]);
        }
    }
    return {std::move(visit), !clicked.empty()};
}

Timelines count(SQLite::Database& database, std::size_t articles, const Progress& progress) {
    const auto keys = sql::column<ImpressionKey>(sql::query(database, "SELECT key FROM impressions ORDER BY time"));
    Timelines::Builder lines(articles + 1);
    sql::Statement row(database, selectVisits + "WHERE key = ?");
    for (std::size_t done = 0; done < keys.size(); ++done) {
        if (done % 4096 == 0) {
            progress.report("Counting showings", static_cast<double>(done) / static_cast<double>(keys.size()));
        }
        row.with(keys[done]).step();
        const auto [visit, labelled] = visitIn(row);
        const std::int64_t minute = minuteOf(Time(Time::duration(visit.microsecond)));
        for (const std::int32_t article : visit.passed) {
            lines.add(article, {minute, labelled ? 1 : 0, 0});
        }
        for (const std::int32_t article : visit.read) {
            lines.add(article, {minute, 1, 1});
        }
        if (labelled) {
            lines.add(articles, {minute, std::ssize(visit.passed) + std::ssize(visit.read), std::ssize(visit.read)});
        }
    }
    return lines.build();
}

std::optional<Timelines> recall(const SQLite::Database& database, std::size_t articles) {
    try {
        Timelines stored(store::readTensors(database, std::nullopt, storedName).arrays);
        return stored.size() == articles + 1 ? std::optional(std::move(stored)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

class VisitReader {
public:
    explicit VisitReader(const Workspace& workspace)
        : own_(Workspace::open(workspace.file())),
          lastKey_(sql::row(workspace.database(), "SELECT max(key) FROM impressions").integer(0)),
          rows_(own_.database(), selectVisits + "WHERE reader = ? AND time < ? AND +key <= ? AND length(clicked) > 0 "
                                                "ORDER BY time") {}

    std::vector<Visit> read(const std::string& reader, Time before) {
        const std::scoped_lock lock(mutex_);
        std::vector<Visit> visits;
        for (rows_.with(reader, before, lastKey_); rows_.step();) {
            visits.push_back(visitIn(rows_).visit);
        }
        return visits;
    }

private:
    std::mutex mutex_;
    Workspace own_;
    ImpressionKey lastKey_;
    sql::Statement rows_;
};

} // namespace

std::int64_t minuteOf(Time time) {
    return std::chrono::floor<std::chrono::minutes>(time).time_since_epoch().count();
}

Timelines loggedTimelines(const Workspace& workspace, const Progress& progress) {
    SQLite::Database& database = workspace.database();
    std::optional<sql::Transaction> transaction(std::in_place, database, sql::Transaction::Read);
    const std::size_t articles = store::articleCount(database);
    if (std::optional<Timelines> stored = recall(database, articles)) {
        return std::move(*stored);
    }
    const std::string stamp = store::dataStamp(workspace);
    NamedArrays counted = count(database, articles, progress).arrays();
    transaction.reset();
    store::ifWritable([&] {
        sql::Transaction writing(database);
        if (store::dataStamp(workspace) == stamp) {
            store::writeTensors(database, std::nullopt, storedName, viewsOf(counted));
            writing.commit();
        }
    });
    return Timelines(std::move(counted));
}

VisitSource loggedVisits(const Workspace& workspace) {
    return std::bind_front(&VisitReader::read, std::make_shared<VisitReader>(workspace));
}

} // namespace newsglass
