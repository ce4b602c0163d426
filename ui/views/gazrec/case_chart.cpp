#include "ui/views/gazrec/case_chart.h"

#include "ui/views/gazrec/gazrec_wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

constexpr double labelWidth = 74;
constexpr double valueWidth = 36;
constexpr double leadWidth = 48;
constexpr double axisHeight = 15;
constexpr double legendHeight = 16;

QColor colourOf(std::size_t scorer) {
    return scorer == 0 ? viz::theme().ink : viz::theme().muted;
}

/// The distance between the scorers' lines in a row of this height.
double pitchIn(const QRectF& row) {
    return std::clamp(std::floor((row.height() - 2) / 3), 12.0, 20.0);
}

double middleOf(const QRectF& row, std::size_t scorer) {
    return std::floor(row.center().y()) + 0.5 + (static_cast<double>(scorer) - 1) * pitchIn(row);
}

QString shareText(double share) {
    return share > 0 && share < 0.005 ? "<1%" : viz::percent(share);
}

QString withInterval(const Estimate& estimate, QString (*format)(double, int)) {
    return CaseChart::tr("%1 (%2 to %3)")
        .arg(format(estimate.mean, 3), format(estimate.low, 3), format(estimate.high, 3));
}

} // namespace

CaseChart::CaseChart(QWidget* parent) : Plot(tr("The four cases"), parent, Hover::Outline) {}

QStringList CaseChart::metricNames() {
    return {"AUC", "MRR", "nDCG@5", "nDCG@10"};
}

void CaseChart::setData(Data data) {
    data_ = std::move(data);
    rearrange();
}

const GazrecCases::Result& CaseChart::result(int which) const {
    return (data_.simulated ? data_.cases->simulated : data_.cases->logged).at(which);
}

const GazrecCases::Comparison* CaseChart::comparison(int which) const {
    return data_.cases && result(which).impressions > 0
               ? &result(which).byMetric.at(static_cast<std::size_t>(data_.metric))
               : nullptr;
}

QString CaseChart::describe(int spot) const {
    QString text = tr("%1, %2").arg(gazrec::caseCode(spot), gazrec::caseName(spot));
    if (data_.cases) {
        text +=
            tr("\n%1 of the %2\n%3 over %4 by %5")
                .arg(shareText(data_.cases->shares.at(spot)), viz::counted(data_.cases->candidates, "logged candidate"),
                     metricNames()[static_cast<int>(data_.metric)],
                     viz::counted(result(spot).impressions, "impression"),
                     viz::counted(result(spot).readers, "reader"));
    }
    for (std::size_t scorer = 0; comparison(spot) && scorer < data_.scorers.size(); ++scorer) {
        text += tr("\n%1: %2").arg(data_.scorers[scorer], withInterval(comparison(spot)->scorers[scorer], viz::number));
        if (scorer > 0) {
            text +=
                tr("\n    GAZRec’s lead: %1").arg(withInterval(comparison(spot)->leads[scorer - 1], viz::signedNumber));
        }
    }
    return text + gazrec::caseRemark(spot, data_.route, data_.warmth);
}

std::vector<viz::Datum> CaseChart::numbers() const {
    std::vector<viz::Datum> all;
    const QString metric = metricNames()[static_cast<int>(data_.metric)];
    for (int which = 0; data_.cases && which < 4; ++which) {
        const QString row = tr("%1, %2, %3")
                                .arg(gazrec::caseCode(which), gazrec::caseName(which),
                                     data_.simulated ? tr("simulated") : tr("logged"));
        const auto add = [&](const QString& name, const Estimate& estimate) {
            all.push_back({row, name, estimate.mean});
            all.push_back({row, tr("%1, low").arg(name), estimate.low});
            all.push_back({row, tr("%1, high").arg(name), estimate.high});
        };
        all.push_back({row, tr("Share of logged candidates"), data_.cases->shares[which]});
        all.push_back({row, tr("Logged candidates in all"), static_cast<double>(data_.cases->candidates)});
        all.push_back({row, tr("Readers"), static_cast<double>(result(which).readers)});
        all.push_back({row, tr("Impressions"), static_cast<double>(result(which).impressions)});
        for (std::size_t scorer = 0; comparison(which) && scorer < data_.scorers.size(); ++scorer) {
            add(tr("%1 of %2").arg(metric, data_.scorers[scorer]), comparison(which)->scorers[scorer]);
            if (scorer > 0) {
                add(tr("%1 lead over %2").arg(metric, data_.scorers[scorer]), comparison(which)->leads[scorer - 1]);
            }
        }
    }
    return all;
}

