#include "viz/text/word_lights.h"

#include "viz/canvas/paint.h"

namespace newsglass::viz {

void WordLights::setKeys(QStringList keys) {
    keys_ = std::move(keys);
    findLit();
}

void WordLights::light(const QString& key) {
    if (key != key_) {
        repaintLit();
        key_ = key;
        findLit();
        repaintLit();
    }
}

void WordLights::paint(QPainter& painter, const std::vector<QRectF>& spots, const QRectF& exposed) const {
    for (const int spot : lit_) {
        if (spot < std::ssize(spots) && !spots[spot].isEmpty() && grown(spots[spot], 2).intersects(exposed)) {
            paintRounded(painter, grown(spots[spot], 1), metric::cellRadius + 1, {}, theme().ink);
        }
    }
}

void WordLights::findLit() {
    lit_.clear();
    for (int spot = 0; !key_.isEmpty() && spot < keys_.size(); ++spot) {
        if (keys_.at(spot) == key_) {
            lit_.push_back(spot);
        }
    }
}

void WordLights::repaintLit() {
    if (canvas_.isVisible()) {
        for (const int spot : lit_) {
            canvas_.update(grown(canvas_.spotBox(spot), 2).toAlignedRect());
        }
    }
}

} // namespace newsglass::viz
