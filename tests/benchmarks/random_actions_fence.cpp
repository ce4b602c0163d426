#include "random_actions_fence.h"

#include "random_actions_watchdog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QUrl>

#include <fstream>

namespace newsglass::bench {
namespace {

const QStringList schemes{"file", "http", "https", "mailto"};

void writeLog(const QString& file) {
    std::ofstream out(file.toStdString());
    out << "user_id,article_id,title,category,timestamp,clicked\n";
    for (int row = 0; row < 120; ++row) {
        const int article = row * 7 % 23;
        out << "reader" << row / 4 % 5 << ",story" << article << ",Ferry news number " << article << ",Topic "
            << article % 3 << ",2026-03-01 10:" << 10 + row / 4 << ":00," << (row % 4 == 0 ? 1 : 0) << '\n';
    }
}

} // namespace

Fence::Fence(QWidget& window, const QDir& folder) : window_(window), folder_(folder) {
    QDir::setCurrent(folder.path());
    writeLog(log);
    qApp->installEventFilter(this);
    for (const QString& scheme : schemes) {
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    }
}

Fence::~Fence() {
    for (const QString& scheme : schemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
}

void Fence::stayInWorkspace() {
    roaming_ = false;
    folder_.remove(log);
}

void Fence::answerFileDialog(std::mt19937& random) {
    while (!dialogs_.isEmpty()) {
        if (const QPointer<QFileDialog> dialog = dialogs_.takeFirst()) {
            const QString file = random() % 4 == 0 ? QString() : fileFor(*dialog, random);
            Watchdog::note("answer “" + dialog->windowTitle() + "” with “" + file + "”");
            dialog->reject();
            if (!file.isEmpty()) {
                emit dialog->fileSelected(folder_.filePath(file));
            }
        }
    }
}

QString Fence::fileFor(const QFileDialog& dialog, std::mt19937& random) {
    const QString suffix = dialog.nameFilters().value(0).section("*.", 1, 1).section(')', 0, 0);
    if (suffix == "newsglass" && !roaming_) {
        return {};
    }
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        return (suffix == "newsglass" ? QString::number(++workspaces_) : "export") + '.' + suffix;
    }
    // Other choices end in a field, where deleting characters would make a path to a folder above this one.
    if (suffix != "newsglass" && suffix != "safetensors") {
        return {};
    }
    const QStringList files = folder_.entryList({"*." + suffix});
    return files.isEmpty() ? QString() : files[random() % files.size()];
}

bool Fence::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::Close) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::Show || !watched->isWidgetType()) {
        return false;
    }
    auto* widget = static_cast<QWidget*>(watched);
    if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
        dialogs_.append(dialog);
        dialog->setDirectory(folder_);
        ++dialogsOpened_;
        loading_.setRemainingTime(100);
    } else if (const auto* menu = qobject_cast<QMenu*>(widget)) {
        for (QAction* action : menu->actions()) {
            if (action->text() == "The demo" || (!roaming_ && action->text() == "Open &recent")) {
                action->setEnabled(false);
            }
        }
    } else if (auto* button = qobject_cast<QAbstractButton*>(widget); button && button->text().endsWith("the demo")) {
        button->disconnect(SIGNAL(clicked(bool)));
    } else if (widget->accessibleName() == "Language model") {
        widget->setEnabled(false);
    }
    return false;
}

} // namespace newsglass::bench
