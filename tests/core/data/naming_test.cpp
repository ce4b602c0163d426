#include "core/analysis/overview/accuracy.h"
#include "core/data/amend.h"
#include "core/data/naming.h"
#include "core/explain/themes.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// Its categories are 140, 141 and 142, and its readers' devices 1 and 2.
Dataset codedDataset() {
    Dataset dataset = smallDataset();
    for (int number = 0; Article & article : dataset.articles) {
        article.category = std::to_string(140 + number++ % 3);
    }
    dataset.extraColumns = {"device"};
    for (Split& split : dataset.splits) {
        for (int number = 0; Impression & impression : split.impressions) {
            impression.extras = {std::to_string(1 + number++ % 2)};
        }
    }
    return dataset;
}

ValueNames categories(ValueNames::ByCode names) {
    return {{{"category", std::move(names)}}};
}

} // namespace

class NamingTest : public QObject {
    Q_OBJECT

    const Dataset dataset_ = codedDataset();

private slots:
    void namesShowAndChangeNoScore() {
        SmallWorkspace workspace(dataset_);
        // FUM reads a category as a word, too.
        const RunId run = workspace.train(SmallWorkspace::request("fum"));
        const auto before = TrainedRecommender::load(*workspace, run).score(workspace.cases(5));
        nameValues(*workspace, {{{"category", {{"140", "Sport"}, {"143", "Crime"}}}, {"device", {{"2", "Phone"}}}}});
        std::ofstream(workspace.path("day.csv")) << "reader,article,title,category,time,clicked\n"
                                                    "R,a,A raid,143,2030-01-02,1\nR,b,A goal,140,2030-01-02,0\n";
        addLog(workspace->file(), workspace.path("day.csv"));

        const Workspace after = Workspace::open(workspace->file());
        QCOMPARE(TrainedRecommender::load(after, run).score(workspace.cases(5)), before);
        const overview::LogTable log = overview::readLogTable(after, devSplit);
        QCOMPARE(log.describe({"category", "143"}), "Clicked category: Crime");
        QCOMPARE(log.describe({"device", "2"}), "device: Phone");
        QCOMPARE(log.describe({"history", "2"}), "History length: 2");
        QCOMPARE(log.coded({{"interest", "Sport"}, {"category", "141"}}),
                 (overview::Slice{{"interest", "140"}, {"category", "141"}}));

        QCOMPARE(Theme{.categories = {"140"}}.name(after.summary()->names), "Sport");
    }

    void aNameCanBeChangedOrTakenAwayButNotShared() {
        SmallWorkspace workspace(dataset_);
        nameValues(*workspace, categories({{"140", "Sport"}, {"141", "Food"}}));
        QCOMPARE(findCode(*workspace, "category", "Food"), "141");
        QVERIFY(messageOf([&] { findCode(*workspace, "category", "Opera"); }).endsWith("there are 140, 141, 142."));
        for (const char* taken : {"Sport", "141"}) {
            QVERIFY(messageOf<UsageError>([&] {
                        nameValues(*workspace, categories({{"141", ""}, {"142", taken}}));
                    }).contains("would be called"));
        }
        QVERIFY(
            messageOf<UsageError>([&] { nameValues(*workspace, {{{"colour", {}}}}); }).contains("subcategory, device"));
        nameValues(*workspace, categories({{"140", ""}, {"142", "Sport"}}));
        QCOMPARE(workspace->summary()->names, categories({{"141", "Food"}, {"142", "Sport"}}));
    }

    void aLookupTableIsReadHoweverItIsLaidOut() {
        SmallWorkspace workspace(dataset_);
        const auto read = [&](const char* text) {
            std::ofstream(workspace.path("names.csv")) << text;
            return readLookupTable(*workspace, "category", workspace.path("names.csv"));
        };
        for (const char* text : {"code,meaning\n140,Sport\n9,Crime\n", "140,Sport\n9,Crime\n", "9,Crime\n140,Sport\n",
                                 "\xEF\xBB\xBFname;id\r\nSport;140.0\r\nCrime;9\r\n",
                                 "parent,category_id,category_name\n1,140,Sport\n1,9,Crime\n1,141,\n"}) {
            QCOMPARE(read(text), (ValueNames::ByCode{{"140", "Sport"}, {"9", "Crime"}}));
        }
        QVERIFY(messageOf([&] { read("id,name\n7,Sport\n"); }).contains("holds any category"));
        QVERIFY(messageOf([&] { read("id,da,en\n140,Sport,Sports\n"); }).contains("not clear which column"));
        QVERIFY(messageOf([&] { read("id,name\n140,Sport\n140,Food\n"); }).contains("two names"));
    }
};

NEWSGLASS_SUITE(NamingTest);
#include "naming_test.moc"
