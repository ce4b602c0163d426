#include "ui/main_window.h"

#include "ui/frame/frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/wording.h"

#include <QAction>
#include <QDir>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace newsglass::ui {
namespace {

const QString lastWorkspaceKey = "lastWorkspace";
const QString geometryKey = "geometry";

std::filesystem::path demoFile() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "Demo.newsglass";
}

} // namespace

MainWindow::MainWindow(std::optional<Device> device)
    : device_(device), notice_(new Notice), demoLock_(fromPath(demoFile()) + ".lock") {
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

void MainWindow::openOrCreate(const std::filesystem::path& file) {
    open(file, Workbench::IfAbsent::Create);
}

void MainWindow::openLast() {
    const auto last = QSettings().value(lastWorkspaceKey).toString();
    if (QFileInfo::exists(last)) {
        open(toPath(last), Workbench::IfAbsent::Fail);
    } else {
        openDemo();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (frame_) {
        frame_->saveSession();
    }
    QSettings().setValue(geometryKey, saveGeometry());
    QStackedWidget::closeEvent(event);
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
    saveAs_ = add(tr("Save &as…"), QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
        askForFile(this, FileKind::NewWorkspace, tr("Save the workspace as"), folderToOffer(),
                   [this](const std::filesystem::path& file) { frame_->saveCopy(file); });
    });
    saveAs_->setEnabled(false);
    addAction(QString())->setSeparator(true);
    add(tr("&Quit"), QKeySequence::Quit, Qt::CTRL | Qt::Key_Q, &QWidget::close);
}

void MainWindow::chooseWorkspace() {
    askForFile(this, FileKind::Workspace, tr("Open a workspace"), folderToOffer(),
               [this](const std::filesystem::path& file) { open(file, Workbench::IfAbsent::Fail); });
}

void MainWindow::openDemo() {
    QDir().mkpath(fromPath(demoFile().parent_path()));
    open(demoFile(), Workbench::IfAbsent::Create, Screen::Explore);
}

void MainWindow::open(const std::filesystem::path& file, Workbench::IfAbsent ifAbsent, std::optional<Screen> screen) {
    const auto absolute = toPath(QFileInfo(fromPath(file)).absoluteFilePath());
    if (opening_) {
        std::exchange(opening_, nullptr)->closeLater();
    }
    if (!workbench_ || workbench_->file() != absolute) {
        load(absolute, ifAbsent, screen);
    }
}

void MainWindow::load(const std::filesystem::path& file, Workbench::IfAbsent ifAbsent, std::optional<Screen> screen) {
    notice_->sayBusy(tr("Opening %1…").arg(fromPath(file.filename())));
    opening_ = new Workbench(file, ifAbsent, device_, this);
    connect(opening_, &Workbench::opened, this, [this, screen] { adopt(screen); });
    connect(opening_, &Workbench::failed, this, &MainWindow::refuse);
}

void MainWindow::adopt(std::optional<Screen> screen) {
    if (frame_) {
        frame_->saveSession();
        removeWidget(frame_);
        frame_->deleteLater();
        workbench_->closeLater();
    }
    workbench_ = std::exchange(opening_, nullptr);
    frame_ = new Frame(*workbench_, actions());
    if (screen) {
        frame_->showScreen(*screen);
    }
    addWidget(frame_);
    setCurrentWidget(frame_);
    frame_->takeFocus();
    connect(frame_, &Frame::dataChanged, this, [this] {
        if (!opening_) {
            load(workbench_->file(), Workbench::IfAbsent::Fail, Screen::Data);
        }
    });
    connect(frame_, &Frame::demoWanted, this, &MainWindow::openDemo);
    connect(frame_, &Frame::workspaceMade, this,
            [this](const std::filesystem::path& file, std::optional<Screen> first) {
                open(file, Workbench::IfAbsent::Fail, first);
            });

    const auto& file = workbench_->file();
    saveAs_->setEnabled(true);
    setWindowTitle(tr("%1 – Newsglass").arg(fromPath(file.stem())));
    QSettings().setValue(lastWorkspaceKey, fromPath(file));
    demoLock_.unlock();
    // A cancelled demo leaves an empty workspace, into which the user may since have imported real data.
    const auto& dataset = workbench_->dataset();
    if (file == demoFile() && (!dataset || dataset->synthetic) && demoLock_.tryLock(0)) {
        frame_->completeDemo();
    }
}

void MainWindow::refuse(const QString& message) {
    std::exchange(opening_, nullptr)->closeLater();
    if (frame_) {
        showProblem(this, message);
    } else {
        notice_->say(message, tr("Open a workspace…"), [this] { chooseWorkspace(); });
    }
}

std::filesystem::path MainWindow::folderToOffer() const {
    const bool ownFolder = workbench_ && workbench_->file() != demoFile();
    return ownFolder ? workbench_->file().parent_path() : toPath(QDir::homePath());
}

} // namespace newsglass::ui
