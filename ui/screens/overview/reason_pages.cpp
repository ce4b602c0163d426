#include "core/analysis/overview/exposure.h"
#include "core/analysis/overview/overview_store.h"
#include "ui/screens/overview/page.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;
using Style = Table::Column::Style;

Cohort fixedCohort(const QString& title, const QString& order, const QString& valueName, int decimals, Picks picks) {
    return {title, order, valueName, decimals,
            [kept = std::make_shared<const Picks>(std::move(picks))] { return *kept; }};
}

/// Starts a card of drivers in a sample of this size.
Board driverBoard(const QString& title, const QString& caption, std::int64_t sample, const QString& absence) {
    return {title,
            caption,
            absence,
            {{{QObject::tr("Times in %1").arg(sample), Style::Bar}, {QObject::tr("Mean effect")}}}};
}

enum class Named { Category, Word };

void addDrivers(const PageMaker& maker, Board& board, const std::vector<Driver>& drivers, Named named = Named::Word) {
    for (const Driver& driver : drivers) {
        Table::Row row = driver.click != noArticle  ? maker.rowOf(driver.click)
                         : named == Named::Category ? maker.categoryRow(driver.name)
                                                    : Table::Row{viz::fromUtf8(driver.name)};
        row.cells = {countCell(std::ssize(driver.picks)), {driver.meanEffect, viz::signedNumber(driver.meanEffect, 2)}};
        const QString title = QObject::tr("Driven by %1").arg(viz::quoted(row.label));
        board.add(std::move(row),
                  {fixedCohort(title, QObject::tr("greatest effect first"), QObject::tr("effect"), 2, driver.picks)});
    }
}

QString clickCaption() {
    return QObject::tr("How often the click that costs most when left out");
}

QString wordCaption() {
    return QObject::tr("How often among the five that raise it most, filler words aside");
}

void addReach(const PageMaker& maker, Board& board, const std::vector<Reach>& reaches) {
    const LogTable& log = maker.basis.log();
    board = {QObject::tr("Who gets it"),
             QObject::tr("Of the impressions that offer it, those with it in the first three")};
    board.table.columns = {{.title = QObject::tr("Share"), .style = Style::Bar, .shares = true},
                           {QObject::tr("Recommended")},
                           {QObject::tr("Offered")},
                           {QObject::tr("Read"), Style::Number, true}};
    for (std::string facet; const Reach& reach : reaches) {
        const bool whole = &reach == &reaches.front();
        if (!whole && reach.offered.size() == reaches.front().offered.size()) {
            continue;
        }
        if (std::exchange(facet, reach.condition.facet) != reach.condition.facet) {
            board.add({viz::fromUtf8(log.facet(facet).title)});
        }
        Table::Row row =
            whole ? Table::Row{.label = QObject::tr("Everyone"), .strong = true} : maker.rowOf(reach.condition);
        row.cells = {shareCell(reach.rate(), std::ssize(reach.offered)), countCell(std::ssize(reach.recommended)),
                     countCell(std::ssize(reach.offered)),
                     log.labelled ? countCell(std::ssize(reach.read)) : Table::Cell()};
        const QString who = whole ? row.label : viz::fromUtf8(log.describe(reach.condition));
        const auto cohort = [&](const QString& title, const QString& valueName, const Picks& picks) {
            return fixedCohort(title + " · " + who, QObject::tr("oldest first"), valueName, 0, picks);
        };
        const Cohort recommended = cohort(QObject::tr("Recommended"), QObject::tr("rank"), reach.recommended);
        board.add(std::move(row), {recommended, recommended, cohort(QObject::tr("Offered"), {}, reach.offered),
                                   cohort(QObject::tr("Read"), {}, reach.read)});
    }
}

