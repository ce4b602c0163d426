#include "core/recommend/evaluate.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/explore/ranking_model.h"
#include "ui/screens/train/run_table.h"
#include "user.h"

#include <QHeaderView>
#include <QTreeView>

#include <fstream>

namespace newsglass::test {

class ExchangeWindowTest : public QObject {
    Q_OBJECT

    /// The first run's own dev ranking, or with a `sign` of −1 its reverse.
    std::filesystem::path predictions(const std::filesystem::path& file, float sign) const {
        const Workspace workspace = Workspace::open(file);
        TrainedRecommender run = TrainedRecommender::load(workspace, 1);
        std::ofstream lines(log_.path("prediction.txt"));
        workspace.forEachImpression(devSplit, [&](const StoredImpression& impression) {
            std::vector<float> scores = run.score(workspace.caseOf(impression));
            std::ranges::for_each(scores, [sign](float& score) { score *= sign; });
            lines << predictionLine(impression.id, scores, workspace.articles(impression.candidates)) << '\n';
        });
        return log_.path("prediction.txt");
    }

    static void bringIn(User& user, const std::filesystem::path& file) {
        user.press(Qt::CTRL | Qt::Key_4);
        user.pickFromMenu("Other system", "Predictions for dev");
        user.answerFileDialog(file);
    }

    TinyLog log_;

private slots:
    void weightsGoOutAndComeIn() {
        User user(log_.workspace("weights", {"nrms"}));
        user.click("Train");
        user.click("Export weights…");
        user.answerFileDialog(log_.path("nrms.safetensors"));
        EVENTUALLY(user.sees("Wrote NRMS quick, run 1 (epochs=1) to nrms.safetensors."));

        user.click("Import weights…");
        user.answerFileDialog(log_.folder() / "dev" / "news.tsv");
        EVENTUALLY(user.sees("This is not a safetensors file."));

        user.click("Import weights…");
        user.answerFileDialog(log_.path("nrms.safetensors"));
        EVENTUALLY(user.sees("NRMS quick, run 2 (imported, epochs=1) reached an AUC") &&
                   user.sees("Its weights were imported"));
        QVERIFY(!user.sees("This is not a safetensors file."));
        QCOMPARE(user.column("Runs", ui::RunTable::State), (QStringList{"Finished", "Imported"}));
        QCOMPARE(user.column("Runs", ui::RunTable::Auc).front(), user.column("Runs", ui::RunTable::Auc).back());
    }

    void anotherSystemGetsAColumnAndAWarning() {
        const auto file = log_.workspace("other", {"nrms"});
        const int other = 1 + static_cast<int>(modelKeys({}).size());
        User user(file);
        user.goTo("R&D");
        auto& ranking = dynamic_cast<QTreeView&>(user.list("Ranking"));
        QVERIFY(ranking.isColumnHidden(other));

        bringIn(user, predictions(file, -1));
        EVENTUALLY(user.column("Runs", ui::RunTable::Agreement) == QStringList{"−1.00"});
        QVERIFY(user.sees("Other system: prediction.txt.\nOn dev: AUC"));
        user.press(Qt::CTRL | Qt::Key_1);
        EVENTUALLY(user.column("Ranking", other) == (QStringList{"5", "4", "3", "2", "1"}));
        QVERIFY(!ranking.isColumnHidden(other));
        EVENTUALLY(user.sees("NRMS agrees little with prediction.txt (Kendall’s τ −1.00"));

        QHeaderView& header = *ranking.header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(other) + header.sectionSize(other) / 2, header.height() / 2});
        QCOMPARE(user.column("Ranking", other), (QStringList{"1", "2", "3", "4", "5"}));

        bringIn(user, predictions(file, 1));
        EVENTUALLY(user.sees("This drops the ranking that is there now, prediction.txt"));
        user.click("Drop it");
        EVENTUALLY(user.column("Runs", ui::RunTable::Agreement) == QStringList{"1.00"});
        user.press(Qt::CTRL | Qt::Key_1);
        EVENTUALLY(user.seesPicture() && !user.sees("agrees little"));

        user.press(Qt::CTRL | Qt::Key_4);
        user.pickFromMenu("Other system", "Remove");
        user.click("Drop it");
        EVENTUALLY(ranking.isColumnHidden(other));
    }
};

} // namespace newsglass::test

NEWSGLASS_SUITE(newsglass::test::ExchangeWindowTest);
#include "exchange_window_test.moc"
