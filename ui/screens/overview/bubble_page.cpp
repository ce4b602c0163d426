#include "core/analysis/editorial/bubble.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;

Table::Cell meanCell(const std::optional<Estimate>& estimate, int decimals = 2) {
    return estimate ? Table::Cell{estimate->mean, viz::number(estimate->mean, decimals)} : Table::Cell();
}

Table::Cell varietyCell(const Width& width) {
    if (!width.diversity) {
        return {};
    }
    const auto& [mean, low, high] = *width.diversity;
    return {mean, viz::percent(mean), std::pair(low, high),
            QObject::tr("%1 to %2").arg(viz::percent(low), viz::percent(high))};
}

/// Fills the cards on the lists' width. The cohorts share the bubble.
struct BubbleCards {
    const LogTable& log() const { return maker.basis.log(); }

    Cohort behind(const QString& title, Lists Bubble::* source, const Rows& rows) const {
        return {.title = title,
                .order = QObject::tr("narrowest first"),
                .valueName = QObject::tr("categories"),
                .picks = [source, rows, bubble = bubble, &log = log()] {
                    return ((*bubble).*source).narrowestFirst(log, rows);
                }};
    }

    Board sources() const {
        Board board{QObject::tr("How wide the lists are"),
                    QObject::tr("Variety: how often two articles differ in category. Unlike: 0 is the same mix, "
                                "1 nothing shared")};
        board.height = 7;
        board.table.columns = {barColumn(QObject::tr("Variety")),
                               {.title = QObject::tr("Unlike past"), .hint = QObject::tr("reading")},
                               {.title = QObject::tr("Unlike others’"), .hint = QObject::tr("lists")},
                               {.title = QObject::tr("Novelty"), .hint = QObject::tr("rarity")},
                               {.title = QObject::tr("Articles"), .hint = QObject::tr("listed")}};
        for (const auto& [name, source] : {std::pair(QObject::tr("Recommended"), &Bubble::recommended),
                                           {QObject::tr("On offer"), &Bubble::shown},
                                           {QObject::tr("Read"), &Bubble::read},
                                           {QObject::tr("From one pool"), &Bubble::pooled}}) {
            if (const Width width = ((*bubble).*source).widthOf(log(), maker.basis.rows); width.lists > 0) {
                board.add({.label = name,
                           .cells = {varietyCell(width),
                                     meanCell(width.calibration),
                                     meanCell(width.fragmentation),
                                     meanCell(width.novelty, 1),
                                     {width.coverage, viz::percent(width.coverage)}},
                           .strong = source == &Bubble::recommended},
                          {behind(name, source, maker.basis.rows)});
            }
        }
        return board;
    }

    Board days() const {
        Board board{QObject::tr("Over time"), QObject::tr("The recommended lists by day, beside the variety on offer"),
                    QObject::tr("No day has ten readers.")};
        board.table.columns = {barColumn(QObject::tr("Variety")),
                               {QObject::tr("On offer")},
                               {.title = QObject::tr("Unlike past"), .hint = QObject::tr("reading")},
                               {.title = QObject::tr("Unlike others’"), .hint = QObject::tr("lists")}};
        for (const auto& [day, rows] : bubble->days) {
            const Width width = bubble->recommended.widthOf(log(), rows);
            Cohort cohort = behind(dayText(day.value), &Bubble::recommended, rows);
            cohort.slice = {day};
            board.add({dayText(day.value),
                       {},
                       {varietyCell(width), varietyCell(bubble->shown.widthOf(log(), rows)),
                        meanCell(width.calibration), meanCell(width.fragmentation)}},
                      {cohort});
        }
        return board;
    }