/// A card that lists a cohort's first cases. `cohort` gives its title and what its values are.
Board caseBoard(const PageMaker& maker, Cohort cohort, const QString& caption, const QString& absence) {
    constexpr std::size_t most = 20;
    const Picks picks = cohort.picks();
    Board board{cohort.title, caption, absence, {{{cohort.valueName}}}};
    if (!picks.empty()) {
        board.add({.label = QObject::tr("All %1").arg(viz::counted(std::ssize(picks), "case")),
                   .cells = {{}},
                   .strong = true},
                  {cohort});
    }
    for (std::size_t place = 0; place < std::min(picks.size(), most); ++place) {
        Table::Row row = maker.rowOf(picks[place].candidate);
        const StoredImpression impression =
            maker.job.client.workspace().impression(maker.basis.log().keys[picks[place].row]);
        row.detail = readerName(impression.reader) + " · " + momentText(impression.time, maker.basis.log().zone);
        row.cells = {{picks[place].value, viz::number(picks[place].value, cohort.decimals)}};
        cohort.opens = place;
        board.add(std::move(row), {cohort});
    }
    return board;
}

} // namespace

void PageMaker::drivers() {
    QString absence = QObject::tr("Nothing raises a recommendation here.");
    const Picks all = firstChoices(basis.rows, *basis.focus);
    const Drivers found = driversOf(basis.log(), explain(all, Depth::Words, absence));
    auto& boards = page.boards;
    boards = {driverBoard(QObject::tr("Leading themes"),
                          QObject::tr("How often the theme that raises it most, by its category"), found.sample,
                          absence),
              driverBoard(QObject::tr("Strongest clicks"), clickCaption(), found.sample, absence),
              driverBoard(QObject::tr("Words of the history"), wordCaption(), found.sample, absence),
              driverBoard(QObject::tr("Words of the recommended article"), wordCaption(), found.sample, absence)};
    addDrivers(*this, boards[Page::UpperLeft], found.categories, Named::Category);
    addDrivers(*this, boards[Page::LowerLeft], found.clicks);
    addDrivers(*this, boards[Page::UpperRight], found.historyWords);
    addDrivers(*this, boards[Page::LowerRight], found.ownWords);
    page.sentence =
        found.categories.empty()
            ? QObject::tr("What drives the first choices of %1?").arg(focusTitle())
            : QObject::tr(
                  "The first choice of %1 rests most often on the reader’s clicks in %2: %3 times in %4 impressions.")
                  .arg(focusTitle(), categoryText(found.categories.front().name),
                       viz::grouped(std::ssize(found.categories.front().picks)), viz::grouped(found.sample));
    page.subLine =
        QObject::tr("From a seeded sample of %1 of %2. An effect is a change in the first candidate’s advantage.")
            .arg(viz::grouped(std::min<qint64>(std::ssize(all), driverSample)), impressionsText());
}

