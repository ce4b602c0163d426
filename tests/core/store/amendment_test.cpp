#include "core/data/amend.h"
#include "core/data/erase.h"
#include "core/data/import.h"
#include "core/store/amendment.h"
#include "core/store/blobs.h"
#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/values/random.h"
#include "datasets/scratch_folder.h"
#include "datasets/time_text.h"
#include "support/suite.h"

#include <QTest>

using namespace newsglass;
using namespace newsglass::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr int articleCount = 30;
constexpr int days = 6;

/// Exports of one log, in which many impressions share a time and many readers come once. Each export lacks some
/// articles, candidates and clicks that another has.
class Exports {
public:
    explicit Exports(std::uint64_t seed) : seed_(seed), random_(seed) {}

    fs::path write(int firstDay, int endDay) {
        const std::string name = std::to_string(++written_);
        std::string articles = "id,category,title,body\n";
        for (int article = 0; article < articleCount; ++article) {
            if (const std::string n = std::to_string(article); random_.below(8) > 0) {
                articles += "N" + n + ",topic" + std::to_string(article / 2) + ",Story " + n + " told," +
                            (article % 5 == 0 ? "Words\n" : "\n");
            }
        }
        std::string rows = "impression_id,user_id,time,article_id,clicked\n";
        for (int id = firstDay * 25; id < endDay * 25; ++id) {
            rows += rowsOf(id);
        }
        folder_.write(name + "/articles.csv", articles);
        return folder_.write(name + "/log.csv", rows).parent_path();
    }

private:
    std::string rowsOf(int id) {
        Random own(seed_, id + 1);
        const std::size_t reader = own.below(4) == 0 ? 10 + id : own.below(9);
        const Time time = std::chrono::sys_days(2026y / 3 / 2) + 24h * (id / 25) + 2h * static_cast<int>(own.below(6));
        const std::size_t first = own.below(articleCount);
        std::string rows;
        for (std::size_t place = 0, count = random_.below(6) == 0 ? 2 : 4; place < count; ++place) {
            rows += std::to_string(id) + ",U" + std::to_string(reader) + "," + isoTime(time) + ",N" +
                    std::to_string((first + 7 * place) % articleCount) + (own.below(4) == 0 ? ",1\n" : ",0\n");
        }
        return rows;
    }

    std::uint64_t seed_;
    Random random_;
    ScratchFolder folder_;
    int written_ = 0;
};

/// The search's index without its division into segments: a line for each impression, in its order.
QStringList indexOf(const SQLite::Database& database) {
    QStringList lines;
    auto segments = sql::query(database, "SELECT number, first_time, last_time, articles, traits, impressions, times "
                                         "FROM segments ORDER BY number");
    std::int64_t showings = 0;
    for (std::int64_t number = 0; segments.step(); ++number) {
        const auto traits = segments.list<std::uint8_t>(4);
        const auto keys = segments.list<ImpressionKey>(5);
        const auto times = segments.list<Time>(6);
        segments.require(segments.integer(0) == number, 0);
        segments.require(times.empty() || (std::ranges::min(times) == segments.time(1) &&
                                           std::ranges::max(times) == segments.time(2)),
                         1);
        QStringList own;
        for (std::size_t place = 0; place < keys.size(); ++place) {
            own << QString("%1 %2 %3:").arg(keys[place]).arg(isoTime(times.at(place)).c_str()).arg(traits.at(place));
        }
        for (const ArticleIndex article : segments.list<ArticleIndex>(3)) {
            ++showings;
            for (const store::SegmentPlace place :
                 sql::row(database, "SELECT places FROM showings WHERE segment_and_article = ?",
                          store::showingKey(number, article))
                     .list<store::SegmentPlace>(0)) {
                own[place] += " " + QString::number(article);
            }
        }
        lines << own;
    }
    return lines << QString::number(sql::row(database, "SELECT count(*) FROM showings").integer(0) - showings);
}

/// All that an Amendment carries forward.
QStringList carriedIn(const Workspace& workspace) {
    const SQLite::Database& database = workspace.database();
    QStringList lines = indexOf(database);
    lines << store::dataStamp(workspace).c_str()
          << QByteArray::fromStdString(store::readBlob(database, std::nullopt, "fitted_clicks")).toHex();
    for (const char* part : {"story", "y 1", "2 to"}) {
        std::vector<ArticleIndex> found = store::headlinesWith(database, part);
        std::ranges::sort(found);
        for (const ArticleIndex article : found) {
            lines << part + QString::number(article);
        }
    }
    return lines;
}

/// The same, worked out from all the rows.
QStringList recountedIn(Workspace& workspace) {
    const sql::Transaction undone(workspace.database());
    store::FittedClicks::drop(workspace.database());
    store::indexHeadlines(workspace.database());
    store::Amendment(workspace).finish(store::requireData(workspace));
    return carriedIn(workspace);
}

std::vector<StoredImpression> impressionsIn(const Workspace& workspace) {
    std::vector<StoredImpression> all;
    for (auto rows = sql::query(workspace.database(), store::selectImpressions + "ORDER BY key"); rows.step();) {
        all.push_back(store::impressionIn(rows));
    }
    return all;
}

std::set<ArticleIndex> clickedIn(const Impression& impression) {
    std::set<ArticleIndex> clicked;
    for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
        if (impression.clicked[place] != 0) {
            clicked.insert(impression.candidates[place]);
        }
    }
    return clicked;
}