/// A scorer's symbol: a dot, a ring or a stroke, in ink and grey. Colours and other shapes belong to the categories.
viz::Plot::Symbol CaseChart::symbolOf(std::size_t scorer) {
    QPainterPath stroke({0, -3});
    stroke.lineTo(0, 3);
    return {scorer == 2 ? stroke : circle(3), scorer == 0 ? colourOf(scorer) : viz::theme().card,
            QPen(colourOf(scorer), scorer == 2 ? 2 : 1.2)};
}

viz::Canvas::Arrangement CaseChart::plot(QSizeF room) {
    const double height = std::clamp(std::floor((room.height() - axisHeight - legendHeight) / 4), 38.0, 110.0);
    Arrangement arranged{.height = 4 * height + axisHeight + legendHeight};
    const bool auc = data_.metric == GazrecCases::Metric::Auc;
    viz::Axis axis{
        .low = auc ? 0.5 : 1, .high = auc ? 0.5 : 0, .margin = 0.06, .apart = room.width() < 300 ? 26.0 : 44.0};
    for (int which = 0; which < 4; ++which) {
        arranged.spots.emplace_back(-6, which * height, room.width() + 12, height);
        for (std::size_t scorer = 0; comparison(which) && scorer < data_.scorers.size(); ++scorer) {
            axis.include(comparison(which)->scorers[scorer].low);
            axis.include(comparison(which)->scorers[scorer].high);
        }
    }
    if (axis.high <= axis.low) {
        return arranged;
    }
    addRowFrame({labelWidth, 0, room.width() - labelWidth - valueWidth - leadWidth, 4 * height}, axis);
    if (auc) {
        addLine({{0.5, 0}, {0.5, 4 * height}}, QPen(viz::theme().muted, 1, Qt::DotLine));
    }
    for (int which = 0; which < 4; ++which) {
        for (std::size_t scorer = 0; comparison(which) && scorer < data_.scorers.size(); ++scorer) {
            const Estimate& score = comparison(which)->scorers[scorer];
            const double y = middleOf(arranged.spots[which], scorer);
            addLine({{score.low, y}, {score.high, y}}, QPen(colourOf(scorer), 1));
            addDots({{score.mean, y}}, symbolOf(scorer));
        }
    }
    return arranged;
}

void CaseChart::drawStill(QPainter& painter, const QRectF& exposed) const {
    viz::paintRowState(painter, spots()[data_.simulated ? data_.route : data_.warmth], false, true);
    Plot::drawStill(painter, exposed);
    if (data_.cases) {
        drawLegend(painter);
    }
    for (int which = 0; which < 4; ++which) {
        painter.fillRect(QRectF(0, spots()[which].bottom() - 1, room().width(), 1), viz::theme().cardBorder);
        drawLabel(painter, which);
        drawScores(painter, which);
    }
}

