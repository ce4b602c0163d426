#include "core/analysis/editorial/changes.h"
#include "core/analysis/overview/overview_store.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;

QString nameOf(Difference difference) {
    return QStringList{QObject::tr("who came"), QObject::tr("what they had read"), QObject::tr("the articles on offer"),
                       QObject::tr("the model")}[static_cast<int>(difference)];
}

QString periodText(const Period& period) {
    return period.first.empty()          ? QString()
           : period.first == period.last ? dayText(period.first)
                                         : QObject::tr("%1 to %2").arg(dayText(period.first), dayText(period.last));
}

/// Fills in what the choice leaves open: the first and the last day, or with only one day two recommenders.
void propose(OverviewChoice& choice, const PageBasis& basis) {
    const Facet& day = basis.log().facet("day");
    std::vector<std::string> days;
    const std::vector<Rows> parts = basis.log().divide(choice.slice, basis.rows, day);
    const std::size_t fullest = parts.empty() ? 0 : std::ranges::max(parts, {}, &Rows::size).size();
    for (std::size_t value = 0; value < parts.size(); ++value) {
        // A day that the split only touches would make a poor end.
        if (!parts[value].empty() && 4 * parts[value].size() >= fullest && Period::parse(day.values[value])) {
            days.push_back(day.values[value]);
        }
    }
    const auto isKnown = [&](const std::string& text) {
        const std::optional<Period> period = Period::parse(text);
        return text == OverviewChoice::wholeSplit || (period && std::ranges::count(day.values, period->first) > 0);
    };
    if (!isKnown(choice.from) || !isKnown(choice.to)) {
        const bool ofDays = days.size() > 1 && choice.earlier.empty();
        choice.from = ofDays ? days.front() : OverviewChoice::wholeSplit;
        choice.to = ofDays ? days.back() : OverviewChoice::wholeSplit;
    }
    if (basis.survey.find(choice.earlier) == nullptr) {
        choice.earlier = choice.from == choice.to && basis.rival != nullptr ? choice.rival : choice.focus;
    }
}

Cohort listsOf(const PageBasis& basis, const QString& title, const Situation& side,
               std::optional<std::int32_t> category) {
    const SplitResults* results = basis.survey.find(side.subject.key);
    const auto picks = [&log = basis.log(), results, rows = side.rows, category] {
        Picks found;
        for (const std::int32_t row : rows) {
            const ImpressionResult& outcome = results->outcomes[row];
            const auto listed = std::ranges::find(outcome.recommended(), category,
                                                  [&](ArticleIndex each) { return log.categoryOf[each]; });
            if (category ? listed != outcome.recommended().end() : outcome.click != noArticle) {
                found.push_back({row, category ? *listed : outcome.click});
            }
        }
        return found;
    };
    return {.title = title,
            .order = category ? QObject::tr("with it among the first three") : QObject::tr("oldest first"),
            .picks = picks,
            .results = results};
}

Board partsBoard(const QString& title, const Shift& shift, const Cohort& behind) {
    Board board{title, QObject::tr("From %1% to %2%. The four parts add up to the change")
                           .arg(viz::number(100 * shift.from, 1), viz::number(100 * shift.to, 1))};
    board.table.columns = {pointsColumn(QObject::tr("Points"))};
    board.add({.label = QObject::tr("The whole change"),
               .cells = {pointsCell({shift.total(), shift.total() - shift.margin, shift.total() + shift.margin})},
               .strong = true},
              {behind});
    for (int part = 0; const double effect : shift.parts) {
        board.add({QObject::tr("From %1").arg(nameOf(static_cast<Difference>(part++))), {}, {pointsCell({effect})}},
                  {behind});
    }
    return board;
}

} // namespace

