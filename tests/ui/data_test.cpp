#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

#include <fstream>

namespace newsglass::test {

class DataTest : public QObject {
    Q_OBJECT

private slots:
    void aMalformedRowIsNamedAndNothingIsImported() {
        const TinyLog log;
        std::ofstream(log.folder() / "dev/behaviors.tsv") << "1\tU1\t<i>never</i>\tN1\tN2-1 N3-0\n";
        User user(log.path("new.newsglass"));
        user.click("Import");
        QVERIFY(user.sees("Choose a MIND folder first."));
        user.type("MIND folder", QString::fromStdString(log.folder()));
        user.click("Import");
        EVENTUALLY(user.sees("Nothing was imported."));
        QVERIFY(user.sees("behaviors.tsv"));
        QVERIFY(user.sees("This workspace has no data yet"));
        QVERIFY(user.find("Import")->isEnabled());
    }

    void aSecondDatasetGoesIntoANewWorkspace() {
        const TinyLog log;
        User user(log.workspace("first"));
        user.click("Data");
        auto& field = dynamic_cast<QLineEdit&>(user.await("MIND folder"));
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(log.folder()))});
        const QPoint place = field.mapTo(&user.window(), field.rect().center());
        QDragEnterEvent enter(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(user.window().windowHandle(), &enter);
        QApplication::sendEvent(user.window().windowHandle(), &drop);
        QCOMPARE(field.text().toStdString(), log.folder().string());

        user.click("Import into a new workspace…");
        user.answerFileDialog(log.path("second"));
        EVENTUALLY(user.sees("Workspace: second"));
        QVERIFY(user.sees("94 impressions"));
        QVERIFY(user.sees("No article was found for 1 id"));
    }

    void savesAsAndOpensButNeverReplaces() {
        const TinyLog log;
        const auto first = log.workspace("first");
        User user(first);
        user.goTo("U2");
        EVENTUALLY(user.selection().contains("Newcomer"));
        user.pickFromMenu("Workspace menu", "Save");
        user.answerFileDialog(log.path("copy.newsglass"));
        EVENTUALLY(user.sees("Workspace: copy") && user.selection().contains("Newcomer"));

        user.press(QKeySequence::New);
        user.answerFileDialog(first);
        EVENTUALLY(user.sees("already exists"));
        user.click("OK");
        user.press(QKeySequence::Open);
        user.answerFileDialog(first);
        EVENTUALLY(user.sees("Workspace: first"));
    }

    void aFileThatIsNoWorkspaceIsRefused() {
        const TinyLog log;
        User user(log.folder() / "dev/news.tsv");
        user.click("Open a workspace…");
        QVERIFY(user.sees("news.tsv"));
        user.answerFileDialog(log.workspace("good"));
        EVENTUALLY(user.sees("Workspace: good"));
    }
};

NEWSGLASS_SUITE(DataTest);

} // namespace newsglass::test

#include "data_test.moc"
