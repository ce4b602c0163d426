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
        QVERIFY(user.sees("Choose a click log first."));
        user.type("Click log", QString::fromStdString(log.folder()));
        user.click("Import");
        EVENTUALLY(user.sees("Nothing was imported."));
        QVERIFY(user.sees("behaviors.tsv"));
        dynamic_cast<QLineEdit&>(user.await("Click log")).clear();
        QVERIFY(user.sees("This workspace has no data yet"));
        QVERIFY(user.find("Import")->isEnabled());
    }

    void aSecondDatasetGoesIntoANewWorkspace() {
        const TinyLog log;
        User user(log.workspace("first"));
        user.click("Data");
        auto& field = dynamic_cast<QLineEdit&>(user.await("Click log"));
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(QString::fromStdString(log.folder()))});
        const QPoint place = field.mapTo(&user.window(), field.rect().center());
        QDragEnterEvent enter(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(user.window().windowHandle(), &enter);
        QApplication::sendEvent(user.window().windowHandle(), &drop);
        QCOMPARE(field.text().toStdString(), log.folder().string());

        user.click("New workspace…");
        user.answerFileDialog(log.path("second"));
        EVENTUALLY(user.sees("Workspace: second"));
        QVERIFY(user.sees("94 impressions"));
        QVERIFY(user.sees("Ids that have no article: 1"));
    }

    void tablesArePreviewedMappedAndImported() {
        const TinyLog log;
        std::filesystem::create_directory(log.path("export"));
        std::ofstream(log.path("export/stories.csv")) << "id;headline\n1;<b>R&D</b> at 100%1\n2;Soup for a cold week\n";
        std::ofstream(log.path("export/reads.csv"))
            << "who;article;time;device\nÅse;1;03/04/2024;phone\nBo;2;05/04/2024;tablet\n";
        User user(log.path("new.newsglass"));
        user.type("Click log", QString::fromStdString(log.path("export")));
        EVENTUALLY(user.sees("Which columns give the reader"));
        QVERIFY(user.sees("<b>R&D</b> at 100%1"));
        user.choose("who in reads.csv", "Reader");
        EVENTUALLY(user.sees("The articles are in stories.csv, and the log is in reads.csv."));
        user.click("Import");
        EVENTUALLY(user.sees("the day or the month could come first"));
        user.choose("Date order", "03/04: day first");
        user.click("Import");
        EVENTUALLY(user.sees("2 impressions by 2 readers"));
        QVERIFY(user.sees("3 Apr 2024") && user.sees("were kept: device") && user.sees("have sampled candidates"));
    }

    void thePlanIsCorrectedAndItsRecipeReadsTheNextLog() {
        const TinyLog log;
        const std::string header = "user,article,time,event,email\n";
        const auto shown = [](const std::string& day) {
            return "U1,1," + day + ",vist,a@b.example\nU1,2," + day + ",vist,a@b.example\nU1,2," + day + ",klik,\n";
        };
        std::filesystem::create_directory(log.path("export"));
        std::ofstream(log.path("export/stories.csv")) << "id,title\n1,Crew &amp; cox\n2,Soup &amp; bread\n";
        std::ofstream(log.path("export/sums.xlsx")) << "PK";
        std::ofstream(log.path("export/events.csv"))
            << header << shown("2024-04-13") << shown("2024-04-14") << ",1,2024-04-14,vist,\n";
        std::ofstream(log.path("events-2.csv")) << header << shown("2024-04-20");
        User user(log.path("new.newsglass"));
        user.type("Click log", QString::fromStdString(log.path("export")));
        EVENTUALLY(user.sees("sums.xlsx is in a format that cannot be read") && !user.sees("--skip"));
        user.click("Skip sums.xlsx");
        EVENTUALLY(user.sees("have HTML tags or entities"));
        user.choose("HTML", "Strip HTML");
        EVENTUALLY(user.sees("could mean a click"));
        user.choose("Meaning of vist in events.csv", "Shown, not clicked");
        user.choose("Meaning of klik in events.csv", "A click");
        EVENTUALLY(user.sees("Every row has been checked") && user.sees("left out: no reader"));
        QVERIFY(user.sees("it could identify readers"));
        user.click("Import");
        EVENTUALLY(user.sees("2 impressions by 1 reader") && user.sees("Files not used: sums.xlsx (skipped)."));

        user.type("Click log", QString::fromStdString(log.path("events-2.csv")));
        EVENTUALLY(user.sees("its articles are the workspace’s") && user.sees("Every row has been checked"));
        user.click("Add to this one");
        EVENTUALLY(user.sees("3 impressions by 1 reader") && !user.sees("sums.xlsx"));
    }

    void aDayIsAddedAndAReaderErased() {
        const TinyLog log;
        std::ofstream(log.path("day.csv")) << "reader,article,time,clicked\nNew,N1,2030-01-02,1\nNew,N2,2030-01-02,0\n";
        User user(log.workspace("first"));
        user.click("Data");
        user.type("Click log", QString::fromStdString(log.path("day.csv")));
        user.click("Add to this one");
        EVENTUALLY(user.sees("95 impressions") && user.sees("2030-01-02"));
        user.type("Reader to erase", "New");
        user.click("Erase…");
        user.click("Erase for good");
        EVENTUALLY(user.sees("94 impressions"));
        user.click("OK");
        QVERIFY(!user.sees("2030-01-02"));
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
