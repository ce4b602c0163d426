#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

class FolderOrderTest : public QObject {
    Q_OBJECT

private slots:
    void anIncludeAgainstTheOrderFails_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("header");
        QTest::addColumn<bool>("allowed");
        const auto row = [](const char* source, const char* header, bool allowed) {
            QTest::addRow("%s includes %s", source, header) << source << header << allowed;
        };
        row("core/store/a.cpp", "core/values/b.h", true);
        row("core/values/a.h", "core/store/b.h", false);
        row("core/values/a.h", "../store/b.h", false);
        row("core/models/toy/a.cpp", "core/explain/b.h", true);
        row("core/runtime/a.cpp", "core/models/toy/b.h", false);
        row("core/models/toy/a.cpp", "core/models/cast/b.h", false);
        row("core/unlisted/a.cpp", "core/values/b.h", false);
        row("core/api/a.cpp", "core/models/cast/b.h", false);
        row("ui/views/toy/a.cpp", "core/models/toy/b.h", true);
        row("ui/screens/story/a.cpp", "ui/views/toy/b.h", false);
        row("ui/views/why/a.cpp", "ui/views/toy/b.h", false);
        row("ui/state/a.h", "ui/screens/explore/b.h", false);
        row("viz/canvas/a.h", "viz/charts/b.h", false);
    }

    void anIncludeAgainstTheOrderFails() {
        QFETCH(QString, source);
        QFETCH(QString, header);
        QFETCH(bool, allowed);
        const QTemporaryDir tree;
        for (const QString& folder :
             {QFileInfo(source).path(), QString("core"), QString("ui"), QString("viz"), QString("app")}) {
            QDir(tree.path()).mkpath(folder);
        }
        QFile file(tree.filePath(source));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("#include \"" + header.toUtf8() + "\"\n") > 0);
        file.close();
        QCOMPARE(QProcess::execute(NEWSGLASS_SOURCE "/.ci/folder_order", {tree.path()}), allowed ? 0 : 1);
    }
};

NEWSGLASS_SUITE(FolderOrderTest);
#include "folder_order_test.moc"
