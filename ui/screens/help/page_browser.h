#pragma once

#include <QTextBrowser>

namespace newsglass::ui {

/// Shows a page of the manual, with its pictures no wider than the text.
class PageBrowser : public QTextBrowser {
public:
    PageBrowser();

    /// Shows a page. `resource` is its own path, such as ":/manual/README.md", to which its pictures' are relative.
    void setPage(const QString& resource, const QString& markdown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress();
    void fitPictures();

    QUrl address_;
};

} // namespace newsglass::ui
