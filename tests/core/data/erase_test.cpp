#include "core/analysis/overview/overview_store.h"
#include "core/data/amend.h"
#include "core/data/erase.h"
#include "core/data/import.h"
#include "core/data/story_excerpt.h"
#include "core/store/sql.h"
#include "core/support/small_workspace.h"
#include "datasets/scratch_folder.h"
#include "support/suite.h"

#include <QFile>

using namespace newsglass;
using namespace newsglass::test;
namespace fs = std::filesystem;

namespace {

bool holds(const fs::path& file, const std::string& text) {
    return std::ranges::any_of(std::array{"", "-wal"}, [&](const char* suffix) {
        QFile bytes(QString::fromStdString(file) + suffix);
        return bytes.open(QIODevice::ReadOnly) && bytes.readAll().contains(text.c_str());
    });
}

/// A log in which Ada and Bo each see two articles on this day.
std::string eventsOn(const std::string& day) {
    std::string rows = "user,article,time,clicked,interests\n";
    for (const std::string reader : {"ada-7f3a", "bo-91c2"}) {
        const std::string time = day + (reader == "bo-91c2" ? " 09:00" : " 08:00");
        rows += reader + ",1," + time + ",1,Knitting\n" + reader + ",2," + time + ",0,Knitting\n";
    }
    return rows;
}

} // namespace

class EraseTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;
    fs::path file_;

    void importFirstDay() {
        folder_->write("log/stories.csv", "id,title\n1,Ferry strike\n2,Leek soup\n");
        folder_->write("log/events.csv", eventsOn("2024-04-13"));
        importLog(file_, folder_->path() / "log");
    }

private slots:
    void init() {
        folder_.emplace();
        file_ = folder_->path() / "a.newsglass";
    }

    void nothingOfTheReaderStaysInAReleasedWorkspace() {
        fs::copy_file(NEWSGLASS_FIXTURES "/format_2.sqlite", file_);
        fs::permissions(file_, fs::perms::owner_write, fs::perm_options::add);
        Workspace workspace = Workspace::open(file_);
        const std::string reader = workspace.impression(store::bookmarks(workspace, "Main").at(0).impression).reader;
        const std::string address = reader + "@example.org";
        QVERIFY(workspace.impression(1).reader != reader);
        store::addBookmark(workspace, "On " + reader, {0, 1, "Unlike " + reader, "Write to " + address + ".", "{}"});
        workspace.saveSession("On " + reader, R"({"overview":{"slice":[{"facet":"email","value":")" + address +
                                                  R"("},{"facet":"device","value":"phone"}]}})");

        const Erasure planned = planErasure(workspace, reader);
        QCOMPARE(planned.data.bookmarks.size(), 7U);
        QCOMPARE(planned.data.filters, 1);
        QVERIFY(holds(file_, address));

        const Erasure receipt = eraseReader(file_, reader);
        QCOMPARE(receipt.losses().size(), planned.losses().size());
        QVERIFY(receipt.time && receipt.text().find(reader) == std::string::npos);
        QVERIFY(receipt.data.bookmarks == std::vector<std::string>(7) &&
                planned.text().find("FUM, edited") != std::string::npos);
        QVERIFY(!holds(file_, reader));
        QCOMPARE(store::bookmarks(workspace, "On [erased]").at(0).note, "Write to [erased].");
        QCOMPARE(workspace.session("On [erased]"), R"({"overview":{"slice":[{"facet":"device","value":"phone"}]}})");
        QCOMPARE(store::savedFilters(workspace).size(), 1U);
        QCOMPARE(eraseReader(file_, reader).receipt, receipt.receipt);
    }

    void anErasedReaderStaysOutOfLaterLogs() {
        importFirstDay();
        eraseReader(file_, "ada-7f3a");
        addLog(file_, folder_->write("events.csv", eventsOn("2024-04-20")));
        const Workspace workspace = Workspace::open(file_);
        QCOMPARE(workspace.summary()->readers, 1);
        QCOMPARE(workspace.split("2024-04-20").impressions, 1);
        QVERIFY(!holds(file_, "ada-7f3a"));
        const Time firstShown = sql::row(workspace.database(), "SELECT min(first_shown) FROM articles").time(0);
        QCOMPARE(firstShown, sql::row(workspace.database(), "SELECT min(time) FROM impressions").time(0));
    }

    void tracesThatAKilledErasureLeftAreClearedOnOpening() {
        importFirstDay();
        sql::exec(Workspace::open(file_).database(),
                  "PRAGMA secure_delete = OFF; DELETE FROM impressions WHERE reader = 'ada-7f3a';"
                  "DELETE FROM clicks WHERE reader = 'ada-7f3a'; INSERT INTO erasures VALUES ('hash', 0, 0)");
        QVERIFY(holds(file_, "ada-7f3a"));
        Workspace::open(file_);
        QVERIFY(!holds(file_, "ada-7f3a"));
    }

    void whatWasReadBeforeAnErasureIsNotWrittenBack() {
        importFirstDay();
        Workspace window = Workspace::open(file_);
        const store::StoredBookmark slide{.impression = store::noImpression, .title = "On ada-7f3a", .state = "{}"};
        const store::StoredSession session{"On ada-7f3a", "{}"};
        const std::int64_t before = store::erasureCount(window);
        store::writeSession(window, session, before);
        const store::BookmarkId id = store::addBookmark(window, session.name, slide, before).id;
        QVERIFY(holds(file_, "On ada-7f3a"));

        eraseReader(file_, "ada-7f3a");
        store::writeSession(window, session, before);
        store::rewordBookmark(window, id, slide.title, "A note", before);
        QVERIFY(messageOf([&] { store::addBookmark(window, session.name, slide, before); }).contains("erased"));
        QVERIFY(
            messageOf([&] { store::renameSession(window, "On [erased]", session.name, before); }).contains("erased"));
        QVERIFY(!holds(file_, "ada-7f3a"));

        store::rewordBookmark(window, id, "Read anew", "", store::erasureCount(window));
        QCOMPARE(store::bookmarks(window, "On [erased]").at(0).title, "Read anew");
    }

    void anExcerptKeepsOnlyTheInterestsThatItsSlidesNeed() {
        importFirstDay();
        const Workspace workspace = Workspace::open(file_);
        store::Excerpt excerpt{.session = "Main", .impressions = {1}, .nameReader = std::identity()};
        store::writeExcerpt(workspace, excerpt, folder_->path() / "without");
        QVERIFY(!holds(folder_->path() / "without", "Knitting"));
        excerpt.withInterests = {1};
        store::writeExcerpt(workspace, excerpt, folder_->path() / "with");
        QVERIFY(holds(folder_->path() / "with", "Knitting"));
    }
};

NEWSGLASS_SUITE(EraseTest);
#include "erase_test.moc"
