#include "viz/charts/label_cache.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QPaintEngine>

#include <cmath>

namespace newsglass::viz {

LabelCache::Shaped& LabelCache::find(const QString& text, Type type) {
    const std::pair key(text, static_cast<int>(type));
    if (const auto found = known_.find(key); found != known_.end()) {
        return *found;
    }
    if (known_.size() > 20'000) {
        known_.clear();
    }
    return *known_.insert(key, {std::ceil(textWidth(text, font(type)))});
}

double LabelCache::width(const QString& text, Type type) {
    return find(text, type).width;
}

void LabelCache::paint(QPainter& painter, const QRectF& box, const QString& text, Type type, const QColor& colour,
                       Qt::Alignment alignment) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster || box.width() < 1) {
        paintText(painter, box, text, font(type), colour, alignment);
        return;
    }
    Shaped& shaped = find(text, type);
    if (const int room = shaped.width <= box.width() + 1 ? 0 : static_cast<int>(box.width()); room != shaped.room) {
        shaped.room = room;
        shaped.glyphs.setTextFormat(Qt::PlainText);
        shaped.glyphs.setText(room == 0 ? text.simplified() : elided(text, font(type), room));
        shaped.glyphs.prepare({}, font(type));
    }
    const QSizeF spare = box.size() - shaped.glyphs.size();
    const double along = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    painter.setFont(font(type));
    painter.setPen(colour);
    painter.drawStaticText(box.topLeft() + QPointF(along * spare.width(), spare.height() / 2), shaped.glyphs);
}

void LabelCache::paint(QPainter& painter, QRectF box, const LabelledMatrix::Label& label, Type type) {
    if (label.mark) {
        label.mark->paint(painter, {box.left() + 5, box.center().y()}, 8);
        box.setLeft(box.left() + 15);
    }
    paint(painter, box, label.text, type, theme().secondary, label.mark ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace newsglass::viz
