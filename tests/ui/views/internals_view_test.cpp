#include "core/models/nrms/nrms.h"
#include "core/runtime/scan.h"
#include "core/store/workspace.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "ui/tiny_log.h"
#include "ui/user.h"
#include "ui/views/internals/internals_view.h"
#include "ui/views/internals/tap_sheet.h"
#include "viz/charts/multiples.h"
#include "viz/charts/tensor_map.h"

#include <QComboBox>

namespace newsglass::test {
namespace {

const QString danish = "Rødgrød på Ærø 🍓 for the ferry";

/// The view by itself, as the export without a display has it, with a real run behind it.
class InternalsBench {
public:
    InternalsBench(const Workspace& workspace, std::string_view model, std::string_view impression = "1")
        : recommender_(TrainedRecommender::load(workspace, workspace.activeRun(model)->id)),
          worker_(std::make_shared<api::Client>(workspace.file(), "cpu")),
          view({selection, worker_, worker_, worker_}) {
        scored = workspace.caseOf(workspace.impression("dev", impression));
        if (!scored.history.empty()) {
            Article newest = *scored.history.back();
            newest.title = danish.toStdString();
            scored.history.back() = std::make_shared<const Article>(newest);
        }
        trace = recommender_.trace(scored, 0);
        selection.selectImpression(1, scored.candidates[0]->id);
        view.resize(890, 640);
        view.show();
        view.present({.scored = scored, .run = recommender_.run(), .marks = std::make_shared<viz::CategoryMarks>()});
        EVENTUALLY(worker_.isIdle());
        QCoreApplication::processEvents();
    }

    void showTap(const std::string& name) { view.choose({{"tap", QString::fromStdString(name)}}); }

    viz::TensorMap& head() const { return *view.findChild<viz::TensorMap*>(); }
    viz::Multiples& multiples() const { return *view.findChild<viz::Multiples*>(); }

