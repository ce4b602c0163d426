#include "ui/views/gazrec/match_gauges.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

MatchGauges::MatchGauges(QWidget* parent) : Canvas(tr("Match of generated and real vectors"), parent) {}

void MatchGauges::setMatch(const std::optional<VectorMatch>& match) {
    gauges_.clear();
    if (match) {
        gauges_ = {
            {tr("Told apart by their nearest"), match->toldApart, tr("50% ideal"), tr("worst"),
             tr("The nearest-neighbour two-sample test: the share of vectors whose nearest other is of their own "
                "kind, real or generated. It is 50% when the kinds cannot be told apart.")},
            {tr("Nearer their own real one"), match->nearerItsOwn, tr("50% chance"), tr("ideal"),
             tr("How often a generated vector is nearer to the real one that it stands in for than to another. "
                "It is 50% for a generator that ignores its condition.")}};
    }
    rearrange();
}

QString MatchGauges::describe(int spot) const {
    const Gauge& gauge = gauges_.at(spot);
    return tr("%1: %2\n%3").arg(gauge.name, viz::percent(gauge.value), gauge.method);
}

std::vector<viz::Datum> MatchGauges::numbers() const {
    std::vector<viz::Datum> result;
    result.reserve(gauges_.size());
    for (const Gauge& gauge : gauges_) {
        result.push_back({gauge.name, gauge.atHalf, gauge.value});
    }
    return result;
}

viz::Canvas::Arrangement MatchGauges::arrange(QSizeF room) {
    const double height = std::clamp(std::floor(room.height() / 2), 36.0, 56.0);
    Arrangement result;
    for (std::size_t row = 0; row < gauges_.size(); ++row) {
        result.spots.emplace_back(-4, result.height, room.width() + 8, height);
        result.height += height;
    }
    return result;
}

void MatchGauges::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const viz::Theme& colours = viz::theme();
    const QFont tick = viz::font(viz::Type::Tick);
    for (std::size_t row = 0; row < gauges_.size(); ++row) {
        const Gauge& gauge = gauges_[row];
        const QRectF line(0, std::round(spots()[row].center().y()) - 18, room().width(), 16);
        viz::paintText(painter, line.adjusted(0, 0, -36, 0), gauge.name, viz::font(viz::Type::Row), colours.ink);
        viz::paintText(painter, line, viz::percent(gauge.value), viz::font(viz::Type::Row, QFont::DemiBold),
                       colours.ink, Qt::AlignRight);
        const QRectF track(0, line.bottom() + 2, line.width(), 4);
        viz::paintRounded(painter, track, 2, colours.selectedRow);
        painter.fillRect(QRectF(std::round(track.center().x()), track.top() - 2, 1, 8), colours.muted);
        painter.setPen(QPen(colours.card, 1));
        painter.setBrush(colours.ink);
        painter.drawEllipse(QPointF(4 + (track.width() - 8) * gauge.value, track.center().y()), 4, 4);
        const QRectF below(0, track.bottom() + 2, line.width(), 12);
        viz::paintText(painter, below, gauge.atHalf, tick, colours.muted, Qt::AlignHCenter);
        viz::paintText(painter, below, gauge.atWhole, tick, colours.muted, Qt::AlignRight);
    }
}

} // namespace newsglass::ui
