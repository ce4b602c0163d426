#include "core/analysis/overview/exposure.h"
#include "ui/screens/overview/page.h"
#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;
using Style = Table::Column::Style;

/// A recommender's name, with its run's number only where the name alone would not tell.
QString shortName(const Survey& survey, const RecommenderId& recommenderId) {
    const auto namesakes = std::ranges::count(survey.splitResults, recommenderId.name,
                                              [](const auto& each) { return each->recommenderId.name; });
    return viz::fromUtf8(namesakes > 1 ? recommenderId.name + " " + recommenderId.key : recommenderId.name);
}

QString sourceName(const Source& source) {
    return source.results                       ? QObject::tr("Recommended")
           : source.kind == Source::Kind::Shown ? QObject::tr("Shown")
                                                : QObject::tr("Read");
}

Cohort listed(const PageBasis& basis, const QString& subject, const Source& source,
              const std::function<bool(ArticleIndex)>& wanted) {
    return {.title = sourceName(source) + ": " + subject,
            .order = QObject::tr("oldest first"),
            .valueName = source.results ? QObject::tr("rank") : QString(),
            .picks = [=, &basis] { return listing(basis.log(), basis.rows, source, wanted); },
            .results = source.results};
}

/// Fills the card of categories. `sources` and `exposures` begin with the focus, what was shown and what was read.
void addCategories(const PageMaker& maker, Board& board, std::span<const Source> sources,
                   std::span<const Exposure> exposures) {
    const LogTable& log = maker.basis.log();
    QStringList totals;
    for (std::size_t place = 0; place < sources.size(); ++place) {
        totals << viz::counted(exposures[place].places, std::array{"recommendation", "candidate", "click"}.at(place));
    }
    board.title = QObject::tr("By category");
    board.caption = QObject::tr("Shares of %1").arg(viz::listed(totals));
    board.table.oneAxis = true;
    for (const Source& source : sources) {
        board.table.columns.push_back({.title = sourceName(source), .style = Style::Bar, .shares = true});
    }
    std::vector<std::int32_t> order(log.categories.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::int32_t category) { return exposures[1].byCategory[category] == 0; });
    std::ranges::sort(order, {}, [&](std::int32_t each) { return std::pair(-exposures[0].byCategory[each], each); });
    for (const std::int32_t category : order) {
        Table::Row row = maker.categoryRow(log.categories[category]);
        std::vector<Cohort> behind;
        for (std::size_t place = 0; place < sources.size(); ++place) {
            row.cells.push_back(exposures[place].places > 0
                                    ? shareCell(exposures[place].byCategory[category], exposures[place].places)
                                    : Table::Cell());
            behind.push_back(listed(maker.basis, row.label, sources[place],
                                    [&log, category](ArticleIndex each) { return log.categoryOf[each] == category; }));
        }
        board.add(std::move(row), std::move(behind));
    }
}

void addSpread(const PageMaker& maker, Board& board, std::span<const Source> sources,
               std::span<const Exposure> exposures) {
    board.title = QObject::tr("Spread");
    board.height = 4 + std::min(static_cast<int>(sources.size()), 12);
    board.caption =
        QObject::tr("Coverage of the %1 on offer, concentration on few, and diversity in lists of two or more")
            .arg(viz::counted(exposures[1].onOffer, "article"));
    board.table.columns = {{.title = QObject::tr("Coverage"), .style = Style::Bar, .shares = true},
                           {QObject::tr("Gini")},
                           {QObject::tr("Top ten"), Style::Number, true},
                           {QObject::tr("Places"), Style::Number, true},
                           {QObject::tr("Diversity")},
                           {QObject::tr("Lists")}};
    for (std::size_t place = 0; place < sources.size(); ++place) {
        const Source& source = sources[place];
        const Exposure& found = exposures[place];
        if (found.places == 0) {
            continue;
        }
        Table::Row row =
            source.results ? maker.rowOf(*source.results) : Table::Row{sourceName(source), QObject::tr("in the log")};
        row.cells = {shareCell(found.coverage, found.onOffer),
                     {found.gini, viz::number(found.gini, 2)},
                     shareCell(found.topTen, found.places),
                     countCell(found.places),
                     found.diversity ? shareCell(*found.diversity, found.diversityLists) : Table::Cell(),
                     countCell(found.diversityLists)};
        const Cohort all = listed(maker.basis, QObject::tr("any article"), source, [](ArticleIndex) { return true; });
        const Cohort leading = listed(maker.basis, QObject::tr("the top ten"), source,
                                      [ten = found.leaders(maker.basis.log(), 10)](ArticleIndex each) {
                                          return std::ranges::count(ten, each) > 0;
                                      });
        board.add(std::move(row), {all, all, leading, all});
    }
}

void addLeaders(const PageMaker& maker, Board& board, std::span<const Source> sources,
                std::span<const Exposure> exposures) {
    constexpr std::size_t most = 30;
    board.title = QObject::tr("Most recommended");
    board.caption = QObject::tr("In how many impressions. Click one to see who gets it");
    board.emptyText = QObject::tr("It ties all candidates here, so it recommends nothing.");
    for (const Source& source : sources) {
        board.table.columns.push_back({sourceName(source)});
    }
    for (const ArticleIndex article : exposures[0].leaders(maker.basis.log(), most)) {
        Table::Row row = maker.rowOf(article);
        std::vector<Cohort> behind;
        for (std::size_t place = 0; place < sources.size(); ++place) {
            row.cells.push_back(countCell(exposures[place].byArticle[article]));
            behind.push_back(listed(maker.basis, row.label, sources[place],
                                    [article](ArticleIndex each) { return each == article; }));
            behind.back().article = maker.job.client.workspace().article(article)->id;
        }
        board.add(std::move(row), std::move(behind));
    }
}

} // namespace

