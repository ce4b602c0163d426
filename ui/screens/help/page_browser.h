#pragma once

#include <QTextBrowser>

namespace newsglass::ui {

/// Shows a page of the manual, with its pictures no wider than the text.
class PageBrowser : public QTextBrowser {
public:
    PageBrowser();

    /// `resource` is the page's own path, such as ":/manual/README.md". Those of its pictures lead on from it.
    void setPage(const QString& resource, const QString& markdown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress();
    void fitPictures();

    QUrl address_;
};

} // namespace newsglass::ui