void PageMaker::article() {
    const Workspace& workspace = job.client.workspace();
    std::optional<ArticleIndex> chosen = workspace.findArticle(basis.choice.article);
    if (!chosen) {
        const std::array<Source, 2> sources{{{Source::Kind::Recommended, basis.focus}, {Source::Kind::Shown}}};
        const auto exposures = exposuresOf(basis.log(), basis.rows, sources);
        chosen = exposures[exposures[0].places > 0 ? 0 : 1].leaders(basis.log(), 1).at(0);
    }
    const QString name = quotedHeadline(*workspace.article(*chosen), 70);
    const std::vector<Reach> reaches = reachOf(basis.log(), basis.choice.slice, *basis.focus, *chosen);
    if (reaches.empty()) {
        page.sentence = QObject::tr("None of these impressions offers %1, though %2 of the whole log do. Choose "
                                    "another article, split or slice.")
                            .arg(name, viz::grouped(std::ssize(store::impressionsShowing(workspace, *chosen))));
        return;
    }
    const Reach& whole = reaches.front();
    addReach(*this, page.boards[Page::UpperLeft], reaches);

    QString absence = QObject::tr("It is recommended to nobody here, or nothing raises it.");
    const Drivers found = driversOf(basis.log(), explain(whole.recommended, Depth::Words, absence));
    Board& clicks = page.boards[Page::UpperRight] =
        driverBoard(QObject::tr("Strongest clicks"), clickCaption(), found.sample, absence);
    Board& words = page.boards[Page::LowerRight] =
        driverBoard(QObject::tr("Words of the history"), wordCaption(), found.sample, absence);
    addDrivers(*this, clicks, found.clicks);
    addDrivers(*this, words, found.historyWords);
    page.sentence = QObject::tr("%1 recommends %2 in %3 of the %4%5 that offer it.")
                        .arg(focusTitle(), name, viz::grouped(std::ssize(whole.recommended)),
                             viz::counted(std::ssize(whole.offered), viz::fromUtf8(basis.log().split) + " impression"),
                             basis.choice.slice.empty() ? QString() : QObject::tr(" of this slice"));
    page.subLine =
        QObject::tr(
            "The whole log offers it in %1. The reasons are from a seeded sample of %2 of the recommendations here.")
            .arg(viz::counted(std::ssize(store::impressionsShowing(workspace, *chosen)), "impression"),
                 viz::grouped(std::min<qint64>(std::ssize(whole.recommended), driverSample)));
}

void PageMaker::cases() {
    const QString none = QObject::tr("There is no such case here.");
    const QString order = QObject::tr("most telling first");
    QString absence = QObject::tr("The sample has no such case.");
    const Picks all = firstChoices(basis.rows, *basis.focus);
    const std::vector<Reasons> sample = explain(all, Depth::Clicks, absence);
    const Picks misses = confidentMisses(basis.rows, *basis.focus);
    page.boards[Page::UpperLeft] = caseBoard(
        *this, fixedCohort(QObject::tr("Confident misses"), order, QObject::tr("Margin"), 2, misses),
        QObject::tr("No click is in the first three; by how far this first choice outscored the click"), none);
    if (basis.rival) {
        page.boards[Page::LowerLeft] =
            caseBoard(*this,
                      fixedCohort(QObject::tr("Sharp disagreements"), order, QObject::tr("AUC gap"), 2,
                                  sharpDisagreements(basis.rows, *basis.focus, *basis.rival)),
                      QObject::tr("Its first three and those of %1 have nothing in common")
                          .arg(viz::fromUtf8(basis.rival->recommenderId.title())),
                      none);
    }
    page.boards[Page::UpperRight] =
        caseBoard(*this,
                  fixedCohort(QObject::tr("Hanging on one click"), order, QObject::tr("Rank without it"), 0,
                              hangingOnOneClick(sample)),
                  QObject::tr("In the sample: without one click, this first choice leaves the first three"), absence);
    page.boards[Page::LowerRight] =
        caseBoard(*this,
                  fixedCohort(QObject::tr("Attention against effect"), order, QObject::tr("Kendall’s τ"), 2,
                              contraryAttention(sample)),
                  QObject::tr("In the sample: the model looked most at clicks that did least"),
                  !sample.empty() && std::ranges::count(sample, noArticle, &Reasons::attended) == std::ssize(sample)
                      ? QObject::tr("This model gives no attention.")
                      : absence);
    page.sentence =
        basis.log().labelled
            ? QObject::tr("%1 puts no click among its first three in %2 of the %3 that it ranks.")
                  .arg(focusTitle(), viz::grouped(std::ssize(misses)), viz::counted(std::ssize(all), "impression"))
            : QObject::tr("These cases of %1 are the most worth a look.").arg(focusTitle());
    page.subLine = QObject::tr("Click one to open it in Explore. Those on the right are from a seeded sample of %1.")
                       .arg(viz::counted(std::min<qint64>(std::ssize(all), finderSample), "impression"));
}

} // namespace newsglass::ui
