#include "ui/screens/audit/method_table.h"

#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

viz::FigureTable::Cell cellOf(const Estimate& estimate) {
    return {estimate.mean, viz::number(estimate.mean, 2), std::pair(estimate.low, estimate.high),
            intervalText(estimate)};
}

} // namespace

QString methodTitle(Method method) {
    return std::array{QObject::tr("Shapley"),       QObject::tr("Leave one out"), QObject::tr("Integrated gradients"),
                      QObject::tr("Contributions"), QObject::tr("Attention"),     QObject::tr("Random order")}
        .at(static_cast<std::size_t>(method));
}

viz::Stroke methodStroke(Method method) {
    using Ink = viz::Stroke::Ink;
    constexpr std::array<viz::Stroke, 6> strokes{{{Ink::Strong, Qt::SolidLine, 2},
                                                  {Ink::Strong, Qt::DashLine, 1.3},
                                                  {Ink::Quiet, Qt::DotLine, 1.8},
                                                  {Ink::Quiet, Qt::DashDotLine, 1.6},
                                                  {Ink::Attention, Qt::SolidLine, 2},
                                                  {Ink::Faint, Qt::SolidLine, 4}}};
    return strokes.at(static_cast<std::size_t>(method));
}

QString intervalText(const Estimate& estimate) {
    return QObject::tr("%1 to %2").arg(viz::number(estimate.low, 2), viz::number(estimate.high, 2));
}

std::vector<viz::Datum> numbersOf(const Estimate& estimate, const QString& row, const QString& name) {
    return {{row, name, estimate.mean},
            {row, QObject::tr("%1, 95% low").arg(name), estimate.low},
            {row, QObject::tr("%1, 95% high").arg(name), estimate.high}};
}

QString verdictText(const Audit& audit, const Estimate& overRandom) {
    return std::array{QObject::tr("Holds"), QObject::tr("Unproven"), QObject::tr("Misleads")}.at(
        static_cast<std::size_t>(verdictOn(audit, overRandom)));
}

viz::FigureTable::Data methodTable(const Audit& audit) {
    using Table = viz::FigureTable;
    const QString lower = QObject::tr("lower is better");
    Table::Data table{
        .columns = {{.title = QObject::tr("Comprehensiveness"), .hint = QObject::tr("higher is better")},
                    {.title = QObject::tr("Sufficiency"), .hint = lower},
                    {.title = QObject::tr("Stays in the top %1").arg(Audit::top), .hint = lower},
                    {.title = QObject::tr("Lead over a random order"), .style = Table::Column::Style::Bar},
                    {.title = QObject::tr("Lead over attention"), .style = Table::Column::Style::Bar, .spare = true}},
        .spelt = true};
    for (const MethodAudit& method : audit.methods) {
        const auto lead = [&](const std::optional<Estimate>& estimate, Method over) {
            Table::Cell cell = estimate && method.method != over ? cellOf(*estimate) : Table::Cell();
            cell.strong = estimate && estimate->low > 0 && audit.impressions >= fewestCases;
            return cell;
        };
        table.rows.push_back({.label = methodTitle(method.method),
                              .cells = {cellOf(method.comprehensiveness),
                                        cellOf(method.sufficiency),
                                        {.value = method.staysInTop,
                                         .text = viz::percent(method.staysInTop),
                                         .outOf = audit.impressions},
                                        lead(method.overRandom, Method::Random),
                                        lead(method.overAttention, Method::Attention)},
                              .stroke = methodStroke(method.method)});
    }
    if (!audit.find(Method::Attention)) {
        table.columns.pop_back();
        std::ranges::for_each(table.rows, [](Table::Row& row) { row.cells.pop_back(); });
    }
    table.columns.push_back({.title = QObject::tr("Verdict")});
    for (std::size_t place = 0; const MethodAudit& method : audit.methods) {
        const Verdict verdict = verdictOn(audit, method.overRandom);
        table.rows[place++].cells.push_back(
            {.value = 1 - static_cast<double>(verdict), // 1 for holds, down to −1 for misleads.
             .text = method.method == Method::Random ? QString() : verdictText(audit, method.overRandom),
             .strong = verdict == Verdict::Holds});
    }
    return table;
}

} // namespace newsglass::ui
