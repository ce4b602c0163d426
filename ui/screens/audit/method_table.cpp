#include "ui/screens/audit/method_table.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr double headerHeight = 34;

} // namespace

QString methodTitle(Method method) {
    return std::array{MethodTable::tr("Shapley"), MethodTable::tr("Leave one out"),
                      MethodTable::tr("Integrated gradients"), MethodTable::tr("Attention"),
                      MethodTable::tr("Random order")}
        .at(static_cast<std::size_t>(method));
}

viz::Stroke methodStroke(Method method) {
    using Ink = viz::Stroke::Ink;
    constexpr std::array<viz::Stroke, 5> strokes{{{Ink::Strong, Qt::SolidLine, 2},
                                                  {Ink::Strong, Qt::DashLine, 1.3},
                                                  {Ink::Quiet, Qt::DotLine, 1.8},
                                                  {Ink::Attention, Qt::SolidLine, 2},
                                                  {Ink::Faint, Qt::SolidLine, 4}}};
    return strokes.at(static_cast<std::size_t>(method));
}

QString intervalText(const Estimate& estimate) {
    return MethodTable::tr("%1 to %2").arg(viz::number(estimate.low, 2), viz::number(estimate.high, 2));
}

std::vector<viz::Datum> numbersOf(const Estimate& estimate, const QString& row, const QString& name) {
    return {{row, name, estimate.mean},
            {row, MethodTable::tr("%1, 95% low").arg(name), estimate.low},
            {row, MethodTable::tr("%1, 95% high").arg(name), estimate.high}};
}

void MethodTable::setMethods(std::vector<MethodAudit> methods, int impressions) {
    impressions_ = impressions;
    methods_ = std::move(methods);
    rearrange();
}

QString MethodTable::describe(int spot) const {
    const MethodAudit& method = methods_.at(spot);
    const auto line = [](const QString& name, const Estimate& estimate) {
        return QString("%1 %2 (%3)").arg(name, viz::number(estimate.mean, 2), intervalText(estimate));
    };
    return QStringList{methodTitle(method.method),
                       line(tr("Comprehensiveness"), method.comprehensiveness),
                       line(tr("Sufficiency"), method.sufficiency),
                       line(tr("Lead over a random order"), method.overRandom),
                       method.overAttention ? line(tr("Lead over attention"), *method.overAttention)
                                            : tr("It has no attention to compare with"),
                       tr("Stays in the top %1: %2, over %3")
                           .arg(QString::number(Audit::top), viz::percent(method.staysInTop),
                                viz::counted(impressions_, "impression"))}
        .join('\n');
}

std::vector<viz::Datum> MethodTable::numbers() const {
    std::vector<viz::Datum> all;
    for (const MethodAudit& method : methods_) {
        const QString row = methodTitle(method.method);
        const auto add = [&](const QString& name, const Estimate& estimate) {
            std::ranges::move(numbersOf(estimate, row, name), std::back_inserter(all));
        };
        add(tr("Comprehensiveness"), method.comprehensiveness);
        add(tr("Sufficiency"), method.sufficiency);
        add(tr("Lead over a random order"), method.overRandom);
        if (method.overAttention) {
            add(tr("Lead over attention"), *method.overAttention);
        }
        all.push_back({row, tr("Stays in the top %1").arg(Audit::top), method.staysInTop});
    }
    return all;
}

viz::Canvas::Arrangement MethodTable::plot(QSizeF room) {
    const std::array<double, Chart> widths{160, 140, 140, 100, 130};
    const double stretch = std::clamp(room.width() / 900, 0.9, 1.3);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        lefts_[column + 1] = lefts_[column] + std::round(widths[column] * stretch);
    }
    lefts_[End] = room.width();

    const double pitch = std::clamp(std::floor((room.height() - headerHeight) / 5), 19.0, 34.0);
    Arrangement result{.height = headerHeight};
    for (std::size_t row = 0; row < methods_.size(); ++row, result.height += pitch) {
        result.spots.emplace_back(-6, result.height, room.width() + 8, pitch);
    }
    if (!methods_.empty() && lefts_[End] - lefts_[Chart] > 58) {
        plotLeads(result.spots);
    }
    return result;
}

