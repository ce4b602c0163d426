#include "user.h"

#include "ui/export/view_contents.h"
#include "ui/screens/explore/model_tabs.h"
#include "ui/widgets/row_view.h"
#include "viz/widgets/label.h"
#include "viz/widgets/segmented_control.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

namespace newsglass::test {
namespace {

template <class Widget>
QList<Widget*> visible(const QWidget& window) {
    auto widgets = window.findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

} // namespace

User::User(const std::filesystem::path& workspace) {
    // Every table is held to the rules of item models, through whatever a test does to it.
    QObject::connect(&window_, &QStackedWidget::currentChanged, &window_, [this] {
        for (const auto* view : window_.currentWidget()->findChildren<ui::RowView*>()) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
    });
    if (workspace.empty()) {
        window_.openLast();
    } else {
        window_.openOrCreate(workspace);
    }
    window_.resize(1366, 768);
    window_.show();
    waitFor([this] { return window_.isActiveWindow(); }, "the window");
}

User::~User() {
    window_.close();
    window_.disconnect(&window_);
}

QWidget* User::find(const QString& name) const {
    QWidget* byTextAlone = nullptr;
    for (QWidget* widget : visible<QWidget>(window_)) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool reads = button && button->text() == name;
        // A label or a card goes by its text, which may well be the name of a control. Of the rail's buttons, only the
        // one that was pressed last takes the focus.
        if (widget->focusPolicy() == Qt::NoFocus) {
            byTextAlone = reads && !byTextAlone ? widget : byTextAlone;
            continue;
        }
        if (widget->accessibleName() == name || (reads && widget->accessibleName().isEmpty())) {
            return widget;
        }
        byTextAlone = reads && !byTextAlone ? widget : byTextAlone;
    }
    return byTextAlone;
}

bool User::sees(const QString& text) const {
    return !visibleTexts().filter(text).isEmpty();
}

QWidget& User::await(const QString& name) const {
    waitFor([&] { return find(name) && find(name)->isEnabled(); }, name);
    return *find(name);
}

void User::click(const QString& name) {
    QTest::mouseClick(&await(name), Qt::LeftButton);
}

void User::type(const QString& field, const QString& text) {
    QWidget& widget = await(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Backspace);
    QTest::keyClicks(&widget, text);
}

void User::press(const QKeySequence& keys) {
    window_.activateWindow();
    waitFor([this] { return QApplication::activeWindow() == &window_; }, "the window");
    QTest::keySequence(&window_, keys);
}

void User::choose(const QString& comboBox, const QString& item) {
    auto& box = dynamic_cast<QComboBox&>(await(comboBox));
    QTest::keyClick(&box, Qt::Key_Home);
    for (int step = 0; step < box.findText(item); ++step) {
        QTest::keyClick(&box, Qt::Key_Down);
    }
    QCOMPARE(box.currentText(), item);
}

void User::chooseSegment(const QString& control, int segment) {
    auto& segments = dynamic_cast<viz::SegmentedControl&>(await(control));
    QTest::mouseClick(&segments, Qt::LeftButton, {}, segments.segmentRect(segment).center());
}

void User::openTab(const QString& title) {
    auto& bar = dynamic_cast<QTabBar&>(await("Model"));
    for (int tab = 0; tab < bar.count(); ++tab) {
        if (bar.tabText(tab) == title) {
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
        }
    }
    QCOMPARE(bar.tabText(bar.currentIndex()), title);
}

void User::pickFromMenu(const QString& button, const QString& text) {
    // A button's menu has an event loop of its own, so the choice must be waiting for it.
    QWidget& opener = await(button);
    QMetaObject::invokeMethod(
        &window_,
        [text] {
            auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
            for (QAction* action : menu.actions()) {
                if (action->text().contains(text)) {
                    menu.setActiveAction(action);
                    QTest::keyClick(&menu, Qt::Key_Return);
                    return;
                }
            }
            qFatal("The menu has no %s", qPrintable(text));
        },
        Qt::QueuedConnection);
    QTest::keyClick(&opener, Qt::Key_Space);
}

void User::exportTo(const std::filesystem::path& file) {
    pickFromMenu("Export", QString::fromStdString(file.extension()).mid(1).toUpper());
    answerFileDialog(file);
    waitFor([&] { return std::filesystem::exists(file); }, QString::fromStdString(file));
}

void User::answerFileDialog(const std::filesystem::path& file) {
    waitFor([this] { return !visible<QFileDialog>(window_).isEmpty(); }, "a file dialog");
    QFileDialog* dialog = visible<QFileDialog>(window_).front();
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(QString::fromStdString(file.string()));
    QTest::keyClick(name, Qt::Key_Return);
}

void User::goTo(const QString& text) {
    type("Search", text);
    QTest::keyClick(&await("Search"), Qt::Key_Return);
    waitFor([this] { return !sees("Back to the history"); }, "a match for " + text);
}

QAbstractItemView& User::list(const QString& name) const {
    return dynamic_cast<QAbstractItemView&>(await(name));
}

QStringList User::column(const QString& list, int column) const {
    const QAbstractItemModel& model = *this->list(list).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts.append(model.index(row, column).data().toString());
    }
    return texts;
}

void User::clickRow(const QString& list, int row, int x) {
    QAbstractItemView& view = this->list(list);
    const auto cell = view.model()->index(row, 0);
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {x, view.visualRect(cell).center().y()});
}

ui::ModelView* User::view() const {
    return visible<ui::ModelView>(window_).value(0);
}

QStringList User::visibleTexts() const {
    QStringList texts;
    for (const auto* label : visible<QLabel>(window_)) {
        texts.append(label->text());
    }
    for (const auto* label : visible<viz::Label>(window_)) {
        texts.append(label->text());
    }
    for (const auto* button : visible<QAbstractButton>(window_)) {
        texts.append(button->text());
    }
    return texts;
}

void User::waitFor(const std::function<bool()>& condition, const QString& what) const {
    if (!QTest::qWaitFor(condition, patience)) {
        qFatal("Gave up waiting for %s. On show: %s", qPrintable(what), qPrintable(visibleTexts().join(" | ")));
    }
}

void User::awaitPicture() {
    EVENTUALLY(seesPicture() && std::ranges::none_of(window().findChildren<ui::ModelTabs*>(), &ui::ModelTabs::isBusy));
}

void User::leaveOutAClick() {
    clickRow("History", 1);
    QTest::keyClick(&list("History"), Qt::Key_Space);
    EVENTUALLY(sees("Edited"));
    awaitPicture();
}

void User::bookmark(const QString& title, const QString& note) {
    click("Bookmark this view");
    type("Title", title);
    type("Note", note);
    click("Done");
}

void User::pick(const QStringList& path) {
    QMenu* menu = dynamic_cast<QPushButton&>(await("Workspace menu")).menu();
    for (const QString& text : path) {
        emit menu->aboutToShow();
        const auto actions = menu->actions();
        const auto found =
            std::ranges::find_if(actions, [&](QAction* each) { return each->iconText().contains(text); });
        QVERIFY2(found != actions.end(), qPrintable(text));
        menu = (*found)->menu();
        if (!menu) {
            (*found)->trigger();
        }
    }
}

QStringList numbersIn(const QWidget& view) {
    QStringList lines;
    for (const auto& [part, numbers] : ui::numbersOf(view)) {
        for (const auto& [row, column, value] : numbers) {
            lines << QStringList{part, row, column, QString::number(qRound(value * 1e4))}.join('|');
        }
    }
    return lines;
}

} // namespace newsglass::test
