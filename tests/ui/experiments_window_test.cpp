#include "click_spot.h"
#include "core/analysis/ablation.h"
#include "core/train/training.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/views/shared/quantity.h"
#include "user.h"
#include "viz/canvas/text.h"
#include "viz/charts/figure_table.h"
#include "viz/charts/heat_map.h"
#include "viz/graph/flow_chart.h"
#include "viz/widgets/label.h"

#include <QMenu>
#include <QPushButton>
#include <QSlider>

#include <fstream>

namespace newsglass::test {

/// Flow, Patch, Worth, a tab's verdict, the replay of a training and a panel for a paper, in the real window.
class ExperimentsWindowTest : public QObject {
    Q_OBJECT

    enum Page { Pass, Flow, Patch, Worth };

    TinyLog log_;
    std::optional<Workspace> workspace_;
    std::optional<TrainedRecommender> cast_;

    std::filesystem::path fresh() const {
        auto file = log_.path(QString("%1.newsglass").arg(QTest::currentTestFunction()));
        workspace_->copyTo(file);
        return file;
    }

    Case logged() const { return workspace_->caseOf(workspace_->impression("dev", "1")); }
    double advantageOf(const Case& scored) { return Question{scored}.advantageIn(cast_->score(scored)); }

    /// The AUC without CAST's context words, less that with them.
    double worthOfContext() {
        const Ablation idea = ablationOf(modelInfo("cast").ideas.front(), "cast");
        Ablator ablator(*workspace_, cast_->run(), "dev");
        ablator.forgoStore();
        return ablator.measure(*workspace_, *cast_, idea, {}).change.mean;
    }

    static void open(User& user, const QString& tab) {
        user.goTo("R&D");
        user.openTab(tab);
        EVENTUALLY(user.selection().contains(awkwardHeadline) && user.seesPicture());
    }

private slots:
    void initTestCase() {
        {
            // Enough readers for a verdict.
            std::ofstream dev(log_.folder() / "dev/behaviors.tsv", std::ios::app);
            for (int reader = 20; reader < 50; ++reader) {
                dev << reader << "\tV" << reader << "\t11/15/2019 10:" << reader << ":00 AM\tN" << 7 + reader % 3
                    << " N" << 10 + reader % 5 << "\tN" << 16 + reader % 3 << "-1 N20-0 N21-0 N22-0\n";
            }
        }
        workspace_ = Workspace::open(log_.workspace("trained"));
        auto training = Training::start(
            *workspace_,
            {.model = "cast",
             .overrides = {{"epochs", "2"}, {"word_start", "0"}, {"batch", "8"}, {"learning_rate", "0.01"}},
             .keepsEpochs = true},
            {});
        while (training.advance()) {
        }
        cast_ = TrainedRecommender::load(*workspace_, training.run());
    }

    void aPickedPartOfTheFlowShowsTheRealChangeBesideThePredicted() {
        User user(fresh());
        open(user, "Internals");
        user.chooseSegment("Page", Flow);
        auto& chart = dynamic_cast<viz::FlowChart&>(user.await("Flow"));
        const auto& nodes = chart.data().nodes;
        const auto click = std::ranges::find_if(nodes, [](const auto& node) { return !node.key.isEmpty(); });
        QVERIFY(click != nodes.end());
        const std::string id = click->key.toStdString();
        Case without = logged();
        std::erase_if(without.history, [&](const ArticleRef& article) { return article->id == id; });
        const QString changes = "predicted " + ui::amountText(-click->value) + ", really " +
                                ui::amountText(advantageOf(without) - advantageOf(logged()));
        clickSpot(chart, static_cast<int>(click - nodes.begin()));
        EVENTUALLY(user.sees("is re-routing"));
        QVERIFY2(user.sees(changes),
                 qPrintable(changes + " / " + user.window().findChild<viz::Label*>("trial")->text()));
        QVERIFY(!user.sees("Edited"));

        user.click("Keep it out");
        EVENTUALLY(user.sees("Edited") && user.sees("Pick a word, a click or a head"));
        QCOMPARE(std::ranges::count(nodes, viz::fromUtf8(id), &viz::FlowChart::Node::key), 0);
    }

