#include "core/analysis/editorial/article_life.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;

QString remedyOf(Drag drag) {
    return QStringList{QObject::tr("With another’s category"), QObject::tr("With another’s words"),
                       QObject::tr("As new as the others"), QObject::tr("Trending like the others"),
                       QObject::tr("Passed over like the others")}[static_cast<int>(drag)];
}

/// Fills the cards about one article.
struct ReachCards {
    Cohort behind(const QString& title, std::vector<Showing> showings, ArticleIndex rival = noArticle) const {
        std::ranges::sort(showings, {}, [](const Showing& each) { return std::pair(each.rank, each.impression); });
        Picks picks;
        for (const Showing& showing : showings) {
            picks.push_back({.candidate = article,
                             .value = static_cast<double>(showing.rank),
                             .rival = rival,
                             .impression = showing.impression});
        }
        return cohortOf(title, QObject::tr("best placed first"), std::move(picks), QObject::tr("rank"));
    }

    Board drags() const {
        Board board{QObject::tr("What holds it back"),
                    QObject::tr("What it would gain, were it like the other articles on offer in one respect")};
        board.height = 7;
        board.table.columns = {{QObject::tr("Places"), Table::Column::Style::Bar}, {QObject::tr("Then in the top")}};
        for (const auto& [drag, places, gain] : life.reliefs) {
            std::vector<Showing> moved = life.whole.showings;
            std::erase_if(moved, [place = static_cast<std::size_t>(drag)](const Showing& each) {
                return each.rankWithout.at(place) == each.rank;
            });
            const QString label = remedyOf(drag);
            const Table::Cell risen{
                places.mean, viz::signedNumber(places.mean, 1), std::pair(places.low, places.high),
                QObject::tr("%1 to %2").arg(viz::signedNumber(places.low, 1), viz::signedNumber(places.high, 1))};
            board.add(
                {label, {}, {risen, shareCell(life.whole.reach.mean + gain.mean, std::ssize(life.whole.showings))}},
                {behind(QObject::tr("Moved: %1").arg(label.toLower()), moved)});
        }
        return board;
    }

    Board rivals() const {
        Board board{QObject::tr("What beats it"),
                    QObject::tr("In how many of its lists each stands above it, among the first five"),
                    QObject::tr("Nothing: it is always first.")};
        board.table.columns = {{QObject::tr("Lists")}};
        for (const auto& [rival, showings] : life.beatenBy) {
            Table::Row row = maker.rowOf(rival);
            row.cells = {countCell(std::ssize(showings))};
            board.add(row, {behind(QObject::tr("Below %1").arg(viz::quoted(row.label)), showings, rival)});
        }
        return board;
    }

    Board groups(const QString& title, const QString& caption, std::span<const ShowingsReach> reaches,
                 const std::function<Table::Row(const std::string&)>& rowOf) const {
        Board board{title, caption, QObject::tr("No group has ten readers who were offered it.")};
        board.table = {.columns = {barColumn(QObject::tr("In the top %1").arg(top)),
                                   {QObject::tr("Usual rank")},
                                   {QObject::tr("Lists")}},
                       .oneAxis = true};
        if (rewritten) {
            board.table.columns.insert(board.table.columns.begin() + 1, barColumn(QObject::tr("Rewritten")));
        }
        for (const ShowingsReach& reach : reaches) {
            Table::Row row = rowOf(reach.name);
            const std::int64_t lists = std::ssize(reach.showings);
            row.cells = {shareCell(reach.reach.mean, lists),
                         {static_cast<double>(reach.usualRank),
                          QObject::tr("%1 of %2").arg(reach.usualRank).arg(reach.usualCandidates)},
                         countCell(lists)};
            if (reach.reach.low < reach.reach.high) {
                row.cells[0].interval = {std::max(reach.reach.low, 0.0), std::min(reach.reach.high, 1.0)};
            }
            if (rewritten) {
                row.cells.insert(row.cells.begin() + 1, shareCell(reach.reachRewritten, lists));
            }
            board.add(row, {behind(row.label, reach.showings)});
        }
        return board;
    }

