#include "click_spot.h"
#include "core/models/nrms/nrms.h"
#include "core/runtime/trace_file.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/state/open_workspace.h"
#include "user.h"

#include <future>

namespace newsglass::test {

class InternalsTest : public QObject {
    Q_OBJECT

    static constexpr RunId formerRun = 2;
    static constexpr RunId activeRun = 3;

    TinyLog log_;
    std::filesystem::path trained_;

    std::filesystem::path fresh() const {
        auto file = log_.path(QString("%1.newsglass").arg(QTest::currentTestFunction()));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void open(User& user, const QString& model = "NRMS") {
        user.goTo("R&D");
        user.openTab("Internals");
        user.choose("Model to look into", model);
        EVENTUALLY(user.selection().contains(awkwardHeadline) && user.seesPicture() &&
                   user.view()->sentence().contains(model));
    }

    static viz::Canvas& picture(User& user, const QString& name) {
        return dynamic_cast<viz::Canvas&>(user.await(name));
    }

    /// The first spot whose tooltip holds `text`, or -1.
    static int spotWith(viz::Canvas& canvas, const QString& text) {
        for (int spot = 0; spot < canvas.spotCount(); ++spot) {
            if (canvas.describe(spot).contains(text)) {
                return spot;
            }
        }
        return -1;
    }

    static QStringList scores(User& user) {
        const auto& model = *user.list("Ranking").model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            texts << model.index(row, static_cast<int>(allModels().size())).data(Qt::AccessibleTextRole).toString();
        }
        return texts;
    }

    Trace traceOf(RunId id, bool untrained = false) const {
        const auto workspace = Workspace::open(trained_);
        TrainedRecommender recommender = TrainedRecommender::load(workspace, id);
        if (untrained) {
            recommender = recommender.reinitialised(recommender.run().seed);
        }
        return recommender.trace(workspace.caseOf(workspace.impression("dev", "1")), 0);
    }

    /// The newest click's weight.
    static double newest(const Trace& trace) { return trace[nrms::clickPool].values.back(); }

private slots:
    void initTestCase() {
        trained_ = log_.workspace("trained", {"digat", "nrms"});
        // From the short word vectors of the usual start, so little training leaves every head uniform.
        trainOneEpoch(trained_, "nrms", 2, {{"word_start", "0"}, {"batch", "8"}, {"learning_rate", "0.01"}});
    }

    void aHeadBrokenOnPurposeIsFlaggedAndTheFindingLeadsToIt() {
        User user(fresh());
        open(user);
        user.chooseSegment("Page", 4);
        EVENTUALLY(user.sees("Over 14 dev impressions"));
        QCOMPARE(spotWith(picture(user, "Findings"), "Title attention, head 2"), -1);

        user.chooseSegment("Page", 0);
        clickSpot(picture(user, "Layers and heads"), 1);
        QVERIFY(!picture(user, "Layers and heads").describe(1).contains("Uniform"));
        user.click("Flatten this head");
        EVENTUALLY(user.sees("is flattened") && user.seesPicture());
        QVERIFY(picture(user, "Layers and heads").describe(1).contains("Uniform. Entropy 1.000"));

        clickSpot(picture(user, "Taps"), 1);
        user.chooseSegment("Page", 4);
        const int finding =
            spotWith(picture(user, "Findings"), "Title attention, head 2\nEntropy 1.000; the threshold is 0.99");
        QVERIFY(finding >= 0 && user.sees("With 1 intervention"));
        clickSpot(picture(user, "Findings"), finding);
        QVERIFY(user.view()->sentence().startsWith("Head 2 of NRMS’s title attention"));
        QVERIFY(user.sees("In the scan: entropy 1.000, uniform"));
    }

    void zeroingAHeadMovesTheRankingAndCanBeUndone() {
        User user(fresh());
        open(user);
        const QStringList before = scores(user);
        user.await("Layers and heads").setFocus(Qt::TabFocusReason);
        QTest::keyClick(&user.await("Layers and heads"), Qt::Key_Right);
        QTest::keyClick(&user.await("Layers and heads"), Qt::Key_Return);
        QTest::keyClick(&user.await("Zero this head"), Qt::Key_Space);
        EVENTUALLY(user.sees("Head 2 of NRMS’s title attention is zeroed") && user.sees("Score "));
        QVERIFY(scores(user) != before);
        QVERIFY(std::ranges::all_of(picture(user, "The head").numbers(),
                                    [](const viz::Datum& each) { return each.value == 0; }));

        user.click("Undo");
        EVENTUALLY(!user.sees("is zeroed") && user.seesPicture());
        QCOMPARE(scores(user), before);
        user.click("Redo");
        EVENTUALLY(user.sees("is zeroed") && user.seesPicture());
        user.click("Zero this head");
        EVENTUALLY(!user.sees("is zeroed") && !user.sees("Intervened"));
    }

