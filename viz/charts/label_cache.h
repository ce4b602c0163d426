#pragma once

#include "viz/charts/labelled_matrix.h"

#include <QHash>
#include <QStaticText>

namespace newsglass::viz {

/// Measures and paints short texts that recur from one picture to the next, shaping each only once.
class LabelCache {
public:
    double width(const QString& text, Type type);
    /// As `paintText`.
    void paint(QPainter& painter, const QRectF& box, const QString& text, Type type, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
    /// Its mark, and its text in what room is left.
    void paint(QPainter& painter, QRectF box, const LabelledMatrix::Label& label, Type type);

private:
    struct Shaped {
        double width = 0;
        int room = -1; ///< What `glyphs` was elided to; 0 for the whole.
        QStaticText glyphs;
    };

    Shaped& find(const QString& text, Type type);

    QHash<std::pair<QString, int>, Shaped> known_;
};

} // namespace newsglass::viz
