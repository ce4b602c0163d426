#include "ui/export/figure_recorder.h"
#include "ui/screens/story/report.h"

#include <QTextLayout>

namespace newsglass::ui {
namespace {

constexpr QSize a4(794, 1123);
constexpr int margin = 44;
constexpr int textWidth = a4.width() - 2 * margin;
constexpr int footHeight = 52;

QFont sized(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = viz::font(viz::Type::Text, weight);
    font.setPixelSize(pixels);
    return font;
}

/// Lines of text, set from the top down.
class Galley {
public:
    double bottom() const { return bottom_; }
    void skip(double gap) { bottom_ += gap; }

    void add(const QString& text, const QFont& font, const QColor& colour, int indent = 0) {
        for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split('\n')) {
            QTextLayout layout(paragraph, font);
            QTextOption option;
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            layout.setTextOption(option);
            layout.beginLayout();
            for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
                line.setLineWidth(textWidth - indent);
                lines_.push_back({paragraph.mid(line.textStart(), line.textLength()).trimmed(), font, colour,
                                  QPointF(margin + indent, bottom_ + font.pixelSize())});
                bottom_ += font.pixelSize() * 1.42;
            }
            layout.endLayout();
        }
    }

    /// Adds facts, each name with its text beside it.
    void add(const std::vector<Remark>& facts, int pixels, int indent, const viz::Theme& theme) {
        for (const auto& [name, text] : facts) {
            const double top = bottom_;
            add(name, sized(pixels, QFont::DemiBold), theme.ink);
            bottom_ = top;
            add(text, sized(pixels), theme.secondary, indent);
            skip(pixels / 3.0);
        }
    }

    void draw(QPainter& painter, double top) const {
        for (const Line& line : lines_) {
            painter.setFont(line.font);
            painter.setPen(line.colour);
            painter.drawText(line.start + QPointF(0, top), line.text);
        }
    }

private:
    struct Line {
        QString text;
        QFont font;
        QColor colour;
        QPointF start;
    };

    std::vector<Line> lines_;
    double bottom_ = 0;
};

/// A page with `below` set `gap` under `above`, and a footer.
Figure pageOf(const Galley& above, double gap, const Galley& below, const QString& foot, const viz::Theme& theme) {
    const double second = margin + above.bottom() + gap;
    const QSize size(a4.width(), std::max(a4.height(), qRound(second + below.bottom()) + footHeight));
    return recordFigure(size, [&](QPainter& painter) {
        painter.fillRect(QRect({}, size), theme.card);
        above.draw(painter, margin);
        below.draw(painter, second);
        painter.setFont(sized(10));
        painter.setPen(theme.muted);
        painter.drawText(QPointF(margin, size.height() - 26), foot);
    });
}

Figure coverOf(const Report& report, const viz::Theme& theme) {
    Galley text;
    text.skip(80);
    text.add(report.title, sized(32, QFont::DemiBold), theme.ink);
    text.skip(22);
    text.add(report.facts, 13, 84, theme);
    text.skip(26);
    text.add(QObject::tr("Contents"), sized(17, QFont::DemiBold), theme.ink);
    text.skip(8);
    std::vector<Remark> contents;
    contents.reserve(report.pages.size());
    for (const Report::Page& page : report.pages) {
        contents.push_back({QString::number(contents.size() + 1), page.title + " (" + page.view + ')'});
    }
    text.add(contents, 13, 28, theme);
    return pageOf(text, 0, {}, "Newsglass", theme);
}

Figure viewPageOf(const Report::Page& page, const QString& foot, const viz::Theme& theme) {
    constexpr double gap = 14;
    constexpr double leastScale = 0.62;
    Galley caption;
    caption.add(page.title, sized(21, QFont::DemiBold), theme.ink);
    caption.skip(4);
    caption.add(page.note, sized(13), theme.ink);
    Galley facts;
    facts.add(page.facts, 10, 52, theme);

    const QSizeF whole = page.sheet.figure.size;
    const double room = a4.height() - margin - footHeight - caption.bottom() - facts.bottom() - 2 * gap;
    const double scale = std::min(textWidth / whole.width(), std::max(leastScale, room / whole.height()));
    Figure figure = pageOf(caption, whole.height() * scale + 2 * gap, facts, foot, theme);
    overlay(figure, page.sheet.figure, {(a4.width() - whole.width() * scale) / 2, margin + caption.bottom() + gap},
            scale);
    return figure;
}

} // namespace

std::vector<Figure> pagesOf(const Report& report) {
    const viz::Theme& theme = viz::theme(report.mode);
    std::vector<Figure> pages;
    if (!report.title.isEmpty()) {
        pages.push_back(coverOf(report, theme));
    }
    for (int number = 0; const Report::Page& page : report.pages) {
        const QString foot = QObject::tr("Newsglass · %1 of %2").arg(++number).arg(report.pages.size());
        pages.push_back(viewPageOf(page, report.title.isEmpty() ? "Newsglass" : foot, theme));
    }
    return pages;
}

} // namespace newsglass::ui