    QString verdict() const {
        if (rewritten) {
            const Estimate& gain = life.rewriteGain;
            if (std::ranges::all_of(life.whole.showings,
                                    [](const Showing& each) { return each.rank == each.rankRewritten; })) {
                return QObject::tr("The rewrite moves it in no list: this model may not read what was changed.");
            }
            return (gain.low > 0 || gain.high < 0
                        ? QObject::tr("The rewrite takes that to %1.")
                        : QObject::tr("The rewrite takes that to %1, which is no clear change."))
                .arg(viz::percent(life.whole.reachRewritten));
        }
        const auto& [drag, places, gain] = life.reliefs.front();
        if (places.low <= 0 || places.mean < 0.1) {
            return QObject::tr("Of what was tried, nothing clearly holds it back.");
        }
        const QStringList causes{QObject::tr("Its category holds"), QObject::tr("Its words hold"),
                                 QObject::tr("Its age holds"), QObject::tr("Being little read holds"),
                                 QObject::tr("Having been seen before holds")};
        return QObject::tr("%1 it back most, by %2 places.")
            .arg(causes[static_cast<int>(drag)], viz::number(places.mean, 1));
    }

    const PageMaker& maker;
    const ArticleLife& life;
    ArticleIndex article;
    int top;
    bool rewritten;
};

} // namespace

void PageMaker::reach() {
    const Inquiry inquiry = inquiryOf(*this);
    const OverviewChoice& choice = basis.choice;
    const int top = choice.rules.top;
    inquiry.requireRerun();
    const std::optional<ArticleIndex> named = inquiry.workspace.findArticle(choice.article);
    const ArticleIndex chosen = named ? *named : leastReaching(inquiry, basis.rows, top);
    const ArticleRef found = inquiry.workspace.article(chosen);
    page.settled.article = found->id;
    page.article = headline(*found);
    const Rewrite rewrite{choice.headline, choice.category};
    const ArticleLife life = lifeOf(inquiry, choice.slice, chosen, rewrite, top);
    if (life.offered == 0) {
        page.sentence =
            QObject::tr("%1 reaches nobody here, since the log never offers it.").arg(quotedHeadline(*found, 70));
        return;
    }
    const ReachCards cards{*this, life, chosen, top, rewrite != Rewrite()};
    page.boards = {cards.drags(), cards.rivals(),
                   cards.groups(QObject::tr("Whom it is closest to reaching"),
                                QObject::tr("Readers, by the category that they read most"), life.audiences,
                                [this](const std::string& name) { return categoryRow(name); }),
                   cards.groups(QObject::tr("Over its life"), QObject::tr("By day"), life.days,
                                [](const std::string& day) { return Table::Row{dayText(day)}; })};
    const std::int64_t sample = std::ssize(life.whole.showings);
    page.sentence = QObject::tr("%1 usually ranks %2 of %3, and makes the top %4 in %5 of its lists. %6")
                        .arg(quotedHeadline(*found, 70), viz::ordinal(life.whole.usualRank),
                             viz::grouped(life.whole.usualCandidates), viz::grouped(top),
                             viz::percent(life.whole.reach.mean), cards.verdict());
    page.subLine =
        QObject::tr("This describes %1 on %2 that offered it, counting only lists longer than the top.")
            .arg(plainTitle(basis.focus->recommenderId),
                 sample < life.offered
                     ? QObject::tr("%1 of the %2 lists").arg(viz::grouped(sample), viz::grouped(life.offered))
                     : QObject::tr("the %1").arg(viz::counted(sample, "list")));
    if (const auto seen = std::ranges::count(life.whole.showings, 1, &Showing::usedInTraining); seen > 0) {
        page.subLine += QObject::tr(" The model learned from %1 of them.").arg(viz::grouped(seen));
    }
    if (!choice.headline.empty()) {
        page.subLine += QObject::tr(" The headline tried is %1.")
                            .arg(viz::quoted(viz::shortened(viz::fromUtf8(choice.headline), 70)));
    }
    if (!choice.category.empty()) {
        page.subLine += QObject::tr(" The category tried is %1.").arg(categoryText(choice.category));
    }
    if (!named) {
        page.subLine += QObject::tr(" Of the most offered articles, this one reaches fewest.");
    }
}

} // namespace newsglass::ui