void MethodTable::plotLeads(const std::vector<QRectF>& rows) {
    viz::Axis axis{.margin = 0.05, .numbers = viz::Axis::Numbers::Above, .apart = 44, .withSign = true};
    for (const MethodAudit& method : methods_) {
        axis.include(method.overRandom.low);
        axis.include(method.overRandom.high);
    }
    addRowFrame({QPointF(lefts_[Chart], headerHeight - 3), QPointF(lefts_[End] - 8, rows.back().bottom())}, axis);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const MethodAudit& method = methods_[row]; method.method != Method::Random) {
            const QColor ink = methodStroke(method.method).pen().color();
            const double y = rows[row].center().y();
            addLine({{method.overRandom.low, y}, {method.overRandom.high, y}}, QPen(ink, 1.5));
            addDots({{method.overRandom.mean, y}}, {circle(3.7), ink});
        }
    }
}

QRectF MethodTable::cell(Column column, const QRectF& row) const {
    return {lefts_[column], row.top(), lefts_[column + 1] - lefts_[column] - 4, row.height()};
}

void MethodTable::drawStill(QPainter& painter, const QRectF& exposed) const {
    Plot::drawStill(painter, exposed);
    const viz::Theme& theme = viz::theme();
    const auto head = [&](Column column, const QString& title, const QString& hint) {
        viz::paintText(painter, cell(column, {0, 0, 0, 15}), title, viz::font(viz::Type::Caption, QFont::Medium),
                       theme.secondary);
        viz::paintText(painter, cell(column, {0, 15, 0, 14}), hint, viz::font(viz::Type::Tick), theme.muted);
    };
    head(Name, tr("Clicks ordered by"), {});
    head(Comprehensiveness, tr("Comprehensiveness"), tr("higher is better"));
    head(Sufficiency, tr("Sufficiency"), tr("lower is better"));
    head(StaysInTop, tr("Stays in top %1").arg(Audit::top), tr("lower is better"));
    head(Lead, tr("Lead over random"), tr("in comprehensiveness"));
    painter.fillRect(QRectF(0, headerHeight - 2, room().width(), 1), theme.cardBorder);
    for (std::size_t row = 0; row < methods_.size(); ++row) {
        drawRow(painter, methods_[row], spots()[row]);
    }
}

void MethodTable::drawRow(QPainter& painter, const MethodAudit& method, const QRectF& row) const {
    const double middle = row.center().y();
    const QFont plain = viz::font(viz::Type::Row);
    painter.setPen(methodStroke(method.method).pen());
    painter.drawLine(QLineF(1, middle, 20, middle));
    viz::paintText(painter, cell(Name, row).adjusted(28, 0, 0, 0), methodTitle(method.method), plain, viz::theme().ink);
    const auto estimate = [&](Column column, const Estimate& value, bool strong) {
        const QRectF box = cell(column, row);
        viz::paintText(painter, {box.left() - 8, box.top(), 42, box.height()}, viz::number(value.mean, 2),
                       strong ? viz::font(viz::Type::Row, QFont::DemiBold) : plain, viz::theme().ink, Qt::AlignRight);
        viz::paintText(painter, box.adjusted(41, 0, 0, 0), intervalText(value), viz::font(viz::Type::Caption),
                       viz::theme().muted);
    };
    estimate(Comprehensiveness, method.comprehensiveness, false);
    estimate(Sufficiency, method.sufficiency, false);
    viz::paintText(painter, {lefts_[StaysInTop], row.top(), 34, row.height()}, viz::percent(method.staysInTop), plain,
                   viz::theme().ink, Qt::AlignRight);
    if (method.method != Method::Random) {
        estimate(Lead, method.overRandom, impressions_ >= fewestCases && method.overRandom.low > 0);
    }
}

} // namespace newsglass::ui
