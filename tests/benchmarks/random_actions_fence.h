#pragma once

#include <QDeadlineTimer>
#include <QDir>
#include <QPointer>

#include <random>

class QFileDialog;

namespace newsglass::bench {

/// Keeps random actions from what is not the window's own: other folders, the network and other programs. It also
/// keeps them from quitting, and from building the demo, which takes minutes.
class Fence : public QObject {
    Q_OBJECT
public:
    /// The name of a small click log in the working folder.
    static constexpr auto log = "log.csv";

    /// Makes `folder` the working one. All files are written there.
    Fence(QWidget& window, const QDir& folder);
    ~Fence() override;

    /// From now on, nothing leads to another workspace.
    void stayInWorkspace();
    /// Call it before each event, so that none ever reaches a file dialog.
    void answerFileDialog(std::mt19937& random);
    /// Whether a dialog has just opened, and is given time to go through the files beside the workspace.
    bool isDialogLoading() const { return !loading_.hasExpired(); }
    int dialogsOpened() const { return dialogsOpened_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Q_SLOT void ignoreLink(const QUrl& /*link*/) {}
    /// Empty to decline.
    QString fileFor(const QFileDialog& dialog, std::mt19937& random);

    QWidget& window_;
    QDir folder_;
    QList<QPointer<QFileDialog>> dialogs_;
    QDeadlineTimer loading_;
    int dialogsOpened_ = 0;
    bool roaming_ = true;
    int workspaces_ = 0;
};

} // namespace newsglass::bench
