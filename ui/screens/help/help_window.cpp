#include "ui/screens/help/help_window.h"

#include "ui/screens/help/page_browser.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/theme.h"

#include <QDesktopServices>
#include <QDirIterator>
#include <QListWidget>
#include <QShortcut>

namespace newsglass::ui {
namespace {

const QString root = ":/manual/";

QString markdownOf(const QString& page) {
    QFile file(root + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The manual's pages, in the order in which the README's table has them.
QStringList allPages() {
    QStringList pages;
    for (QDirIterator files(root + "docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        pages.append(files.next().mid(root.size()));
    }
    const QString table = markdownOf("README.md").section("## Documentation", 1);
    std::ranges::sort(
        pages, {}, [&](const QString& page) { return std::pair(static_cast<std::size_t>(table.indexOf(page)), page); });
    return QStringList{"README.md"} + pages;
}

} // namespace

void HelpWindow::showPage(QWidget& parent, const QString& link) {
    auto* window = parent.findChild<HelpWindow*>();
    window = window ? window : new HelpWindow(&parent);
    window->show();
    window->raise();
    window->activateWindow();
    window->follow(QUrl('/' + link));
}

HelpWindow::HelpWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(new QLineEdit), pages_(new QListWidget), text_(new PageBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Help – Newsglass"));
    resize(1060, 700);
    search_->setAccessibleName(tr("Search the help"));
    search_->setPlaceholderText(search_->accessibleName());
    pages_->setAccessibleName(tr("Help pages"));
    pages_->setObjectName("helpPages");
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(tr("Help text"));
    for (const QString& page : allPages()) {
        const QString title = markdownOf(page).section('\n', 0, 0).mid(2);
        auto* item = new QListWidgetItem(title, pages_);
        item->setData(Qt::UserRole, page);
        item->setSizeHint({0, viz::metric::historyRow});
    }
    auto* side = new QWidget;
    side->setFixedWidth(240);
    side->setLayout(column(8, {12, 12, 12, 12}));
    side->layout()->addWidget(search_);
    side->layout()->addWidget(pages_);
    auto* layout = row(0);
    layout->addWidget(side);
    layout->addWidget(text_, 1);
    setLayout(layout);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            follow(QUrl('/' + item->data(Qt::UserRole).toString()));
            text_->find(search_->text());
        }
    });
    connect(text_, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (!text_->find(search_->text())) {
            search();
        }
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
}

void HelpWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QString page = QUrl('/' + page_).resolved(link).path().mid(1);
    if (const QString markdown = markdownOf(page); !markdown.isEmpty() && page != page_) {
        page_ = page;
        text_->setPage(root + page, markdown);
        const QSignalBlocker silence(pages_);
        pages_->setCurrentIndex(pages_->model()->match(pages_->model()->index(0, 0), Qt::UserRole, page).value(0));
    }
    if (link.hasFragment()) {
        text_->scrollToAnchor(link.fragment());
    }
}

void HelpWindow::search() {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < pages_->count(); ++row) {
        QListWidgetItem* item = pages_->item(row);
        item->setHidden(
            !markdownOf(item->data(Qt::UserRole).toString()).contains(search_->text(), Qt::CaseInsensitive));
        first = first || item->isHidden() ? first : item;
    }
    if (first && (!pages_->currentItem() || pages_->currentItem()->isHidden())) {
        pages_->setCurrentItem(first);
    }
    text_->moveCursor(QTextCursor::Start);
    text_->find(search_->text());
}

} // namespace newsglass::ui
