#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_document.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

/// Rows keep their pixels within this many heights of what is on show.
constexpr double keptHeights = 3;
constexpr std::chrono::milliseconds idlePause(4);

} // namespace

void TintedDocument::draw(QPainter& painter, const QRectF& exposed) const {
    if (exposed.top() < headerHeight) {
        drawHeader(painter);
    }
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const Placed& placed = placed_[i];
        const QRectF& box = placed.box;
        if (!box.intersects(exposed)) {
            if (!box.intersects(grown(exposed, keptHeights * height()))) {
                placed.pixels.forget();
            }
            continue;
        }
        const Row& row = data_.rows[i];
        painter.fillRect(QRectF(0, box.top(), room().width(), 1), i == 0 ? theme().cardBorder : theme().grid);
        paintRowState(painter, box, row.key == picked_, row.key == lit_);
        placed.pixels.paint(painter, box, [&](QPainter& target) { drawRow(target, i); });
    }
    idle_.start(idlePause);
    lights_.paint(painter, spots(), exposed);
    if (ringed_ >= 0) {
        paintRing(painter, spots()[ringed_], metric::cellRadius);
    }
}

void TintedDocument::drawAhead() {
    if (!isVisible() || spotCount() == 0) {
        return;
    }
    const double middle = toContent({}).y() + height() / 2.0;
    const auto distance = [&](const Placed& placed) {
        return placed.pixels.isReady() ? HUGE_VAL : std::abs(placed.box.center().y() - middle);
    };
    if (const auto next = std::ranges::min_element(placed_, {}, distance);
        distance(*next) < (keptHeights - 0.5) * height()) {
        next->pixels.prepare(devicePixelRatioF(), next->box,
                             [&](QPainter& target) { drawRow(target, next - placed_.begin()); });
        idle_.start(idlePause);
    }
}

void TintedDocument::drawRow(QPainter& painter, std::size_t row) const {
    const Placed& placed = placed_[row];
    data_.rows[row].mark.paint(painter, {5, placed.box.top() + 14});
    for (const TextFlow& flow : placed.flows) {
        flow.paint(painter);
    }
    drawBars(painter, data_.rows[row], placed.box);
}

void TintedDocument::drawHeader(QPainter& painter) const {
    const QFont tick = viz::font(Type::Tick);
    const double width = room().width();
    const double barLabelLeft = std::min(barsLeft_, width - textWidth(data_.barLabel, tick));
    paintText(painter, {textLeft, 0, notesLeft_ - textLeft, 16}, data_.textLabel, tick, theme().muted);
    paintText(painter, {notesLeft_, 0, barLabelLeft - notesLeft_ - 4, 16}, data_.noteLabel, tick, theme().muted);
    paintText(painter, {0, 0, width, 16}, data_.barLabel, tick, theme().muted, Qt::AlignRight);
}

void TintedDocument::drawHover(QPainter& painter, const QRectF& box) const {
    if (box.width() < room().width()) {
        Canvas::drawHover(painter, box);
    }
}

void TintedDocument::drawBars(QPainter& painter, const Row& row, const QRectF& box) const {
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
