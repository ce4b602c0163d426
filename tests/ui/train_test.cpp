#include "core/store/run_store.h"
#include "core/values/health.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/train/run_table.h"
#include "user.h"
#include "viz/canvas/canvas.h"
#include "viz/charts/figure_table.h"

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

    /// The value of one line of a health plot at one epoch.
    static std::optional<double> plotted(User& user, const QString& plot, const QString& line, int epoch) {
        for (const viz::Datum& datum : dynamic_cast<viz::Canvas&>(user.await(plot)).numbers()) {
            if (datum.row == line && datum.column == QString("Epoch %1").arg(epoch)) {
                return datum.value;
            }
        }
        return std::nullopt;
    }

    TinyLog log_;

private slots:
    void stopsAndResumes() {
        User user(log_.workspace("stop"));
        trainAtLength(user);
        EVENTUALLY(user.sees("samples a second") && user.sees("Training NRMS, epoch"));
        user.click("Stop");
        EVENTUALLY(user.sees("NRMS quick, run 1 (epochs=1000, patience=1000) was stopped after"));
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

    void plotsTheHealthOfAFinishedRun() {
        const auto file = log_.workspace("health", {"digat"});
        const std::vector<EpochHealth> health = store::healthOf(Workspace::open(file), 1);
        User user(file);
        user.click("Train");
        user.chooseSegment("Plots", 1);
        user.choose("Tap", "Reader edges");
        user.choose("Check", "Gate saturation");
        for (const auto& [epoch, scan, gradients] : health) {
            QCOMPARE(plotted(user, "Head entropy", "Reader edges, layer 1", epoch),
                     scan.find("reader_edges", 1, 0)->entropy);
            QCOMPARE(plotted(user, "The model’s own checks", "Gate saturation, layer 0", epoch),
                     std::ranges::find(scan.readings, "gate_saturation", &Reading::check)->value);
            QCOMPARE(plotted(user, "Flagged heads", "Uniform", epoch),
                     std::ranges::count(scan.findings(), Flaw::Uniform, &Finding::flaw));
        }
        QVERIFY(!plotted(user, "Head entropy", "Title pool", 1));
        QCOMPARE(plotted(user, "Gradient norms", "Title", 1),
                 std::ranges::find(health.at(1).gradients, "title", &GradientNorm::part)->norm);
    }

    void plotsHealthWhileTraining() {
        User user(log_.workspace("live"));
        trainAtLength(user);
        user.chooseSegment("Plots", 1);
        const int later = epochs(user) + 3;
        EVENTUALLY(plotted(user, "Head entropy", "Click pool", later).has_value());
        QCOMPARE(states(user), QStringList{"Training"});
        QVERIFY(!user.find("Check"));
    }

    void aSweepIsTrainedAndGroupedBySettings() {
        const auto file = log_.workspace("sweep");
        User user(file);
        user.click("Train");
        user.choose("Model", "NRMS");
        user.type("epochs", "1");
        user.type("Number of seeds", "2");
        user.type("Sweep", "heads=1,zebra");
        user.click("Train NRMS");
        QVERIFY(user.sees("zebra") && user.sees("No model is trained yet"));
        user.type("Sweep", "heads = 1, 2");
        user.click("Train NRMS");
        EVENTUALLY(states(user) == QStringList(4, "Finished"));

        user.chooseSegment("List", 1);
        const auto& rows = dynamic_cast<viz::FigureTable&>(user.await("Runs by settings")).data().rows;
        QCOMPARE(rows.size(), 2U);
        QCOMPARE_GE(rows[0].cells.at(1).value, rows[1].cells.at(1).value);
        std::map<QString, double> means;
        for (const Run& run : Workspace::open(file).runs()) {
            const Override& heads = *std::ranges::find(run.settings, "heads", &Override::key);
            means[QString::fromStdString(heads.value)] += run.test.value().auc / 2;
        }
        for (const auto& row : rows) {
            QCOMPARE(row.cells[0].text, "2");
            QCOMPARE(row.cells.at(2).value, means.at(row.detail.contains("heads=1") ? "1" : "2"));
        }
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