void PageMaker::agreement() {
    const auto& splitResults = basis.survey.splitResults;
    Board& first = page.boards[Page::UpperLeft];
    Board& three = page.boards[Page::UpperRight];
    first = {QObject::tr("The same first choice"), QObject::tr("Share of impressions")};
    three = {QObject::tr("The same first three"), QObject::tr("Mean share of them in common")};
    for (const auto& results : splitResults) {
        for (Board* board : {&first, &three}) {
            board->table.columns.push_back({shortName(basis.survey, results->recommenderId), Style::Shade});
            Table::Row row = rowOf(*results);
            row.cells.resize(splitResults.size());
            board->add(std::move(row), std::vector<Cohort>(splitResults.size()));
        }
    }
    std::vector<std::tuple<double, QString, std::int64_t>> others;
    std::vector<std::int64_t> counts;
    for (std::size_t a = 0; a < splitResults.size(); ++a) {
        job.progress.check();
        for (std::size_t b = 0; b < a; ++b) {
            const Concord concord = concordOf(basis.rows, *splitResults[a], *splitResults[b]);
            if (concord.impressions == 0) {
                continue;
            }
            counts.push_back(concord.impressions);
            for (const auto& [row, column] : {std::pair(a, b), std::pair(b, a)}) {
                const SplitResults* one = splitResults[row].get();
                const SplitResults* other = splitResults[column].get();
                first.table.rows[row].cells[column] = shareCell(concord.sameFirst, concord.impressions);
                three.table.rows[row].cells[column] = shareCell(concord.overlap, concord.impressions);
                first.cohorts[row][column] = three.cohorts[row][column] = {
                    QObject::tr("%1 against %2")
                        .arg(shortName(basis.survey, one->recommenderId),
                             shortName(basis.survey, other->recommenderId)),
                    QObject::tr("least alike first"),
                    QObject::tr("in common"),
                    2,
                    [&rows = basis.rows, one, other] { return leastAlikeFirst(rows, *one, *other); },
                    one};
                if (one == basis.focus) {
                    others.emplace_back(concord.sameFirst, viz::fromUtf8(other->recommenderId.title()),
                                        concord.impressions);
                }
            }
        }
    }
    std::ranges::sort(others);
    page.sentence = others.empty()
                        ? QObject::tr("%1 has no recommendation here to set beside another’s.").arg(focusTitle())
                        : QObject::tr("%1 agrees most with %2: they put the same candidate first in %3 of %4.")
                              .arg(focusTitle(), std::get<1>(others.back()), viz::percent(std::get<0>(others.back())),
                                   viz::counted(std::get<2>(others.back()), "impression"));
    page.subLine =
        QObject::tr("Over %1, less those in which either of a pair ties all candidates.").arg(impressionsText());
    if (!counts.empty()) {
        const auto [least, most] = std::ranges::minmax(counts);
        page.subLine +=
            least == most
                ? QObject::tr(" That leaves %1 for each pair.").arg(viz::grouped(most))
                : QObject::tr(" That leaves from %1 to %2 for a pair.").arg(viz::grouped(least), viz::grouped(most));
    }
}

void PageMaker::exposure() {
    std::vector<Source> sources{{Source::Kind::Recommended, basis.focus}, {Source::Kind::Shown}};
    if (basis.log().labelled) {
        sources.push_back({Source::Kind::Read});
    }
    const std::size_t compared = sources.size();
    for (const auto& results : basis.survey.splitResults) {
        if (results.get() != basis.focus) {
            sources.push_back({Source::Kind::Recommended, results.get()});
        }
    }
    const std::vector<Exposure> exposures = exposuresOf(basis.log(), basis.rows, sources);
    addCategories(*this, page.boards[Page::UpperLeft], std::span(sources).first(compared), exposures);
    addSpread(*this, page.boards[Page::UpperRight], sources, exposures);
    addLeaders(*this, page.boards[Page::LowerRight], std::span(sources).first(compared), exposures);

    std::vector<double> excess(basis.log().categories.size());
    std::ranges::transform(exposures[0].byCategory, exposures[1].byCategory, excess.begin(), std::minus());
    const int favoured = heaviest(excess);
    page.sentence = exposures[0].places == 0 ? QObject::tr("%1 recommends nothing here.").arg(focusTitle())
                                             : QObject::tr("%1 gives %2 of its %3 to %4, which has %5 of the %6.")
                                                   .arg(focusTitle(), viz::percent(exposures[0].byCategory[favoured]),
                                                        viz::counted(exposures[0].places, "recommendation"),
                                                        categoryText(basis.log().categories[favoured]),
                                                        viz::percent(exposures[1].byCategory[favoured]),
                                                        viz::counted(exposures[1].places, "candidate"));
    page.subLine = QObject::tr("It recommends its first three candidates in each of %1, unless it ties them all.")
                       .arg(impressionsText());
    if (basis.log().sampled) {
        page.subLine += QObject::tr(" Unclicked candidates were sampled, and never shown.");
    }
}

} // namespace newsglass::ui
