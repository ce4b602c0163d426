#include "ui/screens/story/galley.h"

#include "ui/export/figure_recorder.h"

#include <QTextLayout>

namespace newsglass::ui {
namespace {

constexpr double leading = 1.42;

QFont sized(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = viz::font(viz::Type::Text, weight);
    font.setPixelSize(pixels);
    return font;
}

} // namespace

void Galley::reserve(double room) {
    if (room > left() + 1 && bottom_ > 0) {
        ++page_;
        bottom_ = 0;
    }
}

void Galley::add(const QString& text, int pixels, const QColor& colour, QFont::Weight weight, int indent) {
    const QFont font = sized(pixels, weight);
    for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split('\n')) {
        QTextLayout layout(paragraph, font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width - indent);
            reserve(pixels * leading);
            lines_.push_back({page_, paragraph.mid(line.textStart(), line.textLength()).trimmed(), font, colour,
                              QPointF(margin + indent, margin + bottom_ + pixels)});
            bottom_ += pixels * leading;
        }
        layout.endLayout();
    }
}

void Galley::add(const std::vector<Remark>& facts, int pixels, int indent) {
    for (const auto& [name, text] : facts) {
        add(name, pixels, theme_.ink, QFont::DemiBold);
        bottom_ -= text.isEmpty() ? 0 : pixels * leading;
        add(text, pixels, theme_.secondary, QFont::Normal, indent);
        skip(pixels / 3.0);
    }
}

void Galley::add(const Figure& figure, double scale) {
    const QSizeF whole = figure.size;
    scale = std::min({scale, width / whole.width(), height / whole.height()});
    reserve(whole.height() * scale);
    figures_.push_back({page_, figure, {(a4.width() - whole.width() * scale) / 2, margin + bottom_}, scale});
    bottom_ += whole.height() * scale;
}

std::vector<Figure> Galley::pages(const QString& footer) const {
    std::vector<Figure> pages;
    for (int page = 0; page <= page_; ++page) {
        pages.push_back(recordFigure(a4, [&](QPainter& painter) {
            painter.fillRect(QRect({}, a4), theme_.card);
            for (const Line& line : lines_) {
                if (line.page == page) {
                    painter.setFont(line.font);
                    painter.setPen(line.colour);
                    painter.drawText(line.start, line.text);
                }
            }
            painter.setFont(sized(10));
            painter.setPen(theme_.muted);
            painter.drawText(QPointF(margin, a4.height() - 26), footer);
        }));
    }
    for (const auto& [page, figure, corner, scale] : figures_) {
        overlay(pages[page], figure, corner, scale);
    }
    return pages;
}

} // namespace newsglass::ui