void CaseChart::drawLabel(QPainter& painter, int which) const {
    const viz::Theme& colours = viz::theme();
    const bool taken = which == data_.route;
    const QRectF badge(0, std::round(spots()[which].center().y()) - 16, 34, 17);
    viz::paintRounded(painter, badge, 4, taken ? colours.ink : QColor(), taken ? QColor() : colours.controlBorder);
    viz::paintText(painter, badge, gazrec::caseCode(which), viz::font(viz::Type::Caption, QFont::DemiBold),
                   taken ? colours.card : colours.ink, Qt::AlignHCenter);
    if (data_.cases) {
        viz::paintText(painter, {badge.right() + 5, badge.top(), labelWidth - badge.width() - 5, badge.height()},
                       shareText(data_.cases->shares[which]), viz::font(viz::Type::Caption), colours.secondary);
    }
    viz::paintText(painter, {0, badge.bottom() + 1, labelWidth, 14}, gazrec::caseName(which),
                   viz::font(viz::Type::Caption), colours.muted);
}

void CaseChart::drawScores(QPainter& painter, int which) const {
    const viz::Theme& colours = viz::theme();
    const QRectF& box = spots()[which];
    const GazrecCases::Comparison* scores = comparison(which);
    if (!scores) {
        viz::paintText(painter, {labelWidth, box.top(), room().width() - labelWidth, box.height()},
                       data_.cases ? tr("no click to measure by") : QString(), viz::font(viz::Type::Tick),
                       colours.muted, Qt::AlignRight);
        return;
    }

    const viz::Type type = pitchIn(box) < 15 ? viz::Type::Tick : viz::Type::Caption;
    for (std::size_t scorer = 0; scorer < scores->scorers.size(); ++scorer) {
        const Estimate& score = scores->scorers[scorer];
        const QRectF value(room().width() - valueWidth - leadWidth, middleOf(box, scorer) - 7, valueWidth, 14);
        viz::paintText(painter, value, viz::number(score.mean, 3),
                       viz::font(type, scorer == 0 ? QFont::DemiBold : QFont::Normal),
                       scorer == 0 ? colours.ink : colours.secondary, Qt::AlignRight);
        const QRectF beside(value.right(), value.top(), leadWidth, value.height());
        if (scorer == 0) {
            viz::paintText(painter, beside, tr("on %1").arg(viz::grouped(result(which).impressions)),
                           viz::font(viz::Type::Tick), colours.muted, Qt::AlignRight);
        } else {
            const Estimate& lead = scores->leads[scorer - 1];
            const bool clear = data_.cases->isBeyondChance(result(which), which, data_.metric, scorer - 1);
            viz::paintText(painter, beside, viz::signedNumber(lead.mean, 3),
                           viz::font(type, clear ? QFont::Medium : QFont::Normal),
                           !clear          ? colours.muted
                           : lead.mean > 0 ? colours.effectUpText
                                           : colours.effectDownText,
                           Qt::AlignRight);
        }
    }
}

void CaseChart::drawLegend(QPainter& painter) const {
    const QRectF foot(0, spots().back().bottom() + 1, room().width(), axisHeight);
    viz::paintText(painter, foot, tr("share"), viz::font(viz::Type::Tick), viz::theme().muted);
    viz::paintText(painter, foot, tr("lead"), viz::font(viz::Type::Tick), viz::theme().muted, Qt::AlignRight);
    const QFont type = viz::font(room().width() < 300 ? viz::Type::Tick : viz::Type::Caption);
    QRectF rest(0, spots().back().bottom() + axisHeight, room().width(), legendHeight);
    for (std::size_t scorer = 0; scorer < data_.scorers.size(); ++scorer) {
        const Symbol symbol = symbolOf(scorer);
        painter.setPen(symbol.outline);
        painter.setBrush(symbol.fill);
        painter.drawPath(symbol.shape.translated(rest.left() + 4, rest.center().y()));
        rest.setLeft(rest.left() + 11);
        viz::paintText(painter, rest, data_.scorers[scorer], type, viz::theme().secondary);
        rest.setLeft(rest.left() + viz::textWidth(data_.scorers[scorer], type) + 9);
    }
}

} // namespace newsglass::ui
