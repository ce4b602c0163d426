#include "core/data/import.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace newsglass::test {

/// The program as a package lays it out, with a trained demo beside it.
class PackagedDemoTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstStartCopiesTheDemoAndATerminationSignalClosesTheWindow() {
        const TinyLog log;
        const QDir prefix(QString::fromStdString(log.path("prefix")));
        prefix.mkpath("bin");
        prefix.mkpath("share/newsglass");
        QVERIFY(QFile::copy(NEWSGLASS_PROGRAM, prefix.filePath("bin/newsglass")));
        const QString packaged = prefix.filePath("share/newsglass/demo.newsglass");
        Workspace::open(log.workspace("trained", {"cast"})).copyTo(packaged.toStdString());
        QFile::setPermissions(packaged, QFile::ReadOwner);

        QProcess program;
        program.start(prefix.filePath("bin/newsglass"), {"--device", "cpu"});
        const QString own = qEnvironmentVariable("XDG_DATA_HOME") + "/newsglass/newsglass/Demo.newsglass";
        EVENTUALLY(QFile::exists(own + "-wal"));
        program.terminate();
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);

        QVERIFY(QFile::permissions(own).testFlag(QFile::WriteOwner));
        QVERIFY(Workspace::open(own.toStdString()).activeRun("cast"));
    }
};

NEWSGLASS_SUITE(PackagedDemoTest);

} // namespace newsglass::test

#include "packaged_demo_test.moc"
