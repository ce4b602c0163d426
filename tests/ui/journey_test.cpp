#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"

#include "ui/screens/train/run_table.h"
#include <QSettings>

namespace newsglass::test {

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromAnEmptyWorkspaceToEachPicture() {
        const TinyLog log;
        User user(log.path("new.newsglass"));
        EVENTUALLY(user.sees("This workspace has no data yet"));
        user.type("Click log", QString::fromStdString(log.folder()));
        user.click("Import");
        EVENTUALLY(user.sees("94 impressions by 14 readers"));
        QVERIFY(!user.sees("Synthetic data"));

        user.click("Train models");
        user.choose("Model", "Every model");
        user.type("epochs", "1");
        user.click("Train every model");
        EVENTUALLY(user.column("Runs", ui::RunTable::State).count("Finished") == 6);
        EVENTUALLY(user.sees("No jobs running"));

        user.press(Qt::CTRL | Qt::Key_1);
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Candidate N1: " + awkwardHeadline));
        QSet<QString> sentences;
        for (const QString model : {"CAST", "DeepVT", "DIGAT", "FUM", "GAZRec"}) {
            user.openTab(model);
            EVENTUALLY(!user.view()->isLoading());
            QVERIFY2(user.seesPicture(), qPrintable(user.view()->sentence()));
            QVERIFY(user.sees(model + " quick, run"));
            QVERIFY(user.sees("candidates, by " + model));
            QVERIFY(!user.view()->howToRead().isEmpty());
            sentences.insert(user.view()->sentence());
        }
        QCOMPARE(sentences.size(), 5);
        for (int model = 1; model <= 6; ++model) {
            EVENTUALLY(user.column("Ranking", model).count("1") == 1);
        }
    }

    void theFirstStartBuildsAndTrainsTheDemo() {
        QSettings().clear();
        {
            User user({});
            EVENTUALLY(user.sees("Synthetic data"));
            EVENTUALLY(user.selection().contains("Candidate"));
            EVENTUALLY(user.sees(", epoch ") && user.sees("5 waiting"));
        }
        User user({});
        user.click("Train");
        // Six rows: what was begun is resumed, not started afresh.
        EVENTUALLY(user.sees("is in epoch") && user.column("Runs").size() == 6);
        QCOMPARE(user.column("Runs", ui::RunTable::Model).front(), "CAST");
        QVERIFY(!user.column("Runs", ui::RunTable::State).contains("Stopped"));
        user.click("Cancel");
        EVENTUALLY(user.sees("No jobs running"));
    }
};

NEWSGLASS_SUITE(JourneyTest);

} // namespace newsglass::test

#include "journey_test.moc"
