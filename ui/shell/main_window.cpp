#include "ui/shell/main_window.h"

#include "core/store/network_disks.h"
#include "ui/shell/frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/style.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QAction>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

#include <unistd.h>

namespace newsglass::ui {
namespace {

const QString lastWorkspaceKey = "lastWorkspace";
const QString recentKey = "recentWorkspaces";
const QString geometryKey = "geometry";

/// The demo's folder: the user's own for data, unless that is on a network disk, where no workspace can be written.
std::filesystem::path demoFolder() {
    auto usual = toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (!store::isOnNetworkDisk(usual)) {
        return usual;
    }
    const QString local = "/var/tmp/newsglass-" + QString::number(getuid());
    QDir().mkdir(local, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QFileInfo made(local);
    return !made.isSymLink() && made.ownerId() == getuid() ? toPath(local) : usual;
}

std::filesystem::path demoFile() {
    return demoFolder() / "Demo.newsglass";
}

void rememberRecent(const QString& file) {
    constexpr int most = 10;
    QStringList recent = QStringList{file} + QSettings().value(recentKey).toStringList();
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, most));
}

} // namespace

MainWindow::MainWindow(std::optional<Device> device, QString trainedDemo)
    : device_(device),
      trainedDemo_(std::move(trainedDemo)),
      notice_(new Notice),
      demoLock_(fromPath(demoFile()) + ".lock") {
    demoLock_.setStaleLockTime(0);
    setWindowTitle("Newsglass");
    setWindowIcon(QIcon(":/icons/application.svg"));
    setMinimumSize(1100, 620);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1600, 950).boundedTo(screen()->availableSize()));
    }
    addWidget(notice_);
    addWorkspaceActions();
}

MainWindow::~MainWindow() {
    // Before the workbenches that they refer to, which are older children.
    qDeleteAll(findChildren<Frame*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::openOrCreate(const std::filesystem::path& file, std::optional<Session> view) {
    view_ = std::move(view);
    open(file, OpenWorkspace::IfAbsent::Create);
}

void MainWindow::openLast() {
    const auto last = QSettings().value(lastWorkspaceKey).toString();
    if (QFileInfo::exists(last)) {
        open(toPath(last), OpenWorkspace::IfAbsent::Fail);
    } else {
        openDemo();
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && !chosenTheme()) {
        QMetaObject::invokeMethod(this, [] { applyStyle(chosenTheme()); }, Qt::QueuedConnection);
    }
    return QStackedWidget::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (event->spontaneous() && askIfUnsaved()) {
        event->ignore();
        return;
    }
    if (frame_) {
        frame_->saveSession();
    }
    QSettings().setValue(geometryKey, saveGeometry());
    QStackedWidget::closeEvent(event);
}

bool MainWindow::askIfUnsaved() {
    const QString failure = openWorkspace_ ? openWorkspace_->saver().failure() : QString();
    if (!failure.isEmpty()) {
        askFirst(this, tr("Your latest selection, edits and captions are not saved. %1").arg(failure),
                 tr("Close without them"), [this] { close(); });
    }
    return !failure.isEmpty();
}

void MainWindow::addWorkspaceActions() {
    const auto add = [this](const QString& text, QKeySequence::StandardKey keys, QKeyCombination usual, auto act) {
        // Some desktops have no standard keys for Save As and Quit.
        auto* action = addAction(text, QKeySequence(keys).isEmpty() ? QKeySequence(usual) : QKeySequence(keys));
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    add(tr("&New workspace…"), QKeySequence::New, Qt::CTRL | Qt::Key_N, [this] {
        askForFile(this, FileKind::NewWorkspace, tr("New workspace"), folderToOffer(),
                   [this](const std::filesystem::path& file) { openOrCreate(file); });
    });
    add(tr("&Open…"), QKeySequence::Open, Qt::CTRL | Qt::Key_O, &MainWindow::chooseWorkspace);
    auto* recent = new QMenu(tr("Open &recent"), this);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addAction(recent->menuAction());
    saveAs_ = add(tr("Save &as…"), QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
        askForFile(this, FileKind::NewWorkspace, tr("Save the workspace as"), folderToOffer(),
                   [this](const std::filesystem::path& file) {
                       if (frame_) {
                           frame_->saveCopy(file);
                       }
                   });
    });
    saveAs_->setEnabled(false);
    addAction(QString())->setSeparator(true);
    add(tr("&Quit"), QKeySequence::Quit, Qt::CTRL | Qt::Key_Q, [this] {
        if (!askIfUnsaved()) {
            close();
        }
    });
}

void MainWindow::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : QSettings().value(recentKey).toStringList()) {
        if (const QFileInfo info(file); info.exists() && toPath(file) != demoFile()) {
            menu.addAction(viz::withoutShortcut(info.completeBaseName() + '\t' + viz::shortened(info.path(), 60)), this,
                           [this, file] { open(toPath(file), OpenWorkspace::IfAbsent::Fail); });
        }
    }
    menu.addSeparator();
    menu.addAction(tr("The demo"), this, &MainWindow::openDemo);
    menu.addAction(tr("Clear this list"), this, [] { QSettings().remove(recentKey); });
}

void MainWindow::chooseWorkspace() {
    askForFile(this, FileKind::Workspace, tr("Open a workspace"), folderToOffer(),
               [this](const std::filesystem::path& file) { open(file, OpenWorkspace::IfAbsent::Fail); });
}

