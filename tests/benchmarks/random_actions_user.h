#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

#include <deque>
#include <functional>
#include <random>

namespace newsglass::bench {

/// Works whatever is on show at random. Its events enter where a real mouse's and keyboard's do, so shortcuts,
/// pop-ups, grabs and modal dialogs all act as they do for a person.
class RandomUser {
public:
    RandomUser(QWidget& window, std::mt19937& random) : window_(window), random_(random) {}

    /// Chooses the next action, and says what it is.
    QString plan();
    bool hasEvents() const { return !events_.empty(); }
    /// Sends the action's next event. If that opens a menu, it may not return until later events have closed it.
    void sendEvent();
    /// Closes the topmost menu, dialog or further window. False if there is none.
    bool dismiss();

private:
    int below(qsizetype bound) { return static_cast<int>(random_() % bound); }
    template <class List>
    auto anyOf(const List& list) {
        return *(std::begin(list) + below(std::ssize(list)));
    }

    /// The window that takes input now.
    QWidget& top() const;
    QWidget& pickWidget();
    /// On the screen, and more often on an item or a tab than beside one.
    QPoint pickPoint(const QWidget& widget);

    QString planPointing(int kind);
    QString planKeys(const QKeySequence& keys, int times);
    QString planTyping();
    void addMouse(QEvent::Type type, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers held = {});
    void addClick(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers held = {});
    void addKey(QKeyCombination key, const QString& text = {});

    QWidget& window_;
    std::mt19937& random_;
    std::deque<std::function<void()>> events_;
    Qt::MouseButtons buttons_;
    int clock_ = 0; ///< In milliseconds, which tell a double click from two clicks.
};

} // namespace newsglass::bench