/// Checks that the impressions after those of `before` are cold by the fitted ones among those.
void checkColdFlags(const Workspace& workspace, const std::vector<StoredImpression>& before) {
    std::set<ArticleIndex> warm;
    for (const StoredImpression& impression : before) {
        if (impression.role == Role::Fitting) {
            warm.insert(impression.history.begin(), impression.history.end());
            warm.merge(clickedIn(impression));
        }
    }
    for (const StoredImpression& added : impressionsIn(workspace)) {
        if (added.key > before.back().key) {
            QVERIFY(added.role == Role::HeldOut);
            QCOMPARE(
                sql::row(workspace.database(), "SELECT cold_article FROM impressions WHERE key = ?", added.key).flag(0),
                !std::ranges::includes(warm, clickedIn(added)));
        }
    }
}

void checkShowingTimes(const Workspace& workspace, std::span<const ArticleIndex> articles) {
    const std::vector<StoredImpression> all = impressionsIn(workspace);
    for (const ArticleIndex article : articles) {
        std::set<Time> times;
        for (const StoredImpression& impression : all) {
            if (std::ranges::count(impression.candidates, article) > 0) {
                times.insert(impression.time);
            }
        }
        const auto row =
            sql::row(workspace.database(), "SELECT first_shown, last_shown FROM articles WHERE key = ?", article);
        QVERIFY(times.empty() ? row.isNull(0) && row.isNull(1)
                              : row.time(0) == *times.begin() && row.time(1) == *times.rbegin());
    }
}

} // namespace

class AmendmentTest : public QObject {
    Q_OBJECT

private slots:
    void additionsAndErasuresGiveWhatARecountDoes() {
        Addition total;
        int filledIn = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const ScratchFolder folder;
            const fs::path file = folder.path() / "w";
            Exports exports(seed);
            Random random(seed, 1000);
            importLog(file, exports.write(1, 3), {.allowLeftOut = true});
            Workspace workspace = Workspace::open(file);
            for (int step = 0; step < 10; ++step) {
                if (random.below(4) == 0) {
                    store::indexImpressions(workspace.database(), {}, 1 + random.below(12));
                }
                QVERIFY(store::FittedClicks::read(workspace.database()));
                const std::vector<StoredImpression> before = impressionsIn(workspace);
                const std::int64_t unknown = workspace.summary()->unknownIds.inCandidates;
                if (random.below(2) == 0) {
                    const int day = static_cast<int>(random.below(days));
                    const Addition added = addLog(file, exports.write(day, day + 1), {.allowLeftOut = true});
                    total.impressions += added.impressions;
                    total.completed += added.completed;
                    total.histories += added.histories;
                    filledIn += workspace.summary()->unknownIds.inCandidates < unknown ? 1 : 0;
                    checkColdFlags(workspace, before);
                } else {
                    const StoredImpression& theirs = before[random.below(before.size())];
                    eraseReader(file, theirs.reader);
                    checkShowingTimes(workspace, theirs.candidates);
                }
                std::set<std::string> readers;
                for (const StoredImpression& impression : impressionsIn(workspace)) {
                    readers.insert(impression.reader);
                }
                QCOMPARE(workspace.summary()->readers, std::ssize(readers));
                const QStringList carried = carriedIn(workspace);
                QCOMPARE(carried, recountedIn(workspace));
            }
        }
        QVERIFY(total.impressions > 100 && total.completed > 5 && total.histories > 5 && filledIn > 2);
    }

    void addedImpressionsFindTheirPlacesAmongSmallSegments() {
        const ScratchFolder folder;
        importLog(folder.path() / "w", Exports(1).write(0, days), {.allowLeftOut = true});
        Workspace workspace = Workspace::open(folder.path() / "w");
        SQLite::Database& database = workspace.database();
        Random random(2);
        for (const std::size_t size : {1, 3, 20}) {
            const sql::Transaction undone(database);
            store::indexImpressions(database, {}, size);
            // With segments of one, the last copies use up the empty ones.
            for (const int copies : {1, 2, 7, 1, 30, 1, 150, 150}) {
                const ImpressionKey last = sql::row(database, "SELECT max(key) FROM impressions").integer(0);
                sql::query(
                    database,
                    "INSERT INTO impressions SELECT NULL, ?1, key, reader, time + ?2, 0, cold_article, has_body, "
                    "history, history_times, candidates, clicked, planted, details FROM impressions "
                    "ORDER BY time DESC LIMIT ?3",
                    std::to_string(last), (static_cast<std::int64_t>(random.below(4)) - 1) * 7'200'000'000, copies)
                    .exec();
                store::indexAdded(database, last, {}, size);
                const QStringList carried = indexOf(database);
                sql::exec(database, "SAVEPOINT carried");
                store::indexImpressions(database);
                QCOMPARE(carried, indexOf(database));
                sql::exec(database, "ROLLBACK TO carried");
            }
        }
    }

    void aSummaryThatNothingVouchesForIsCountedAgain() {
        const ScratchFolder folder;
        const fs::path file = folder.path() / "w";
        importLog(file, Exports(1).write(0, 2), {.allowLeftOut = true});
        Workspace workspace = Workspace::open(file);
        DatasetSummary older = store::requireData(workspace);
        older.counts = {};
        store::writeSummary(workspace.database(), older);
        eraseReader(file, workspace.impression(1).reader);
        QCOMPARE(workspace.summary()->counts.withTitle, older.articles);
        QVERIFY(store::FittedClicks::read(workspace.database()));
    }
};

NEWSGLASS_SUITE(AmendmentTest);
#include "amendment_test.moc"
