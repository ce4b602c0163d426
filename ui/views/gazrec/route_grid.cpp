#include "ui/views/gazrec/route_grid.h"

#include "ui/views/gazrec/gazrec_wording.h"
#include "viz/canvas/paint.h"

namespace newsglass::ui {
namespace {

constexpr double labelWidth = 44;
constexpr double headerHeight = 18;
constexpr double gap = 4;

QStringList sources(int route) {
    const auto source = [](bool generated) { return generated ? QObject::tr("generator") : QObject::tr("encoder"); };
    return {QObject::tr("reader: %1").arg(source(route / 2 == 1)),
            QObject::tr("article: %1").arg(source(route % 2 == 1))};
}

} // namespace

RouteGrid::RouteGrid(QWidget* parent) : Canvas(tr("Route taken"), parent) {}

void RouteGrid::setRoute(int taken, int warmth) {
    taken_ = taken;
    warmth_ = warmth;
    setAccessibleDescription(describe(taken_));
    update();
}

QString RouteGrid::describe(int spot) const {
    return gazrec::caseCode(spot) + '\n' + sources(spot).join('\n') + gazrec::caseRemark(spot, taken_, warmth_);
}

viz::Canvas::Arrangement RouteGrid::arrange(QSizeF room) {
    const QSizeF cell(std::floor((room.width() - labelWidth - gap) / 2),
                      std::floor((room.height() - headerHeight - gap - 2) / 2));
    Arrangement result;
    for (const int row : {0, 1}) {
        for (const int column : {0, 1}) {
            result.spots.emplace_back(
                QPointF(labelWidth + column * (cell.width() + gap), headerHeight + row * (cell.height() + gap)), cell);
        }
    }
    return result;
}

void RouteGrid::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const viz::Theme& colours = viz::theme();
    const auto type = [](bool taken) { return viz::font(viz::Type::Caption, taken ? QFont::DemiBold : QFont::Normal); };
    for (const int side : {0, 1}) {
        const QString warmth = side == 0 ? tr("Warm") : tr("Cold");
        const bool column = taken_ % 2 == side;
        const bool row = taken_ / 2 == side;
        viz::paintText(painter, {spots()[side].left(), 0, spots()[side].width(), 15}, tr("%1 article").arg(warmth),
                       type(column), column ? colours.ink : colours.muted, Qt::AlignHCenter);
        viz::paintLines(painter, {0, spots()[2 * side].center().y() - 13, labelWidth, 26}, {warmth, tr("reader")},
                        type(row), row ? colours.ink : colours.muted, Qt::AlignLeft);
    }
    for (int route = 0; route < 4; ++route) {
        const bool taken = route == taken_;
        const QRectF& box = spots()[route];
        const QColor ink = taken ? colours.card : colours.ink;
        const bool narrow = box.width() < 112;
        const QRectF line(box.left() + (narrow ? 6 : 10), box.center().y() - 22, box.width() - (narrow ? 9 : 18), 16);
        viz::paintRounded(painter, box, viz::metric::controlRadius,
                          taken ? colours.ink : viz::withAlpha(colours.selectedRow, 0.55));
        viz::paintText(painter, line, gazrec::caseCode(route), viz::font(viz::Type::Row, QFont::DemiBold), ink);
        viz::paintText(painter, line.adjusted(0, 0, -2, 0),
                       taken              ? tr("taken")
                       : route == warmth_ ? tr("by clicks")
                                          : QString(),
                       viz::font(viz::Type::Tick), ink, Qt::AlignRight);
        viz::paintLines(painter, line.translated(0, 17), sources(route),
                        viz::font(narrow ? viz::Type::Tick : viz::Type::Caption), taken ? ink : colours.secondary,
                        Qt::AlignLeft);
    }
}

} // namespace newsglass::ui
