#pragma once

#include <QPixmap>

#include <functional>

namespace newsglass::viz {

/// A part of a picture that is slow to draw, kept as pixels. Vector devices get the shapes and the text themselves.
class KeptPixels {
public:
    /// `draw` stays within `box`, and draws the same each time until `forget` is called.
    void paint(QPainter& painter, const QRectF& box, const std::function<void(QPainter&)>& draw) const;
    /// Makes the pixels ahead of their first use, for a device with this many of them to the unit.
    void prepare(double ratio, const QRectF& box, const std::function<void(QPainter&)>& draw) const;
    bool isReady() const { return !pixels_.isNull(); }
    void forget() const { pixels_ = {}; }

private:
    mutable QPixmap pixels_;
};

} // namespace newsglass::viz
