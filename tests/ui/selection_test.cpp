#include "support/suite.h"
#include "ui/state/selection.h"

#include <QSignalSpy>

namespace newsglass::test {

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void backForgetsTheOldestSteps() {
        ui::Selection selection;
        for (ImpressionKey impression = 1; impression <= 600; ++impression) {
            selection.selectImpression(impression);
        }
        while (selection.canGoBack()) {
            selection.goBack();
        }
        QCOMPARE(selection.place().impression, 100);
    }

    void backAndForwardRetraceTheSteps() {
        ui::Selection selection;
        selection.selectImpression(1, "a");
        QVERIFY(!selection.canGoBack());
        selection.selectCandidate("b");
        selection.selectImpression(2);
        selection.goBack();
        QCOMPARE(selection.place(), (ui::Place{1, "b"}));
        selection.goBack();
        QCOMPARE(selection.place(), (ui::Place{1, "a"}));
        selection.goForward();
        QCOMPARE(selection.candidate(), "b");
        selection.selectClick("c");
        QVERIFY(!selection.canGoForward());
    }

    void hoveringAndAmendingAreNoSteps() {
        ui::Selection selection;
        selection.selectImpression(1);
        selection.amend({1, "a"});
        const QSignalSpy changes(&selection, &ui::Selection::changed);
        selection.hover("b");
        selection.selectCandidate("a");
        QVERIFY(changes.isEmpty());
        QVERIFY(!selection.canGoBack());
    }

    void aWordGoesWithItsArticle() {
        ui::Selection selection;
        selection.selectImpression(1, "a");
        selection.selectWord(ui::SelectedWord{.article = "a", .text = "ferry"});
        selection.selectClick("c");
        QVERIFY(selection.word());
        selection.selectCandidate("b");
        QVERIFY(!selection.word());
    }
};

NEWSGLASS_SUITE(SelectionTest);

} // namespace newsglass::test

#include "selection_test.moc"
