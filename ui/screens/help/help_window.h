#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace newsglass::ui {

class PageBrowser;

/// A window on the README and the pages of docs/, which are built into the program.
class HelpWindow : public QWidget {
    Q_OBJECT
public:
    /// Shows `parent`'s help window at a link such as "docs/guide/views.md#cast".
    static void showPage(QWidget& parent, const QString& link);

private:
    explicit HelpWindow(QWidget* parent);

    void follow(const QUrl& link);
    /// Lists only the pages that hold the text, and finds it in the open one.
    void search();

    QLineEdit* search_;
    QListWidget* pages_;
    PageBrowser* text_;
    QString page_;
};

} // namespace newsglass::ui
