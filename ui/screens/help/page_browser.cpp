#include "ui/screens/help/page_browser.h"

#include "viz/canvas/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace newsglass::ui {
namespace {

constexpr int margin = 24;

/// Markdown for Qt, which carries a heading's or code's look into a following table, and shows the \ of a \| in code.
QString forQt(QString markdown) {
    static const QRegularExpression beforeTable(R"(^(```|#+ .*)\n\n\|)", QRegularExpression::MultilineOption);
    return markdown.replace(beforeTable, "\\1\n\n\u200B\n\n|").replace("\\|", "&#124;");
}

/// A heading's anchor, as links to a heading spell it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

void underlineLinks(const QTextBlock& block) {
    QTextCharFormat underlined;
    underlined.setFontUnderline(true);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (!range.format.anchorHref().isEmpty()) {
            QTextCursor link(block);
            link.setPosition(block.position() + range.start);
            link.setPosition(link.position() + range.length, QTextCursor::KeepAnchor);
            link.mergeCharFormat(underlined);
        }
    }
}

} // namespace

PageBrowser::PageBrowser() {
    setOpenLinks(false);
    // Or the pictures' width would depend on whether they need the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void PageBrowser::setPage(const QString& resource, const QString& markdown) {
    address_ = QUrl("qrc" + resource);
    setMarkdown(forQt(markdown));
    dress();
    fitPictures();
}

void PageBrowser::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void PageBrowser::dress() {
    QTextDocument& document = *this->document();
    QTextCursor changes(&document);
    changes.beginEditBlock();
    document.setDocumentMargin(margin);
    document.setDefaultFont(viz::font(viz::Type::Text));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (const int level = format.headingLevel(); level > 0) {
            format.setTopMargin(level == 1 ? 0 : 22);
            format.setBottomMargin(8);
            QTextCharFormat heading;
            heading.setFontWeight(QFont::DemiBold);
            heading.setProperty(QTextFormat::FontPixelSize, level == 1 ? 24 : level == 2 ? 18 : 15);
            heading.setAnchor(true);
            heading.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.setCharFormat(heading);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(viz::theme().canvas);
            format.setNonBreakableLines(false);
        } else if (block.text() == "\u200B") {
            format.setLineHeight(1, QTextBlockFormat::FixedHeight);
        } else if (!cursor.currentTable()) {
            format.setTopMargin(8);
            format.setBottomMargin(8);
        }
        cursor.setBlockFormat(format);
        underlineLinks(block);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(viz::theme().cardBorder);
            format.setCellPadding(5);
            format.setTopMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextCursor bar = document.find("&#124;"); !bar.isNull(); bar = document.find("&#124;", bar)) {
        bar.insertText("|");
    }
    changes.endEditBlock();
}

void PageBrowser::fitPictures() {
    const QString object(QChar::ObjectReplacementCharacter);
    for (QTextCursor place = document()->find(object); !place.isNull(); place = document()->find(object, place)) {
        QTextImageFormat format = place.charFormat().toImageFormat();
        const QUrl address = address_.resolved(format.name());
        const QImage whole(':' + address.path());
        const int width = std::min(whole.width(), viewport()->width() - 2 * margin);
        // Qt would scale it by dropping pixels, which leaves its text unreadable.
        const QImage fitted = whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
        document()->addResource(QTextDocument::ImageResource, address, fitted);
        format.setName(address.toString());
        format.setWidth(width);
        format.setHeight(fitted.height() / devicePixelRatioF());
        place.setCharFormat(format);
    }
}

} // namespace newsglass::ui
