#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

void TintedText::draw(QPainter& painter, const QRectF& exposed) const {
    for (int spot = 0; spot < std::ssize(spots()); ++spot) {
        if (places_[spot].word < 0) {
            paintRowState(painter, spots()[spot], !picked_.isEmpty() && keyOf(spot) == picked_, isLit(spot));
        }
    }
    Canvas::draw(painter, exposed);
    if (ringed_ >= 0) {
        paintRing(painter, spots()[ringed_], metric::cellRadius);
    }
}

void TintedText::drawStill(QPainter& painter, const QRectF& exposed) const {
    if (style_ == Style::Document && exposed.top() < headerHeight) {
        drawHeader(painter);
    }
    for (std::size_t row = 0; row < placed_.size(); ++row) {
        if (placed_[row].box.adjusted(0, -captionHeight, 0, 2).intersects(exposed)) {
            drawRow(painter, row, exposed);
        }
    }
}

void TintedText::drawRow(QPainter& painter, std::size_t index, const QRectF& exposed) const {
    const Row& row = data_.rows[index];
    const auto& [box, flows] = placed_[index];
    paintText(painter, {0, box.top() - captionHeight, room().width(), captionHeight - 1}, row.caption,
              viz::font(Type::Caption), theme().secondary);
    if (row.mark) {
        row.mark->paint(painter, {5, box.top() + (style_ == Style::Document ? 14 : 10)});
    }
    for (const TextFlow& flow : flows) {
        flow.paint(painter, exposed);
    }
    if (flows.empty()) {
        paintText(painter, box.adjusted(row.mark ? 21 : 4, 0, -2, 0), row.parts[Heading].text, viz::font(Type::Row),
                  theme().ink);
    }
    if (style_ == Style::Document) {
        painter.fillRect(QRectF(0, box.top(), room().width(), 1), index == 0 ? theme().cardBorder : theme().grid);
        drawBars(painter, row, box);
    }
}

void TintedText::drawHeader(QPainter& painter) const {
    const QFont tick = viz::font(Type::Tick);
    const double width = room().width();
    const double barLabelLeft = std::min(barsLeft_, width - textWidth(data_.barLabel, tick));
    paintText(painter, {textLeft, 0, notesLeft_ - textLeft, 16}, data_.textLabel, tick, theme().muted);
    paintText(painter, {notesLeft_, 0, barLabelLeft - notesLeft_ - 4, 16}, data_.noteLabel, tick, theme().muted);
    paintText(painter, {0, 0, width, 16}, data_.barLabel, tick, theme().muted, Qt::AlignRight);
}

void TintedText::drawHover(QPainter& painter, int spot) const {
    // A whole row is lit through the selection.
    if (places_[spot].word >= 0) {
        Canvas::drawHover(painter, spot);
    }
}

void TintedText::drawBars(QPainter& painter, const Row& row, const QRectF& box) const {
    const double numberWidth = textWidth(data_.barScale.format(0), viz::font(Type::Caption, QFont::DemiBold)) + 7;
    const double right = room().width() - numberWidth;
    double middle = box.top() + 13;
    for (std::size_t i = 0; i < row.bars.size(); ++i, middle += 14) {
        const bool strong = row.strong && i == 0;
        const double thickness = i == 0 ? 8 : 4;
        const bool struck = i < data_.barsStruck.size() && data_.barsStruck[i];
        paintBar(painter, {barsLeft_, middle - thickness / 2, right - barsLeft_, thickness}, data_.barScale,
                 struck ? 0 : row.bars[i]);
        paintText(painter, {right, middle - 7, numberWidth, 14}, data_.barScale.format(row.bars[i]),
                  viz::font(i == 0 ? Type::Caption : Type::Tick, strong ? QFont::DemiBold : QFont::Normal),
                  i == 0 ? theme().ink : theme().muted, Qt::AlignRight);
        if (struck) {
            paintStrike(painter, {right + 6, middle - 7, numberWidth - 5, 14});
        }
    }
}

} // namespace newsglass::viz
