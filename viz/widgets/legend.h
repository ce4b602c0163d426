#pragma once

#include "viz/canvas/scale.h"

#include <QWidget>

namespace newsglass::viz {

/// A scale's colours with its numbers, after a title that names what they show and any reduction.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(int rampWidth = 104, QWidget* parent = nullptr);

    void setScale(const QString& title, const Scale& scale);
    const QString& title() const { return title_; }
    const Scale& scale() const { return scale_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rampWidth_;
    QString title_;
    Scale scale_;
};

/// Paints a legend within a picture. `box` is 28 pixels high.
void paintLegend(QPainter& painter, const QRectF& box, double rampWidth, const QString& title, const Scale& scale);

} // namespace newsglass::viz
