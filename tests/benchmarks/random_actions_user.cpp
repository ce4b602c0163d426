#include "random_actions_user.h"

#include "random_actions_fence.h"
#include "window_driving.h"

#include "viz/canvas/canvas.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QGraphicsView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace newsglass::bench {
namespace {

const QStringList plainKeys = QString("Up Down Left Right Up Down Left Right Tab Tab Shift+Tab Space Space Return Esc "
                                      "Del Del Home End PgUp PgDown F2 Menu E Shift+E L R + - 0 Backspace Alt+Up "
                                      "Alt+Down Ctrl+Left Ctrl+Right Ctrl+Up Ctrl+Down Ctrl+A")
                                  .split(' ');
const QStringList shortcuts =
    QString("F10 F10 F10 F10 Ctrl+Z Ctrl+Z Ctrl+Shift+Z Alt+Left Alt+Right Ctrl+F Ctrl+K Ctrl+R Ctrl+Shift+N Ctrl+D "
            "Ctrl+E Ctrl+P Ctrl+Shift+C Ctrl+Alt+C F1 Shift+F1 F5 Ctrl+N Ctrl+O Ctrl+Shift+S")
        .split(' ');
/// Explore has most of the window's code.
const QStringList screens =
    QString("Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6").split(' ');
/// None has a slash or a dot, so that no field comes to name a file outside the working folder.
const QStringList texts{"the",   "a",      "in",         "ferry strike", "1",           "2",
                        "0",     "-1",     "1e99",       "nan",          " ",           "%1",
                        "'; --", "=1+1\"", "<b>R&D</b>", "2025-12-0",    "新闻 🙂 خبر", QString(120, 'W')};

int weightOf(const QWidget& widget) {
    if (!widget.isEnabled() || widget.size().isEmpty()) {
        return 0;
    }
    if (qobject_cast<const QTabBar*>(&widget) || qobject_cast<const QGraphicsView*>(&widget)) {
        return 8;
    }
    if (qobject_cast<const viz::Canvas*>(&widget) || qobject_cast<const QAbstractItemView*>(&widget)) {
        return 4;
    }
    return widget.focusPolicy() != Qt::NoFocus || widget.hasMouseTracking() ? 1 : 0;
}

QString nameOf(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const QString name = button && widget.accessibleName().isEmpty() ? button->text() : widget.accessibleName();
    return QString(widget.metaObject()->className()).section(':', -1) + " “" + name.left(40) + "”";
}

} // namespace

QString RandomUser::plan() {
    clock_ += 1000;
    QWidget& front = top();
    const bool inMenu = qobject_cast<QMenu*>(&front) != nullptr;
    if (&front != &window_ && below(front.windowType() == Qt::Window ? 25 : 10) == 0) {
        events_.emplace_back([this] { dismiss(); });
        return "close " + nameOf(front);
    }
    if (QApplication::activeWindow() != &front && !QApplication::activePopupWidget()) {
        events_.emplace_back([this] { top().activateWindow(); });
    }
    const int roll = below(inMenu ? 50 : 100);
    if (roll < 66) {
        return planPointing(roll);
    }
    if (roll < 82) {
        return planKeys(anyOf(plainKeys), 1 + below(3));
    }
    if (roll < 88) {
        return planTyping();
    }
    if (roll < 99) {
        return planKeys(anyOf(roll < 94 ? shortcuts : screens), 1);
    }
    const QSize size(1100 + below(500), 620 + below(330));
    events_.emplace_back([this, size] { window_.resize(size); });
    return QString("resize to %1x%2").arg(size.width()).arg(size.height());
}

void RandomUser::sendEvent() {
    const auto send = std::move(events_.front());
    events_.pop_front();
    send();
}

bool RandomUser::dismiss() {
    QWidget& front = top();
    if (&front == &window_) {
        return false;
    }
    front.close();
    return true;
}

QWidget& RandomUser::top() const {
    for (QWidget* each : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (each && each->windowHandle()) {
            return *each;
        }
    }
    for (QWidget* each : onShow<QWidget>(window_)) {
        if (each->windowType() == Qt::Window) {
            return *each;
        }
    }
    return window_;
}

QWidget& RandomUser::pickWidget() {
    QWidget& front = top();
    QList<QWidget*> lots(std::max(1, weightOf(front)), &front);
    for (QWidget* each : onShow<QWidget>(front)) {
        if (each->window() == &front) {
            lots.append(QList<QWidget*>(weightOf(*each), each));
        }
    }
    return *anyOf(lots);
}