    /// The word, else the part's name, else the headline; in lower case.
    QString textOf(const Item& item) const {
        if (item.word >= 0) {
            return QString::fromStdString(trace.articles[item.article].tokens[item.field][item.word].word);
        }
        const bool named = item.article < 0 || !item.name.empty();
        return QString::fromStdString(named ? item.name : trace.articles[item.article].article->title)
            .section(", ", named ? -1 : 0)
            .toLower();
    }

private:
    TrainedRecommender recommender_;
    ui::Worker worker_;

public:
    ui::Selection selection;
    ui::InternalsView view;
    Case scored;
    Trace trace;
};

/// Whether the recording holds this number of its first head, between the things that it is drawn under.
bool isRecorded(const InternalsBench& bench, const Recording& recording, const viz::Datum& datum) {
    const QString words = (datum.row + '\n' + datum.column).toLower();
    for (int row = 0; row < std::ssize(recording.rows); ++row) {
        if (!words.contains(bench.textOf(recording.rows[row]))) {
            continue;
        }
        if (recording.tap->kind != TapKind::Attention) {
            if (recording.at(row)[datum.column.section(' ', -1).toInt() - 1] == datum.value) {
                return true;
            }
            continue;
        }
        for (int edge = recording.offsets[row]; edge < recording.offsets[row + 1]; ++edge) {
            if (recording.at(edge)[0] == datum.value && words.contains(bench.textOf(recording.member(edge)))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class InternalsViewTest : public QObject {
    Q_OBJECT

    TinyLog log_;
    std::optional<Workspace> workspace_;

    static void addModels() {
        QTest::addColumn<QString>("model");
        for (const ModelInfo* model : allModels()) {
            const std::string key(model->key);
            QTest::newRow(key.c_str()) << QString::fromStdString(key);
        }
    }

private slots:
    void initTestCase() {
        workspace_ = Workspace::open(log_.workspace("all", {"cast", "deepvt", "digat", "fum", "gazrec", "nrms"}));
    }

    void drawsTheRecordedNumbersOfEveryTap_data() { addModels(); }
    void drawsTheRecordedNumbersOfEveryTap() {
        QFETCH(QString, model);
        InternalsBench bench(*workspace_, model.toStdString());
        const viz::CategoryMarks marks;
        for (const Recording& recording : bench.trace.recordings) {
            bench.showTap(recording.name());
            const auto drawn = bench.head().numbers();
            const bool attention = recording.tap->kind == TapKind::Attention;
            if (ui::pagesOf(recording, {bench.trace, marks}).empty()) {
                QCOMPARE(std::ssize(drawn), recording.length() * (attention ? 1 : recording.columns));
            } else {
                QVERIFY2(!drawn.empty(), recording.name().c_str());
            }
            for (const viz::Datum& datum : drawn) {
                QVERIFY2(isRecorded(bench, recording, datum),
                         qPrintable(QString::fromStdString(recording.name()) + ": " + datum.row + ", " + datum.column));
            }
        }
    }

    void saysWhyATapIsEmptyWithoutClicks_data() { addModels(); }
    void saysWhyATapIsEmptyWithoutClicks() {
        QFETCH(QString, model);
        InternalsBench bench(*workspace_, model.toStdString(), "2");
        for (const Recording& recording : bench.trace.recordings) {
            bench.showTap(recording.name());
            QVERIFY(!bench.view.grab().isNull());
            QCOMPARE(bench.head().spotCount() == 0, bench.view.sentence().contains("is empty"));
        }
        QVERIFY(bench.head().emptyText().contains("add a click"));
    }

    void eachHeadHasItsOwnNumbersUnderTheSelectedClicksWords() {
        InternalsBench bench(*workspace_, "nrms");
        bench.selection.selectClick(bench.scored.history.back()->id);
        QCOMPARE(bench.view.findChild<QComboBox*>()->currentText(), danish);
        const Recording& recorded = bench.trace[nrms::titleAttention];
        const auto first = static_cast<int>(
            std::ranges::find(recorded.rows, bench.trace.histories[0].back(), &Item::article) - recorded.rows.begin());
        const Scan scan = scanTrace(bench.trace, modelInfo("nrms").checks);
        const auto all = bench.multiples().numbers();
        QCOMPARE(bench.multiples().spotCount(), recorded.columns);

        for (int head = 0; head < recorded.columns; ++head) {
            const QString name = "Head " + QString::number(head + 1);
            const auto valueAt = [&](const QString& row, const QString& column) {
                const auto found = std::ranges::find_if(
                    all, [&](const viz::Datum& each) { return each.row == row && each.column == column; });
                return found == all.end() ? -1 : found->value;
            };
            const double expected = recorded.at(recorded.offsets[first] + 2)[head];
            QCOMPARE(valueAt("Rødgrød", name + ": Ærø"), expected);
            QCOMPARE(valueAt(name, "Entropy"), scan.find(recorded.tap->name, -1, head)->entropy);

            clickSpot(bench.multiples(), head);
            const viz::Datum drawn = bench.head().numbers().at(2);
            QCOMPARE(drawn.row + ' ' + drawn.column, "Rødgrød Ærø");
            QCOMPARE(drawn.value, expected);
            QVERIFY(bench.view.sentence().startsWith(name + " of NRMS’s title attention"));
        }
    }

    void headlinesStayAsTheyAreTheCandidateFirst() {
        InternalsBench bench(*workspace_, "nrms");
        bench.showTap("title_pool");
        QCOMPARE(bench.head().matrix().rows.at(0).whole, awkwardHeadline);
        QCOMPARE(bench.head().matrix().rows.at(1).whole, danish);
        QVERIFY(bench.head().describe(0).contains(awkwardHeadline + " (the candidate)"));

        bench.showTap("click_pool");
        const viz::Datum newest = bench.head().numbers().front();
        QCOMPARE(newest.row, danish);
        QCOMPARE(newest.value, static_cast<double>(bench.trace[nrms::clickPool].values.back()));
    }

    void hoveringAndPickingReachTheSelection() {
        InternalsBench bench(*workspace_, "nrms");
        const std::string newest = bench.scored.history.back()->id;
        bench.showTap("title_pool");
        const auto drawn = bench.head().numbers();
        const auto spot =
            static_cast<int>(std::ranges::find(drawn, QString("Ærø"), &viz::Datum::column) - drawn.begin());
        QCoreApplication::processEvents();
        QTest::mouseMove(&bench.head(), bench.head().spotBox(spot).center().toPoint());
        QTRY_COMPARE(bench.selection.hoveredWord(), "ærø");
        QCOMPARE(bench.selection.hovered(), newest);

        clickSpot(bench.head(), spot);
        QCOMPARE(bench.selection.click(), newest);
        QVERIFY(bench.selection.word() == ui::SelectedWord({newest, Field::Title, 2, "Ærø"}));
        bench.selection.goBack();
        QVERIFY(bench.selection.click().empty() && !bench.selection.word());

        bench.showTap("click_attention");
        const QImage plain = bench.head().grab().toImage();
        bench.selection.hover(bench.scored.history.front()->id);
        QVERIFY(bench.head().grab().toImage() != plain);
    }

    void aDifferencePairsCellsByWhatTheyStandFor() {
        InternalsBench bench(*workspace_, "nrms");
        // As a run with a shorter window would read it.
        Case shorter = bench.scored;
        shorter.history.erase(shorter.history.begin(), shorter.history.end() - 2);
        const Trace other = TrainedRecommender::load(*workspace_, workspace_->activeRun("nrms")->id).trace(shorter, 0);
        const viz::CategoryMarks marks;
        const auto [own, theirs] = ui::commonCells(ui::sheetOf(bench.trace[nrms::clickPool], {bench.trace, marks}, {}),
                                                   ui::sheetOf(other[nrms::clickPool], {other, marks}, {}));
        QCOMPARE(own.sources, std::vector<std::size_t>({5, 4}));
        QCOMPARE(theirs.sources, std::vector<std::size_t>({1, 0}));
    }
};

NEWSGLASS_SUITE(InternalsViewTest);

} // namespace newsglass::test

#include "internals_view_test.moc"
