#include "window_driving.h"

#include "datasets/error.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <cstdio>

namespace newsglass::bench {

void prepareWindow(const QTemporaryDir& home) {
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        // Without a display, each tooltip brings one such warning.
        if (type != QtWarningMsg || !message.startsWith("This plugin does not support")) {
            std::fprintf(stderr, "%s\n", qPrintable(message));
        }
    });
}

void waitFor(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    QTimer pulse;
    pulse.start(100);
    while (!condition()) {
        if (deadline.hasExpired()) {
            throw Error("The window did not come to rest.");
        }
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace newsglass::bench
