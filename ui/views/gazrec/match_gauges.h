#pragma once

#include "core/analysis/projection/vector_match.h"
#include "viz/canvas/canvas.h"

namespace newsglass::ui {

/// The two measures of a VectorMatch, each a spot, on a track from 0 to 100% that marks its ideal and chance levels.
class MatchGauges : public viz::Canvas {
    Q_OBJECT

public:
    explicit MatchGauges(QWidget* parent = nullptr);

    void setMatch(const std::optional<VectorMatch>& match);

    QString describe(int spot) const override;
    std::vector<viz::Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    struct Gauge {
        QString name;
        double value = 0;
        QString atHalf; ///< What 50% and 100% mean.
        QString atWhole;
        QString method;
    };

    std::vector<Gauge> gauges_;
};

} // namespace newsglass::ui
