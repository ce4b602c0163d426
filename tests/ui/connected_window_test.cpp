#include "core/recommend/connected/connected.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/audit/verdict_list.h"
#include "ui/screens/explore/ranking_model.h"
#include "user.h"

#include <QTreeView>

#include <fstream>

namespace newsglass::test {

class ConnectedWindowTest : public QObject {
    Q_OBJECT

    TinyLog log_;
    QTemporaryDir folder_;

    std::filesystem::path mark() const { return folder_.filePath("started").toStdString(); }

    /// Writes a model that leaves a mark when it is started, and returns its FILE:FUNCTION.
    std::string model(const std::string& result) const {
        const std::string file = folder_.filePath("my.py").toStdString();
        std::ofstream(file) << "open('" << mark().string() << "', 'w')\n"
                            << "def score(request):\n"
                               "    liked = [a.category for a in request.history]\n"
                               "    scores = [liked.count(c.category) for c in request.candidates]\n"
                               "    return "
                            << result << '\n';
        return file + ":score";
    }

    /// A workspace with no run, and a model that is connected but not started.
    std::filesystem::path connectedWorkspace(const QString& name, const std::string& result) {
        auto file = log_.workspace(name, {});
        connected::stop(
            connected::connect(Workspace::open(file), "mine", connected::completed({.target = model(result)}), {}));
        std::filesystem::remove(mark());
        return file;
    }

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", folder_.path().toUtf8()); }

    void aFunctionIsConnectedExplainedEditedAndAudited() {
        User user(log_.workspace("connecting", {"nrms"}));
        user.click("Train");
        user.pickFromMenu("Your model", "Connect");
        user.type("Where", QString::fromStdString(model("scores")));
        QVERIFY(user.sees("Readers’ ids, clicks") && !std::filesystem::exists(mark()));
        user.click("Connect and check");
        EVENTUALLY(user.sees("no check failed"));
        user.click("Explore it");
        EVENTUALLY(user.view() && user.view()->sentence().contains("by mine"));
        user.awaitPicture();
        const int column = 1 + static_cast<int>(allModels().size());
        const auto& ranking = dynamic_cast<QTreeView&>(user.list("Ranking"));
        QCOMPARE(ranking.model()->headerData(column, Qt::Horizontal).toString(), "mine");
        QVERIFY(!ranking.isColumnHidden(column) && user.column("Ranking", column).first() == "1");
        const QStringList before = numbersIn(*user.view());
        user.leaveOutAClick();
        user.awaitPicture();
        QVERIFY(numbersIn(*user.view()) != before);

        user.openTab("Internals");
        EVENTUALLY(user.view()->sentence().contains("no internals"));
        user.click("Audit");
        user.click("Audit NRMS");
        user.click("Run the audit");
        const auto& verdicts = dynamic_cast<ui::VerdictList&>(user.await("Verdicts"));
        EVENTUALLY(verdicts.rows().back().isVerdict);
        QCOMPARE(verdicts.rows().back().model, "mine");
        user.click("Overview");
        EVENTUALLY(user.sees("mine (connected)"));

        user.click("Train");
        user.pickFromMenu("Your model", "Remove mine");
        user.click("Remove it");
        user.click("Explore");
        EVENTUALLY(ranking.model()->headerData(column, Qt::Horizontal).toString() == "Baseline");
    }

    void nothingIsStartedBeforeTheUserHasSeenWhereTheDataGoes() {
        const auto file = connectedWorkspace("resting", "scores");
        for (int opening = 0; opening < 2; ++opening) {
            std::filesystem::remove(mark());
            User user(file);
            user.await("Start mine");
            QVERIFY(user.view()->sentence().contains("my.py:score") && !std::filesystem::exists(mark()));
            user.click("Start mine");
            user.awaitPicture();
            QVERIFY(user.view()->sentence().contains("by mine"));
        }
    }

    void itsVectorsAreMapped() {
        User user(connectedWorkspace(
            "mapped", "{'scores': scores, 'vectors': [[len(a.title), len(a.category), int(a.id[1:]) % 7] "
                      "for a in request.history + request.candidates]}"));
        user.click("Start mine");
        user.openTab("Internals");
        user.awaitPicture();
        user.chooseSegment("Page", 5);
        EVENTUALLY(user.view()->sentence().startsWith("To mine, the click most like this article"));
    }

    void aFailureIsShownWithTheModelsOwnWords() {
        User user(connectedWorkspace("failing", "scores"));
        model("scores[99]");
        user.click("Start mine");
        EVENTUALLY(user.view()->sentence().contains("IndexError"));
        model("scores");
        user.click("Try again");
        user.awaitPicture();
    }
};

NEWSGLASS_SUITE(ConnectedWindowTest);

} // namespace newsglass::test

#include "connected_window_test.moc"