    std::pair<Board, Board> groups() const {
        const QString none = QObject::tr("No group of ten readers has narrower lists than all have.");
        Board narrow{QObject::tr("The narrowest lists"),
                     std::ranges::any_of(bubble->narrowest, &NarrowGroup::isClear)
                         ? QObject::tr("Groups in bold are clearly narrower than all lists")
                         : QObject::tr("No group is clearly narrower than all lists. These come nearest"),
                     none};
        Board themes{
            QObject::tr("What fills them"),
            QObject::tr("The leading category’s share of their places, and on a sample without their clicks on it"),
            none};
        narrow.table.columns = {barColumn(QObject::tr("Variety")), {QObject::tr("On offer")}, {QObject::tr("Lists")}};
        themes.table.columns = {{QObject::tr("Category")},
                                {QObject::tr("On offer")},
                                {QObject::tr("Recommended")},
                                {QObject::tr("Without it")}};
        for (const NarrowGroup& group : bubble->narrowest) {
            Table::Row row{.label = groupName(group.condition), .strong = group.isClear};
            Cohort cohort = behind(row.label, &Bubble::recommended, group.rows);
            cohort.slice = {group.condition};
            row.cells = {varietyCell(group.recommended), varietyCell(group.shown), countCell(group.recommended.lists)};
            narrow.add(row, {cohort});
            const auto shareOf = [&](const Width& width) {
                return Table::Cell{width.shares[group.category], viz::percent(width.shares[group.category])};
            };
            const auto& sample = group.withAndWithout;
            row.cells = {
                {0, viz::shortened(categoryText(log().categories[group.category]), 16)},
                shareOf(group.shown),
                shareOf(group.recommended),
                sample ? Table::Cell{sample->second, viz::percent(sample->first) + " → " + viz::percent(sample->second)}
                       : Table::Cell()};
            themes.add(row, {cohort});
        }
        return {narrow, themes};
    }

    QString groupName(const Condition& condition) const {
        return condition.facet == "interest" ? QObject::tr("Readers of %1").arg(categoryText(condition.value))
               : condition.facet == "history"
                   ? QObject::tr("Readers with %1 clicks").arg(viz::fromUtf8(condition.value))
                   : viz::fromUtf8(log().describe(condition));
    }

    const PageMaker& maker;
    std::shared_ptr<const Bubble> bubble;
};

QString verdictOn(const Width& recommended, const Width& shown) {
    if (!recommended.diversity || !shown.diversity) {
        return {};
    }
    const QString figures =
        QObject::tr("two of its articles differ in category %1 of the time, against %2 among those on offer.")
            .arg(viz::percent(recommended.diversity->mean), viz::percent(shown.diversity->mean));
    return (recommended.diversity->high < shown.diversity->low ? QObject::tr("That is narrower than the offer: %1")
            : recommended.diversity->low > shown.diversity->high
                ? QObject::tr("That is wider than the offer: %1")
                : QObject::tr("That is about as wide as the offer: %1"))
        .arg(figures);
}

} // namespace

void PageMaker::bubble() {
    const int top = basis.choice.rules.top;
    const BubbleCards cards{*this, std::make_shared<const Bubble>(bubbleOf(inquiryOf(*this), basis.choice.slice, top))};
    const auto [narrow, themes] = cards.groups();
    page.boards = {cards.sources(), cards.days(), narrow, themes};
    const Width recommended = cards.bubble->recommended.widthOf(basis.log(), basis.rows);
    page.sentence = QObject::tr("A reader’s top %1 spans %2 categories on average. %3")
                        .arg(viz::grouped(top), viz::number(recommended.categories, 1),
                             verdictOn(recommended, cards.bubble->shown.widthOf(basis.log(), basis.rows)));
    page.subLine = provenanceOf(*this);
    if (const Lists& pooled = cards.bubble->pooled; pooled.pooled > 0) {
        page.subLine += QObject::tr(" Given one pool of %1, %2 get %3 categories each.")
                            .arg(viz::counted(static_cast<qint64>(pooled.pooled), "article"),
                                 viz::counted(std::ssize(pooled.all), "reader"),
                                 viz::number(pooled.widthOf(basis.log(), basis.rows).categories, 1));
    }
}

} // namespace newsglass::ui
