#include "support/suite.h"
#include "tiny_log.h"
#include "ui/train/run_table.h"
#include "user.h"

namespace newsglass::test {

class TrainTest : public QObject {
    Q_OBJECT

    /// A run that does not end by itself.
    static void trainAtLength(User& user) {
        user.click("Train");
        user.choose("Model", "NRMS");
        user.type("epochs", "1000");
        user.type("patience", "1000");
        user.click("Train NRMS");
        EVENTUALLY(epochs(user) > 0);
    }

    static int epochs(User& user) { return user.column("Runs", ui::RunTable::Epochs).value(0).toInt(); }
    static QStringList states(User& user) { return user.column("Runs", ui::RunTable::State); }

    TinyLog log_;

private slots:
    void stopsAndResumes() {
        User user(log_.workspace("stop"));
        trainAtLength(user);
        EVENTUALLY(user.sees("samples a second") && user.sees("Training NRMS, epoch"));
        user.click("Stop");
        EVENTUALLY(user.sees("NRMS quick, run 1 was stopped after"));
        QVERIFY(user.sees("No jobs running"));
        QCOMPARE(states(user), QStringList{"Stopped"});
        QVERIFY(user.sees("Loss") && user.sees("Validation AUC"));
        QVERIFY(user.column("Runs", ui::RunTable::Changes).front().contains("epochs=1000"));

        const int before = epochs(user);
        user.click("Resume");
        EVENTUALLY(epochs(user) > before);
        QCOMPARE(states(user), QStringList{"Training"});
    }

    void closingStopsTraining() {
        const auto file = log_.workspace("close");
        {
            User user(file);
            trainAtLength(user);
        }
        QCOMPARE(Workspace::open(file).runs().at(0).state, RunState::Stopped);
    }

    void aQueuedRunStartsWhenTheFormerStops() {
        User user(log_.workspace("queue"));
        trainAtLength(user);
        user.type("epochs", "1");
        user.click("Queue NRMS");
        QCOMPARE(states(user), QStringList({"Training", "Queued"}));
        user.click("Stop");
        EVENTUALLY(states(user) == QStringList({"Stopped", "Finished"}));

        EVENTUALLY(user.column("Runs", ui::RunTable::Active) == QStringList({"", "✓"}));
        user.clickRow("Runs", 0);
        user.click("Make active");
        EVENTUALLY(user.column("Runs", ui::RunTable::Active) == QStringList({"✓", ""}));
    }

    void refusesABadSetting() {
        User user(log_.workspace("bad"));
        user.click("Train");
        user.type("epochs", "many");
        user.click("Train CAST");
        QVERIFY(user.sees("many"));
        QVERIFY(user.sees("No model is trained yet"));
    }
};

NEWSGLASS_SUITE(TrainTest);

} // namespace newsglass::test

#include "train_test.moc"
