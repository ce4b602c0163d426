#include "core/data/erase.h"
#include "core/data/import.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"

namespace newsglass::test {
namespace {

/// One day on which 450 readers see 8 articles each, and no two the same.
Dataset busyDay() {
    const std::array<std::string, 7> words{"ferry", "soup", "final", "strike", "bread", "league", "harbour"};
    Dataset dataset{.splits = {{"train"}, {"dev"}}};
    for (ArticleIndex article = 0; article < 3600; ++article) {
        dataset.articles.push_back(
            {.id = "N" + std::to_string(article),
             .category = words.at(article % 3),
             .title = words.at(article % 7) + " " + words.at(article / 7 % 7) + " " + std::to_string(article),
             .published = Time()});
        auto& impressions = dataset.splits[article < 800 ? 0 : 1].impressions;
        if (article % 8 == 0) {
            const std::string number = std::to_string(article / 8);
            impressions.push_back(
                {number, "U" + number, Time(std::chrono::seconds(article)), {article % 13, article % 17}});
        }
        impressions.back().candidates.push_back(article);
        impressions.back().clicked.push_back(article % 8 == 0 ? 1 : 0);
    }
    return dataset;
}

} // namespace

class LargeLogTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::filesystem::path file_ = folder_.filePath("busy.newsglass").toStdString();

private slots:
    void initTestCase() {
        importDataset(file_, busyDay());
        trainOneEpoch(file_, "cast");
        trainOneEpoch(file_, "nrms");
    }

    void hitsLoadAsTheListScrolls() {
        User user(file_);
        user.type("Search", "e");
        EVENTUALLY(user.sees("The first 200,"));
        QAbstractItemView& hits = user.list("Matching impressions");
        QTest::keyClick(&hits, Qt::Key_End);
        EVENTUALLY(user.sees("The first 400,"));
        hits.scrollToBottom();
        EVENTUALLY(user.sees("450 matches"));
        QCOMPARE(hits.model()->rowCount(), 450);
    }

    void theWindowNoticesAnErasureByAnotherProgram() {
        User user(file_);
        user.click("Data");
        EVENTUALLY(user.sees("450 readers"));
        eraseReader(file_, "U3");
        EVENTUALLY(user.sees("449 readers") && !user.sees("450 readers"));
        user.click("OK");

        user.click("Explore");
    }

    void theCatalogueSaysWhichRanksComeFromAShortlist() {
        User user(file_);
        user.click("Explore");
        EVENTUALLY(user.seesPicture());
        QVERIFY(!user.sees("shortlist"));
        user.chooseSegment("What is ranked", 1);
        EVENTUALLY(user.sees("CAST: top 100 from a shortlist"));
        const auto said = [&ranking = *user.list("Ranking").model()](int row, int column) {
            return ranking.index(row, column).data(Qt::AccessibleTextRole).toString();
        };
        QVERIFY2(said(0, 1).contains("; from a shortlist of 3,0"), qPrintable(said(0, 1)));
        QVERIFY2(said(3000, 1).contains("estimate"), qPrintable(said(3000, 1)));
        EVENTUALLY(said(3000, 6).contains(" under NRMS") && said(3000, 6).contains("of 3,59"));
        QVERIFY(!said(3000, 6).contains("shortlist"));
    }
};

NEWSGLASS_SUITE(LargeLogTest);

} // namespace newsglass::test

#include "large_log_test.moc"