    void comparesWithAnotherRunAndWithTheUntrainedStart() {
        User user(fresh());
        open(user);
        clickSpot(picture(user, "Taps"), spotWith(picture(user, "Taps"), "click_pool"));
        const auto first = [&](const QString& name) { return picture(user, name).numbers().front().value; };
        user.choose("Compare with", "Untrained start");
        EVENTUALLY(user.seesPicture() && user.sees("Untrained start · entropy"));
        QCOMPARE(first("The head"), newest(traceOf(activeRun)));
        QCOMPARE(first("The head compared with"), newest(traceOf(activeRun, true)));

        user.choose("Compare with", "NRMS quick, run 2 (epochs=1)");
        user.chooseSegment("Comparison", 1);
        EVENTUALLY(user.seesPicture() && user.sees("This run minus NRMS quick, run 2"));
        QCOMPARE(static_cast<float>(first("The head")),
                 static_cast<float>(newest(traceOf(activeRun)) - newest(traceOf(formerRun))));

        user.choose("Compare with", "No interventions");
        EVENTUALLY(user.sees("is the same on both sides"));
        user.choose("Compare with", "Untrained start");
        user.chooseSegment("Page", 4);
        EVENTUALLY(user.sees("Hollow: Untrained start"));
        QVERIFY(spotWith(picture(user, "Mean entropy of each head"), "Untrained start: Click pool") >= 0);
    }

    void aScanHoldsNothingUpAndCanBeCancelled() {
        User user(fresh());
        open(user, "DIGAT");
        std::promise<void> release;
        user.window().findChild<ui::OpenWorkspace*>()->auditing().add(
            this, {.work = [held = release.get_future().share()](ui::JobContext&) {
                held.wait();
                return ui::Delivery();
            }});
        user.chooseSegment("Page", 4);
        QVERIFY(user.sees("Scanning DIGAT quick, run 1"));
        user.clickRow("Ranking", 4);
        EVENTUALLY(user.seesPicture());
        user.click("Cancel the scan");
        QVERIFY(user.sees("The scan was cancelled.") && user.sees("No jobs running"));

        release.set_value();
        user.click("Scan again");
        viz::Canvas& checks = picture(user, "The model’s own checks");
        clickSpot(checks, spotWith(checks, "Self-loop mass of the reader's graph, layer 2"));
        QVERIFY(user.view()->sentence().contains("layer 2", Qt::CaseInsensitive));
        QCOMPARE(std::ranges::count(ui::choicesOf(user.view()->options()), ui::ViewChoice{"tap", "reader_edges.2"}), 1);
    }

    void theKeyboardGoesThroughTheControlsInTheirOrder() {
        User user(fresh());
        open(user);
        user.await("Model to look into").setFocus();
        for (const char* name : {"Page", "Compare with", "Article", "Taps", "Export tensors", "Layers and heads",
                                 "Zero this head", "Flatten this head", "The head", "The head, columns"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), user.find(name));
        }
    }

    void exportsTheLabelledTensors() {
        User user(fresh());
        open(user);
        user.click("Export tensors");
        const auto file = log_.path("pass.safetensors");
        user.answerFileDialog(file);
        EVENTUALLY(std::filesystem::exists(file));
        QFile written(file);
        QVERIFY(written.open(QIODevice::ReadOnly));
        QVERIFY(readSafetensors(written.readAll().toStdString()) == traceFile(traceOf(activeRun)));
    }

    void anUntrainedModelLeavesTheChooserAndTheTabIsRestored() {
        {
            User user(fresh());
            open(user);
            user.choose("Model to look into", "FUM");
            EVENTUALLY(user.sees("FUM is not trained yet."));
            user.choose("Model to look into", "NRMS");
            user.pickFromMenu("Run", "run 2");
            EVENTUALLY(!user.sees("run 3") && user.seesPicture());
        }
        User user({});
        EVENTUALLY(user.seesPicture());
        QVERIFY(user.view()->sentence().contains("NRMS’s title attention") && user.sees("NRMS quick, run 2"));
    }
};

NEWSGLASS_SUITE(InternalsTest);

} // namespace newsglass::test

#include "internals_test.moc"
