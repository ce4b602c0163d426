#include "core/analysis/editorial/rule_cost.h"
#include "core/analysis/overview/exposure.h"
#include "core/recommend/ruling.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/views/internals/head_wording.h"
#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;

Cohort under(const Rules& rules, const QString& title, const Picks& picks) {
    Cohort cohort = cohortOf(title, QObject::tr("oldest first"), picks);
    cohort.rules = rules;
    return cohort;
}

Board effectsBoard(const Rules& rules, const RuleCost& cost) {
    Board board{QObject::tr("What it does"), QObject::tr("Of %1").arg(viz::counted(cost.lists, "list"))};
    board.height = 5;
    board.table.columns = {barColumn(QObject::tr("Share")), {QObject::tr("Lists")}};
    for (const auto& [name, picks] : {std::pair(QObject::tr("The top changes"), &cost.changed),
                                      {QObject::tr("Too few articles to fill it"), &cost.shortened},
                                      {QObject::tr("The click leaves the top"), &cost.lost},
                                      {QObject::tr("The click enters the top"), &cost.gained}}) {
        board.add(
            {name,
             {},
             {shareCell(static_cast<double>(picks->size()) / static_cast<double>(std::max<std::int64_t>(cost.lists, 1)),
                        cost.lists),
              countCell(std::ssize(*picks))}},
            {under(rules, name, *picks)});
    }
    return board;
}

Board curveBoard(const RuleTrial& trial, const Rules& rules, const ValueNames& names) {
    Board board{QObject::tr("Looser and stricter"),
                rules.list.size() > 1
                    ? QObject::tr("All the rules together, as the last one varies")
                    : QObject::tr("The lists that change, and the change in those whose top holds the click")};
    board.table.columns = {barColumn(QObject::tr("Lists changed")),
                           pointsColumn(QObject::tr("Clicks kept, in points"))};
    for (const auto& [rule, cost] : trial.curveOf(rules)) {
        Rules tried = rules;
        tried.list.back() = rule;
        const QString label = capitalised(viz::fromUtf8(ruleText(rule, names)));
        board.add(
            {.label = label,
             .cells = {shareCell(cost.changedShare(), cost.lists),
                       cost.clicked > 0 ? pointsCell(cost.hit.change) : Table::Cell()},
             .strong = tried == rules},
            {under(tried, label, cost.changed), under(tried, QObject::tr("The click leaves the top"), cost.lost)});
    }
    return board;
}

Board categoryBoard(const PageMaker& maker, const Rules& rules, const RuleCost& cost) {
    const LogTable& log = maker.basis.log();
    Board board{QObject::tr("Who gets the places"), QObject::tr("Each category’s share of the top %1").arg(rules.top)};
    board.table = {.columns = {barColumn(QObject::tr("Without the rule")), barColumn(QObject::tr("With it"))},
                   .oneAxis = true};
    std::vector<std::int32_t> order(log.categories.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::int32_t each) { return cost.sharesBefore[each] + cost.sharesAfter[each] == 0; });
    std::ranges::sort(order, {}, [&](std::int32_t each) {
        return std::pair(-std::max(cost.sharesBefore[each], cost.sharesAfter[each]), each);
    });
    for (const std::int32_t category : order) {
        Table::Row row = maker.categoryRow(log.categories[category]);
        for (const double share : {cost.sharesBefore[category], cost.sharesAfter[category]}) {
            row.cells.push_back({share, viz::percent(share)});
        }
        Picks moved = cost.changed;
        std::erase_if(moved, [&](const Pick& pick) { return log.categoryOf[pick.candidate] != category; });
        board.add(row, {under(rules, QObject::tr("Moved by the rule: %1").arg(row.label), moved)});
    }
    return board;
}

QString costText(const RuleCost& cost) {
    if (cost.clicked == 0) {
        return QObject::tr("These lists have no clicks to measure a cost by.");
    }
    const auto& [mean, low, high] = cost.hit.change;
    const QString figures = QObject::tr("the top holds the clicked article in %1% of lists, against %2% without it")
                                .arg(viz::number(100 * cost.hit.after, 1), viz::number(100 * cost.hit.before, 1));
    const QString points =
        QObject::tr("%1 ± %2 points").arg(viz::number(100 * std::abs(mean), 1), viz::number(50 * (high - low), 1));
    const bool judged = cost.readers >= fewestReadersCompared;
    return judged && high < 0  ? QObject::tr("It costs %1: %2.").arg(points, figures)
           : judged && low > 0 ? QObject::tr("It gains %1: %2.").arg(points, figures)
                               : QObject::tr("It has no clear cost: %1.").arg(figures);
}

} // namespace

void PageMaker::rules() {
    const Inquiry inquiry = inquiryOf(*this);
    page.columns = articleColumns(inquiry.workspace);
    const RuleTrial trial(inquiry, basis.rows);
    Rules& tried = page.settled.rules;
    if (tried.list.empty()) {
        const int leading = heaviest(trial.costOf(tried).sharesBefore);
        tried.list = {
            {Rule::Kind::Cap, std::string(categoryField), basis.log().categories.at(leading), tried.top > 3 ? 2 : 1}};
        if (trial.costOf(tried).changedShare() < 0.05) {
            tried.list.back().amount = 1;
        }
    }
    page.names = basis.log().names;
    for (const Rule& rule : tried.list) {
        if (const auto pinned = inquiry.workspace.findArticle(rule.value); pinned && rule.kind == Rule::Kind::Pin) {
            page.names.byField[std::string(pinnedField)][rule.value] =
                viz::shortened(rowOf(*pinned).label, 30).toStdString();
        }
    }
    const RuleCost cost = trial.costOf(tried);
    page.boards = {effectsBoard(tried, cost), curveBoard(trial, tried, page.names), categoryBoard(*this, tried, cost)};
    const QString all = capitalised(viz::fromUtf8(rulesText(tried, page.names)));
    const bool several = tried.list.size() > 1;
    page.sentence = (several ? QObject::tr("Together, these %1 rules change").arg(tried.list.size())
                             : QObject::tr("%1 changes").arg(all)) +
                    QObject::tr(" %1 of the lists. %2")
                        .arg(viz::percent(cost.changedShare()), cost.changed.empty() ? QString() : costText(cost));
    page.subLine =
        (several ? all + ". " : QString()) + provenanceOf(*this) +
        (cost.brief > 0 ? QObject::tr(" %1 are no longer than the top.").arg(viz::grouped(cost.brief)) : QString()) +
        QObject::tr(" Readers never saw the changed lists, so the cost is no forecast.");
}

} // namespace newsglass::ui
