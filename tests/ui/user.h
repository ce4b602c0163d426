#pragma once

#include "ui/shell/main_window.h"
#include "ui/views/model_view.h"

#include <QAbstractItemView>
#include <QTest>

namespace newsglass::test {

/// Only a ceiling, for a busy machine: nothing is asserted about how long anything takes.
inline constexpr int patience = 60'000;

/// Waits until `condition` holds.
#define EVENTUALLY(condition) QVERIFY2(QTest::qWaitFor([&] { return condition; }, test::patience), #condition)

/// Someone at the real window, who finds things by their names and uses the mouse and the keyboard.
/// What waits for something to appear ends the program if it never does, saying what was on show.
class User {
public:
    /// Opens the window on `workspace`, or with an empty path as a bare `newsglass` would.
    explicit User(const std::filesystem::path& workspace);
    ~User();

    ui::MainWindow& window() { return window_; }

    /// The visible widget with this accessible name, or the button with this text; else null.
    QWidget* find(const QString& name) const;
    /// Whether any visible label or button has `text` in it.
    bool sees(const QString& text) const;
    /// Waits for the widget to be visible and enabled.
    QWidget& await(const QString& name) const;

    void click(const QString& name);
    void type(const QString& field, const QString& text);
    void press(const QKeySequence& keys);
    void choose(const QString& comboBox, const QString& item);
    void chooseSegment(const QString& control, int segment);
    void openTab(const QString& title);
    /// Picks the item that holds `text` from a button's menu.
    void pickFromMenu(const QString& button, const QString& text);
    /// Chooses the format that the file's extension names from the Export menu, and waits for the file.
    void exportTo(const std::filesystem::path& file);
    /// Types a path into the file dialog that is open, and accepts it.
    void answerFileDialog(const std::filesystem::path& file);
    /// Searches for `text` and takes the first match.
    void goTo(const QString& text);

    QAbstractItemView& list(const QString& name) const;
    /// One column's texts, from the top.
    QStringList column(const QString& list, int column = 0) const;
    /// `x` pixels from the row's left edge.
    void clickRow(const QString& list, int row, int x = 100);

    /// The open tab; null while Explore is not on show.
    ui::ModelView* view() const;
    bool seesPicture() const { return view() && view()->isDrawn(); }
    /// What the selection bar says.
    QString selection() const { return await("Selection").accessibleDescription(); }

    /// Waits until the open tab has all of its picture.
    void awaitPicture();
    void leaveOutAClick();
    void bookmark(const QString& title, const QString& note = "A note");
    /// Triggers the item that `path` leads to, from the menu under the program's name.
    void pick(const QStringList& path);

private:
    QStringList visibleTexts() const;
    void waitFor(const std::function<bool()>& condition, const QString& what) const;

    ui::MainWindow window_{Device()};
};

/// Every number that a view draws, to four decimals.
QStringList numbersIn(const QWidget& view);

} // namespace newsglass::test