void MainWindow::openDemo() {
    QDir().mkpath(fromPath(demoFile().parent_path()));
    if (const QString own = fromPath(demoFile()); !QFile::exists(own) && QFile::exists(trainedDemo_)) {
        // SQLite would take the log of a deleted demo for the new one's.
        QFile::remove(own + "-wal");
        QFile::copy(trainedDemo_, own);
        QFile::setPermissions(own, QFile::ReadOwner | QFile::WriteOwner);
    }
    open(demoFile(), OpenWorkspace::IfAbsent::Create, Screen::Explore);
}

void MainWindow::open(const std::filesystem::path& file, OpenWorkspace::IfAbsent ifAbsent,
                      std::optional<Screen> screen) {
    const auto absolute = toPath(QFileInfo(fromPath(file)).absoluteFilePath());
    if (opening_) {
        std::exchange(opening_, nullptr)->closeLater();
    }
    if (!openWorkspace_ || openWorkspace_->file() != absolute) {
        load(absolute, ifAbsent, screen);
    }
}

void MainWindow::load(const std::filesystem::path& file, OpenWorkspace::IfAbsent ifAbsent,
                      std::optional<Screen> screen) {
    notice_->sayBusy(tr("Opening %1…").arg(fromPath(file.filename())));
    opening_ = new OpenWorkspace(file, ifAbsent, device_, this);
    connect(opening_, &OpenWorkspace::opened, this, [this, screen] {
        // Before anything is shown, so that no reader's id is if pseudonyms are on.
        opening_->records().ask(
            this, [](JobContext& job) { return loadShelf(job.client.workspace()); },
            [this, screen](Shelf shelf) { adopt(std::move(shelf), screen); },
            [this](const QString& message) { refuse(message); });
    });
    connect(opening_, &OpenWorkspace::failed, this, &MainWindow::refuse);
}

void MainWindow::adopt(Shelf shelf, std::optional<Screen> screen) {
    closeWorkspace();
    openWorkspace_ = std::exchange(opening_, nullptr);
    frame_ = new Frame(*openWorkspace_, std::move(shelf), actions());
    if (screen) {
        frame_->showScreen(*screen);
    }
    if (const std::optional<Session> view = std::exchange(view_, {})) {
        frame_->showCase(*view);
    }
    addWidget(frame_);
    setCurrentWidget(frame_);
    frame_->takeFocus();
    connect(frame_, &Frame::readerErased, this, [this](const QString& news) {
        if (!opening_) {
            news_ = news;
            load(openWorkspace_->file(), OpenWorkspace::IfAbsent::Fail, frame_->screenOnShow());
        }
    });
    connect(openWorkspace_, &OpenWorkspace::rescued, this, &MainWindow::moveTo);
    connect(frame_, &Frame::demoWanted, this, &MainWindow::openDemo);
    connect(frame_, &Frame::workspaceMade, this,
            [this](const std::filesystem::path& file, std::optional<Screen> first) {
                open(file, OpenWorkspace::IfAbsent::Fail, first);
            });

    const auto& file = openWorkspace_->file();
    saveAs_->setEnabled(true);
    setWindowTitle(tr("%1 – Newsglass").arg(fromPath(file.stem())));
    QSettings().setValue(lastWorkspaceKey, fromPath(file));
    rememberRecent(fromPath(file));
    demoLock_.unlock();
    // A cancelled demo leaves an empty workspace, into which the user may since have imported real data.
    const auto& dataset = openWorkspace_->dataset();
    if (file == demoFile() && (!dataset || dataset->synthetic) && demoLock_.tryLock(0)) {
        frame_->completeDemo();
    }
    if (!news_.isEmpty()) {
        showReceipt(this, std::exchange(news_, {}));
    }
}

void MainWindow::closeWorkspace() {
    if (frame_) {
        frame_->saveSession();
        removeWidget(frame_);
        std::exchange(frame_, nullptr)->deleteLater();
        std::exchange(openWorkspace_, nullptr)->closeLater();
        saveAs_->setEnabled(false);
    }
}

void MainWindow::moveTo(const std::filesystem::path& rescued) {
    const QString name = fromPath(openWorkspace_->file().filename());
    news_ =
        rescued == openWorkspace_->file()
            ? tr("%1, or a file that belongs to it, was changed or removed while it was open, so it was opened again. "
                 "Any running job was stopped.")
                  .arg(name)
            : tr("%1, or a file that belongs to it, was moved, deleted or replaced while it was open. Everything "
                 "that this window held is now in %2. Any running job was stopped.")
                  .arg(name, fromPath(rescued));
    connect(
        openWorkspace_, &QObject::destroyed, this,
        [this, rescued] {
            if (!frame_ && !opening_) {
                load(rescued, OpenWorkspace::IfAbsent::Fail, {});
            }
        },
        Qt::QueuedConnection);
    notice_->sayBusy(tr("Saving %1…").arg(name));
    closeWorkspace();
}

void MainWindow::refuse(const QString& message) {
    std::exchange(opening_, nullptr)->closeLater();
    view_.reset();
    if (frame_) {
        showProblem(this, message);
    } else {
        notice_->say(message, tr("Open a workspace…"), [this] { chooseWorkspace(); });
    }
}

std::filesystem::path MainWindow::folderToOffer() const {
    const bool ownFolder = openWorkspace_ && openWorkspace_->file() != demoFile();
    return ownFolder ? openWorkspace_->file().parent_path() : toPath(QDir::homePath());
}

} // namespace newsglass::ui