QPoint RandomUser::pickPoint(const QWidget& widget) {
    QRect box = widget.rect();
    if (const auto* menu = qobject_cast<const QMenu*>(&widget); menu && !menu->isEmpty()) {
        box = menu->actionGeometry(anyOf(menu->actions()));
    } else if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget); list && list->model()) {
        const QRect last = list->visualRect(list->model()->index(list->model()->rowCount() - 1, 0));
        box.setBottom(std::min(box.bottom(), list->viewport()->y() + last.bottom() + 8));
    }
    const int x = below(std::max(1, box.width()));
    return widget.mapToGlobal(box.topLeft() + QPoint(x, below(std::max(1, box.height()))));
}

QString RandomUser::planPointing(int kind) {
    QWidget& widget = pickWidget();
    const QPoint point = pickPoint(widget);
    const auto held = anyOf(std::array<Qt::KeyboardModifiers, 8>{Qt::ShiftModifier, Qt::ControlModifier});
    const QPoint local = widget.mapFromGlobal(point);
    const QString where = QString(" %1,%2 of ").arg(local.x()).arg(local.y()) + nameOf(widget);
    addMouse(QEvent::MouseMove, point, Qt::NoButton);
    if (kind < 44) {
        addClick(point, Qt::LeftButton, held);
        return "click" + where;
    }
    if (kind < 47) {
        addClick(point, Qt::LeftButton);
        addClick(point, Qt::LeftButton);
        return "double-click" + where;
    }
    if (kind < 51) {
        addClick(point, Qt::RightButton);
        return "right-click" + where;
    }
    if (kind < 58) {
        addMouse(QEvent::MouseButtonPress, point, Qt::LeftButton, held);
        QPoint reached = point;
        for (int step = 0; step < 3; ++step) {
            reached.rx() += below(201) - 100;
            reached.ry() += below(201) - 100;
            addMouse(QEvent::MouseMove, reached, Qt::NoButton, held);
        }
        addMouse(QEvent::MouseButtonRelease, reached, Qt::LeftButton, held);
        return "drag from" + where;
    }
    if (kind < 63) {
        events_.emplace_back([this, point, held, turn = 120 * (below(13) - 6)] {
            QWheelEvent wheel(top().mapFromGlobal(point), point, {}, {0, turn}, {}, held, Qt::NoScrollPhase, false);
            QApplication::sendEvent(top().windowHandle(), &wheel);
        });
        return "wheel at" + where;
    }
    events_.emplace_back([this, point] {
        if (QWidget* under = top().childAt(top().mapFromGlobal(point))) {
            QHelpEvent help(QEvent::ToolTip, under->mapFromGlobal(point), point);
            QApplication::sendEvent(under, &help);
        }
    });
    return "rest on" + where;
}

QString RandomUser::planKeys(const QKeySequence& keys, int times) {
    for (int time = 0; time < times; ++time) {
        addKey(keys[0]);
    }
    const QWidget* focused = top().focusWidget();
    return QString("press %1 ×%2 in ").arg(keys.toString()).arg(times) + nameOf(focused ? *focused : top());
}

QString RandomUser::planTyping() {
    QList<QWidget*> fields;
    for (QWidget* each : onShow<QWidget>(top())) {
        if (each->isEnabled() && (qobject_cast<QLineEdit*>(each) || qobject_cast<QPlainTextEdit*>(each))) {
            fields.append(each);
        }
    }
    const QPointer<QWidget> field = fields.isEmpty() ? &top() : anyOf(fields);
    const QString text = field->accessibleName() == "Click log" && below(3) > 0 ? Fence::log : anyOf(texts);
    field->setFocus();
    addKey(Qt::CTRL | Qt::Key_A);
    addKey(Qt::Key_unknown, text.chopped(1));
    addKey(Qt::Key_unknown, text.last(1));
    if (below(2) == 0) {
        addKey(Qt::Key_Return);
    }
    return "type “" + text.left(20) + "” into " + nameOf(field ? *field : top());
}

// These two call what Qt Test does, but without handling events afterwards, which would start the next action.

void RandomUser::addMouse(QEvent::Type type, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    events_.emplace_back([=, this] {
        buttons_.setFlag(button, type == QEvent::MouseButtonPress);
        qt_handleMouseEvent(top().windowHandle(), top().mapFromGlobal(point), point, buttons_, button, type, held,
                            ++clock_);
    });
}

void RandomUser::addClick(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers held) {
    addMouse(QEvent::MouseButtonPress, point, button, held);
    addMouse(QEvent::MouseButtonRelease, point, button, held);
}

void RandomUser::addKey(QKeyCombination key, const QString& text) {
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        events_.emplace_back(
            [=, this] { qt_handleKeyEvent(top().windowHandle(), type, key.key(), key.keyboardModifiers(), text); });
    }
}

} // namespace newsglass::bench