void PageMaker::changes() {
    OverviewChoice& choice = page.settled;
    propose(choice, basis);
    const LogTable& log = basis.log();
    const Period before = Period::parse(choice.from).value_or(Period());
    const Period after = Period::parse(choice.to).value_or(Period());
    const Situation from{basis.survey.find(choice.earlier)->recommenderId, before.rowsIn(log, choice.slice)};
    const Situation to{basis.focus->recommenderId, after.rowsIn(log, choice.slice)};
    const int top = choice.rules.top;
    const Changes found = changesOf(inquiryOf(*this), from, to, top);
    const auto sideText = [&](const Situation& side, const Period& period) {
        const QString when = period.first.empty() && before != after ? QObject::tr("all days") : periodText(period);
        const QString whose = plainTitle(side.subject);
        return when.isEmpty()                   ? whose
               : choice.earlier == choice.focus ? when
                                                : QObject::tr("%1 on %2").arg(whose, when);
    };
    const std::array sides{sideText(from, before), sideText(to, after)};

    Board& all = page.boards[Page::UpperRight] = {
        QObject::tr("Every category"),
        QObject::tr("Its share of the top %1, and where most of a clear change comes from").arg(top)};
    all.table.columns = {
        {QObject::tr("Before")}, {QObject::tr("After")}, pointsColumn(QObject::tr("Points")), {QObject::tr("Mostly")}};
    std::vector<std::int32_t> order(log.categories.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::int32_t each) { return found.exposure[each].from + found.exposure[each].to == 0; });
    std::ranges::sort(order, {},
                      [&](std::int32_t each) { return std::pair(-std::abs(found.exposure[each].total()), each); });
    for (const std::int32_t category : order) {
        const Shift& shift = found.exposure[category];
        Table::Row row = categoryRow(log.categories[category]);
        row.cells = {{shift.from, viz::percent(shift.from)},
                     {shift.to, viz::percent(shift.to)},
                     pointsCell({shift.total(), shift.total() - shift.margin, shift.total() + shift.margin}),
                     shift.isClear()
                         ? Table::Cell{100 * shift.parts.at(static_cast<std::size_t>(shift.leader())),
                                       viz::fromUtf8(differenceKeys.at(static_cast<std::size_t>(shift.leader())))}
                         : Table::Cell()};
        all.add(row, {listsOf(basis, row.label + ", " + sides[0], from, category),
                      listsOf(basis, row.label + ", " + sides[1], to, category)});
    }

    const std::int32_t moved = found.mostMoved();
    const Shift& shift = found.exposure[moved];
    const QString category = categoryText(log.categories[moved]);
    page.boards[Page::UpperLeft] = partsBoard(QObject::tr("The share that goes to %1").arg(category), shift,
                                              listsOf(basis, category + ", " + sides[1], to, moved));
    page.sentence =
        shift.isClear()
            ? QObject::tr("From %1 to %2, the category %3 went from %4% to %5% of the top %6%7.")
                  .arg(sides[0], sides[1], category, viz::number(100 * shift.from, 1), viz::number(100 * shift.to, 1),
                       viz::grouped(top),
                       before == after ? QString()
                                       : QObject::tr(", most of all because of %1").arg(nameOf(shift.leader())))
            : QObject::tr("From %1 to %2, even the category that moved most, %3, moved no more than chance would.")
                  .arg(sides[0], sides[1], category);
    if (found.hit) {
        page.boards[Page::LowerLeft] = partsBoard(QObject::tr("Lists whose top holds the clicked article"), *found.hit,
                                                  listsOf(basis, QObject::tr("Clicks, %1").arg(sides[1]), to, {}));
        page.sentence += found.hit->isClear()
                             ? QObject::tr(" The top held the clicked article in %1% of lists, and then in %2%.")
                                   .arg(viz::number(100 * found.hit->from, 1), viz::number(100 * found.hit->to, 1))
                             : QObject::tr(" How often the top holds the clicked article did not clearly change.");
    }
    const std::vector<Time> times = store::impressionTimes(job.client.workspace(), log);
    const auto spanOf = [&](const Rows& rows) {
        return QObject::tr("%1 (%2 to %3)")
            .arg(viz::counted(std::ssize(rows), "list"), momentText(times.at(rows.front()), log.zone),
                 momentText(times.at(rows.back()), log.zone));
    };
    page.subLine = before == after ? QObject::tr("Both rank the same %1.").arg(spanOf(from.rows))
                                   : QObject::tr("This describes %1, on %2 and then %3; %4 in both.")
                                         .arg(plainTitle(to.subject), spanOf(from.rows), spanOf(to.rows),
                                              viz::counted(found.returning, "reader is", "readers are"));
}

} // namespace newsglass::ui
