#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace newsglass::ui {

/// Stands in for something that cannot be shown: it says why, and offers the next step.
class Notice : public QWidget {
    Q_OBJECT
public:
    explicit Notice(QWidget* parent = nullptr);

    /// Shows a message. With an `action`, a button of that name calls `act`.
    void say(const QString& text, const QString& action = {}, std::function<void()> act = {});
    void sayBusy(const QString& text);
    QString text() const;

private:
    QLabel* text_;
    QProgressBar* busy_;
    QPushButton* action_;
    std::function<void()> act_;
};

} // namespace newsglass::ui