    void patchingOffersAnEditAndRestoresIt() {
        User user(fresh());
        open(user, "Internals");
        user.chooseSegment("Page", Patch);
        user.click("Replace a click");
        const auto& map = dynamic_cast<viz::HeatMap&>(user.await("Share of the gap restored"));
        QVERIFY(user.sees("Edited") && user.view()->sentence().contains("of what the edit changed"));
        // Some tap carries the whole signal.
        QVERIFY(
            std::ranges::any_of(map.numbers(), [](const viz::Datum& each) { return std::abs(each.value - 1) < 1e-2; }));

        user.clickRow("History", 1);
        QTest::keyClick(&user.list("History"), Qt::Key_Space);
        EVENTUALLY(user.view()->sentence() == "The edits have changed the number of clicks.");
    }

    void worthMeasuresEveryPart() {
        User user(fresh());
        open(user, "Internals");
        user.chooseSegment("Page", Worth);
        EVENTUALLY(user.sees("heads clearly help"));
        const auto& rows = dynamic_cast<viz::FigureTable&>(user.await("The run without each part")).data().rows;
        QCOMPARE(rows.size(), ablationsOf(*cast_).size() + 2);
        QCOMPARE(rows[1].label, "The context words");
        QCOMPARE_LT(std::abs(rows[1].cells.at(1).value - worthOfContext()), 1e-6);
    }

    void aTabCarriesItsVerdict() {
        User user(fresh());
        open(user, "CAST");
        EVENTUALLY(user.sees("On this data"));
        QVERIFY(
            user.sees("taking out the context words changes AUC by " + viz::signedNumber(worthOfContext(), 3) + " ± "));
    }

    void theSliderReplaysThePictureThroughTraining() {
        User user(fresh());
        open(user, "CAST");
        const QStringList best = numbersIn(*user.view());
        auto& slider = dynamic_cast<QSlider&>(user.await("Epoch"));
        QCOMPARE(slider.value(), cast_->run().bestEpoch);
        QCOMPARE(slider.maximum(), 2);

        QTest::keyClick(&slider, Qt::Key_Home);
        EVENTUALLY(user.sees("The untrained start") && user.sees("Intervened") && user.seesPicture());
        const std::vector<float> parts =
            cast_->reinitialised(cast_->run().seed).clickContributions(Question{logged()}.compared());
        const auto drawn = dynamic_cast<viz::Canvas&>(user.await("The history")).numbers();
        QCOMPARE_LT(std::abs(drawn.at(0).value - parts.back()), 1e-5);
        QVERIFY(numbersIn(*user.view()) != best);

        user.click("Undo");
        EVENTUALLY(!user.sees("Intervened") && user.seesPicture());
        QCOMPARE(slider.value(), cast_->run().bestEpoch);
        QCOMPARE(numbersIn(*user.view()), best);
    }

    void onePanelIsExportedAndLeftAsItWas() {
        User user(fresh());
        open(user, "CAST");
        EVENTUALLY(user.sees("On this data"));
        // The verdict may take a second line, and each layout above it learns of that in turn.
        for (const QWidget* level = user.view(); level != nullptr; level = level->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        QWidget& history = user.await("The history");
        const QImage before = history.parentWidget()->grab().toImage();
        auto* panels = dynamic_cast<QPushButton&>(user.await("Export")).menu()->findChild<QMenu*>();
        QCOMPARE(panels->title(), "One panel, for a paper");
        emit panels->aboutToShow();
        const QList<QAction*> actions = panels->actions();
        const auto action = std::ranges::find(actions, "The history, column…", &QAction::text);
        QVERIFY(action != actions.end());
        (*action)->trigger();
        const auto file = log_.path("panel.pdf");
        user.answerFileDialog(file);
        EVENTUALLY(std::filesystem::exists(file));
        const QString text = pdfText(QString::fromStdString(file)).simplified();
        QVERIFY2(text.contains(viz::fromUtf8(logged().history.back()->title)), qPrintable(text));
        QVERIFY(!text.contains("The title, read"));
        QCOMPARE(history.parentWidget()->grab().toImage(), before);
    }
};

NEWSGLASS_SUITE(ExperimentsWindowTest);

} // namespace newsglass::test

#include "experiments_window_test.moc"
