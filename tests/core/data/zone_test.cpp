#include "core/analysis/overview/log_table.h"
#include "core/data/amend.h"
#include "core/data/import.h"
#include "datasets/time_text.h"
#include "support/suite.h"

#include <fstream>

using namespace newsglass;

/// A log from Copenhagen, whose days begin two hours before those of UTC until its clocks go back on 27 October.
class ZoneTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::filesystem::path file_ = folder_.filePath("w.newsglass").toStdString();

    /// Twelve readers have an impression at each of these times.
    std::filesystem::path writeLog(const QString& name, const std::vector<std::string>& times) const {
        const std::filesystem::path log = folder_.filePath(name).toStdString();
        std::filesystem::create_directory(log);
        std::ofstream(log / "articles.csv") << "article_id,title\nA,The ferry\nB,Leek soup\n";
        std::ofstream events(log / "events.csv");
        events << "user_id,timestamp,article_id,clicked\n";
        for (const std::string& time : times) {
            for (int reader = 0; reader < 12; ++reader) {
                events << 'U' << reader << ',' << time << ",A,1\nU" << reader << ',' << time << ",B,0\n";
            }
        }
        return log;
    }

private slots:
    void initTestCase() {
        importLog(file_,
                  writeLog("first", {"2024-10-24 07:59:00", "2024-10-25 00:30:00", "2024-10-27T02:30:00+02:00",
                                     "2024-10-27T02:30:00+01:00", "2024-10-28 00:30:00"}),
                  {.zone = "Europe/Copenhagen"}, {});
    }

    void theWorkspaceKeepsItAndTimesNameIt() {
        const DatasetSummary dataset = Workspace::open(file_).summary().value();
        const Zone zone(dataset.zone);
        QCOMPARE(isoTime(dataset.splits[0].first), "2024-10-24 05:59:00");
        QCOMPARE(zone.text(dataset.splits[0].first), "2024-10-24 07:59:00 Europe/Copenhagen");
        QCOMPARE(zone.shortName(dataset.splits[0].first), "CEST");
        QCOMPARE(zone.shortName(dataset.splits[1].first), "CET");
        QCOMPARE(Zone("").shortName({}), "UTC");
        QCOMPARE(Zone("-03:30").text({}), "1969-12-31 20:30:00 -03:30");
    }

    void daysAndSearchesGoByItsClocks() {
        const Workspace workspace = Workspace::open(file_);
        const overview::LogTable log = overview::readLogTable(workspace, trainSplit);
        QCOMPARE(log.facet("day").title, "Day (Europe/Copenhagen)");
        QCOMPARE(log.facet("day").values, (std::vector<std::string>{"2024-10-24", "2024-10-25", "2024-10-27"}));
        QCOMPARE(workspace.search({"2024-10-24"}).size(), 12U);
        QCOMPARE(workspace.search({"2024-10-24 07:59"}).size(), 12U);
        QCOMPARE(workspace.search({"2024-10-27 02:30"}).size(), 24U);
        QVERIFY(workspace.search({"2024-10-24 05"}).empty());
    }

    void anAddedWeekIsReadAndNamedByThem() {
        addLog(file_, writeLog("next", {"2024-11-04 00:30:00"}), {}, {});
        const DatasetSummary dataset = Workspace::open(file_).summary().value();
        QCOMPARE(dataset.splits.back().name, "2024-11-04");
        QCOMPARE(Zone(dataset.zone).text(dataset.splits.back().first), "2024-11-04 00:30:00 Europe/Copenhagen");
    }
};

NEWSGLASS_SUITE(ZoneTest);
#include "zone_test.moc"
