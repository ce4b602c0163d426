#include "support/suite.h"
#include "ui/screens/train/run_table.h"
#include "user.h"

#include <QComboBox>
#include <QTemporaryDir>

#include <fstream>

namespace newsglass::test {

class WeeklyTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Twenty impressions a day. Categories are the codes 140 to 142, and each reader keeps to one.
    QString exportOf(int firstDay, int lastDay) const {
        const std::filesystem::path folder = folder_.filePath(QString("days-%1").arg(firstDay)).toStdString();
        std::filesystem::create_directories(folder);
        std::ofstream articles(folder / "articles.csv");
        articles << "id,category,title\n";
        for (int article = 0; article < 60; ++article) {
            articles << 'A' << article << ',' << 140 + article % 3 << ",The "
                     << std::array{"keeper", "raid", "soup"}.at(article % 3) << " of week " << article << '\n';
        }
        std::ofstream log(folder / "log.csv");
        log << "impression_id,user_id,time,article_id,clicked\n";
        for (int number = 20 * firstDay; number < 20 * (lastDay + 1); ++number) {
            for (int topic = 0; topic < 3; ++topic) {
                log << number % 20 << ",U" << number % 9 << ",2026-03-0" << number / 20 << " 08:" << 10 + number % 20
                    << ",A" << 3 * (number % 20) + topic << ',' << (topic == number % 3 ? 1 : 0) << '\n';
            }
        }
        return QString::fromStdString(folder);
    }

    static void trainNrms(User& user, const QStringList& states) {
        user.choose("Model", "NRMS");
        user.type("epochs", "1");
        user.click("Train NRMS");
        EVENTUALLY(user.find("Runs") && user.column("Runs", ui::RunTable::State) == states);
    }

    static QString chosenIn(User& user, const QString& box) {
        return dynamic_cast<QComboBox&>(user.await(box)).currentText();
    }

private slots:
    void importNameTrainAddRetrainAndCompare() {
        User user(folder_.filePath("news.newsglass").toStdString());
        user.type("Click log", exportOf(1, 4));
        user.click("Import");
        user.click("Name…");
        user.type("Name of 140", "Sport");
        user.type("Name of 141", "Sport");
        user.click("Save the names");
        EVENTUALLY(user.sees("would be called"));
        user.type("Name of 141", "Crime & <b>law</b>");
        user.type("Name of 142", "Food");
        user.click("Save the names");
        EVENTUALLY(std::ranges::any_of(user.window().findChildren<QWidget*>(), [](const QWidget* widget) {
            return widget->accessibleDescription().contains("Crime & <b>law</b> 20");
        }));

        user.click("Train");
        QCOMPARE(chosenIn(user, "Test on"), "dev");
        trainNrms(user, {"Finished"});
        user.click("Rename…");
        user.type("Name", "First days");
        user.click("OK");
        EVENTUALLY(user.sees("NRMS “First days”, run 1 (quick, epochs=1) reached an AUC"));

        user.click("Data");
        user.type("Click log", exportOf(4, 6));
        user.click("Add to this one");
        EVENTUALLY(user.sees("40 impressions, as the split 2026-03-05. 20 impressions were already stored."));
        EVENTUALLY(user.sees("120 impressions"));

        user.click("Train");
        QCOMPARE(chosenIn(user, "Test on"), "2026-03-05");
        QVERIFY(user.sees("train + dev"));
        trainNrms(user, {"Finished", "Finished"});
        QCOMPARE(user.column("Runs", ui::RunTable::TestOn), QStringList({"dev", "2026-03-05"}));
        user.click("Open in Explore");
        EVENTUALLY(user.sees("Used in training"));
        QVERIFY(user.selection().contains(QRegularExpression("Sport|Crime|Food")));
        user.pickFromMenu("Run", "run 1");
        EVENTUALLY(!user.sees("Used in training"));

        user.click("Overview");
        EVENTUALLY(user.sees("16 dev impressions") && user.sees("used in training: 1 run"));
        user.choose("Against", "NRMS quick, run 2 (epochs=1, trained on train + dev)");
        EVENTUALLY(user.sees("40 2026-03-05 impressions") && user.sees("Paired difference"));
        QVERIFY(!user.sees("used in training"));
    }
};

NEWSGLASS_SUITE(WeeklyTest);

} // namespace newsglass::test

#include "weekly_test.moc"
