#include "core/nn/device.h"
#include "support/suite.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    newsglass::prepareProcess();
    // The window keeps its settings and its demo here, away from the user's own.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("newsglass");
    newsglass::ui::applyStyle(newsglass::viz::ThemeMode::Light);
    return newsglass::test::runSuite(argc, argv);
}
