#pragma once

#include "viz/canvas/canvas.h"

#include <QStringList>

namespace newsglass::viz {

/// Lights up the spots of a canvas that show one word, and repaints no more than those.
class WordLights {
public:
    explicit WordLights(Canvas& canvas) : canvas_(canvas) {}

    /// The word of each spot; empty where it has none.
    void setKeys(QStringList keys);
    QString keyOf(int spot) const { return keys_.value(spot); }
    /// An empty key puts them out.
    void light(const QString& key);
    const std::vector<int>& litSpots() const { return lit_; }

    void paint(QPainter& painter, const std::vector<QRectF>& spots, const QRectF& exposed) const;

private:
    void findLit();
    void repaintLit();

    Canvas& canvas_;
    QStringList keys_;
    QString key_;
    std::vector<int> lit_;
};

} // namespace newsglass::viz
