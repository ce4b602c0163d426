#pragma once

#include "ui/views/cast/cast_drawing.h"

#include <QObject>

class QMenu;
class QPushButton;

namespace newsglass::ui {

/// The ways to ban a context word or to lift a ban: a menu of the title word's context, and buttons for the picked
/// word.
class BanControls : public QObject {
    Q_OBJECT

public:
    explicit BanControls(QWidget* view);

    /// The menu's button. The view lays out this and `pickedButtons`.
    QPushButton* menuButton() const { return menuButton_; }
    QWidget* pickedButtons() const { return pickedButtons_; }

    /// Offers the bans for a title word. `token` is the picked word of the context, or -1.
    void display(const CastPicture& picture, const CastDrawing& drawing, int word, int token);

signals:
    void toggleWanted(const newsglass::Intervention& ban, const QString& label);

private:
    void fillMenu(const CastPicture& picture, const CastDrawing& drawing, int word);
    void want(const Applied& ban);

    QPushButton* menuButton_;
    QMenu* menu_;
    QWidget* pickedButtons_;
    QPushButton* everywhere_;
    QPushButton* here_;
    Applied banEverywhere_; ///< The ban that its button would apply, or lift.
    Applied banHere_;
};

} // namespace newsglass::ui
