#include "core/analysis/overview/evidence.h"
#include "ui/screens/overview/page.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using namespace overview;
using Table = Board::Table;
using Style = Table::Column::Style;

QString metricName(std::size_t metric) {
    return viz::fromUtf8(allMetrics.at(metric).name);
}

Table::Cell cellOf(const Accuracy& accuracy, std::size_t metric, QString (*format)(double, int) = viz::number) {
    if (accuracy.impressions == 0) {
        return {};
    }
    const auto [mean, low, high] = accuracy.metrics.at(metric);
    return {mean, format(mean, 3), std::pair(low, high), QObject::tr("%1 to %2").arg(format(low, 3), format(high, 3))};
}

/// A metric's column of bars. AUC's start at chance.
Table::Column barsOf(std::size_t metric) {
    return {metricName(metric), Style::Bar, false, metric == 0 ? 0.5 : 0};
}

Cohort cohortOf(const PageBasis& basis, const QString& title, const SplitResults& results, std::size_t metric,
                const Slice& slice = {}, const SplitResults* rival = nullptr) {
    const QString name = rival ? QObject::tr("lead in %1").arg(metricName(metric)) : metricName(metric);
    return {.title = title,
            .order = QObject::tr("lowest %1 first").arg(name),
            .valueName = name,
            .decimals = 2,
            .picks =
                [=, &basis, &results] {
                    return worstFirst(basis.log().rowsOf(narrowed(basis.choice.slice, slice)), results, metric, rival);
                },
            .results = &results,
            .slice = slice};
}

void addRuns(const PageMaker& maker, Board& board) {
    const PageBasis& basis = maker.basis;
    std::vector<std::size_t> order{0, 1, 2, 3};
    std::rotate(order.begin(), order.begin() + basis.choice.metric, order.begin() + basis.choice.metric + 1);
    board.title = QObject::tr("Runs and baselines");
    board.caption = QObject::tr("Means over impressions; the 95% intervals resample readers");
    board.height = 4 + std::min(static_cast<int>(basis.survey.splitResults.size()), 12);
    board.table.columns = {barsOf(order.front())};
    for (const std::size_t metric : std::span(order).subspan(1)) {
        board.table.columns.push_back({metricName(metric), Style::Number, true});
    }
    const bool anySignals =
        std::ranges::any_of(basis.survey.splitResults, [](const auto& each) { return each->recommenderId.hasSignals; });
    if (anySignals) {
        board.table.columns.insert(board.table.columns.begin() + 1, {QObject::tr("AUC by content"), Style::Number});
    }
    for (const auto& results : basis.survey.splitResults) {
        const Accuracy accuracy = accuracyOf(basis.log(), basis.rows, {results.get()});
        Table::Row row = maker.rowOf(*results);
        if (results->recommenderId.origin == Origin::OtherSystem) {
            row.detail = QObject::tr("on %1").arg(viz::counted(accuracy.impressions, "impression"));
        }
        std::vector<Cohort> behind;
        for (const std::size_t metric : order) {
            row.cells.push_back(cellOf(accuracy, metric));
            behind.push_back(cohortOf(basis, viz::fromUtf8(results->recommenderId.title()), *results, metric));
        }
        if (anySignals) {
            const auto auc =
                results->recommenderId.hasWeights() ? contentAucOf(basis.rows, {results.get()}) : std::nullopt;
            row.cells.insert(row.cells.begin() + 1, auc ? Table::Cell{*auc, viz::number(*auc, 3)} : Table::Cell());
            behind.insert(behind.begin() + 1,
                          cohortOf(basis, viz::fromUtf8(results->recommenderId.title()), *results, 0));
        }
        board.add(std::move(row), std::move(behind));
    }
}

QString labelOf(Evidence evidence) {
    return std::array{QObject::tr("too few readers"), QObject::tr("only seeds differ"), QObject::tr("within chance"),
                      QObject::tr("one seed only"),   QObject::tr("within seed noise"), QObject::tr("clear")}
        .at(static_cast<std::size_t>(evidence));
}

/// What follows a run's figure in a sentence.
QString comparisonText(Evidence evidence, double lead, const QString& rival) {
    const QString side = (lead > 0 ? QObject::tr("ahead of %1") : QObject::tr("behind %1")).arg(rival);
    return std::array{QObject::tr(", on too few readers to compare with %1").arg(rival),
                      QObject::tr("; %1 differs from it only in its seed").arg(rival),
                      QObject::tr(", not clearly different from %1").arg(rival),
                      QObject::tr(", %1, though on one seed only").arg(side),
                      QObject::tr(", %1, but by no more than seeds differ").arg(side),
                      QObject::tr(", clearly %1").arg(side)}
        .at(static_cast<std::size_t>(evidence));
}

/// Fills the card of the paired difference. Returns what it finds, for the middle of a sentence.
QString addLead(const PageMaker& maker, Board& board) {
    const PageBasis& basis = maker.basis;
    const Accuracy lead = leadOf(basis.log(), basis.rows, {basis.focus}, {basis.rival});
    const QString rival = viz::fromUtf8(basis.rival->recommenderId.title());
    board.title = QObject::tr("Paired difference");
    board.caption = QObject::tr("%1 less %2, on the same %3")
                        .arg(maker.focusTitle(), rival, viz::counted(lead.impressions, "impression"));
    board.emptyText = QObject::tr("The two have no measured impression in common.");
    board.table.columns = {{QObject::tr("Difference"), Style::Bar}};
    Team all(basis.survey.splitResults.size());
    std::ranges::transform(basis.survey.splitResults, all.begin(), [](const auto& each) { return each.get(); });
    const std::vector<Run> runs = maker.job.client.workspace().runs();
    const auto evidence = evidenceOf(basis.log(), basis.rows, *basis.focus, seedsOf(runs, all, *basis.focus),
                                     *basis.rival, seedsOf(runs, all, *basis.rival));
    for (std::size_t metric = 0; lead.impressions > 0 && metric < allMetrics.size(); ++metric) {
        board.add({metricName(metric),
                   labelOf(evidence[metric]),
                   {cellOf(lead, metric, viz::signedNumber)},
                   {},
                   evidence[metric] == Evidence::Clear},
                  {cohortOf(basis, QObject::tr("Against %1").arg(rival), *basis.focus, metric, {}, basis.rival)});
    }
    return lead.impressions == 0
               ? QString()
               : comparisonText(evidence.at(basis.choice.metric), lead.metrics.at(basis.choice.metric).mean, rival);
}

/// Fills the card of slices. Returns the weakest slice in words, if there is one.
QString addSlices(const PageMaker& maker, Board& board, const Accuracy& whole) {
    const PageBasis& basis = maker.basis;
    const LogTable& log = basis.log();
    const std::size_t metric = basis.choice.metric;
    const Team rival = basis.rival ? Team{basis.rival} : Team();
    board.title = QObject::tr("By slice");
    board.caption = QObject::tr("%1. Click a bar for its impressions, worst first").arg(maker.focusTitle());
    board.emptyText =
        QObject::tr("Nothing divides these impressions into slices of %1 readers or more.").arg(fewestSliceReaders);
    board.table.columns = {barsOf(metric), {QObject::tr("Impressions")}};
    if (basis.rival) {
        board.table.columns.push_back(
            {QObject::tr("Lead over %1").arg(viz::fromUtf8(basis.rival->recommenderId.title())), Style::Bar, true});
    }
    const auto add = [&](Table::Row row, const QString& title, const SliceAccuracy& slice) {
        row.cells = {cellOf(slice.own, metric), countCell(slice.own.impressions)};
        std::vector behind(2, cohortOf(basis, title, *basis.focus, metric, slice.slice));
        if (basis.rival) {
            row.cells.push_back(cellOf(slice.lead, metric, viz::signedNumber));
            behind.push_back(cohortOf(basis, title, *basis.focus, metric, slice.slice, basis.rival));
        }
        board.add(std::move(row), std::move(behind));
    };
    const auto titleOf = [&](const SliceAccuracy& slice) { return viz::fromUtf8(log.describe(slice.slice.front())); };

    std::vector<SliceAccuracy> all;
    for (const Facet& facet : log.facets) {
        maker.job.progress.check();
        if (const auto slices = accuracyBy(log, basis.choice.slice, facet, {basis.focus}, rival);
            !slices.empty() && slices.front().own.impressions < whole.impressions) {
            all.insert(all.end(), slices.begin(), slices.end());
        }
    }
    const std::vector<SliceAccuracy> worst = weakest(all, whole, metric);
    const auto saved = accuracyBy(log, basis.choice.slice, basis.survey.filters, {basis.focus}, rival);
    for (const SliceAccuracy& slice : worst) {
        if (&slice == &worst.front()) {
            board.add({QObject::tr("Where it does worst")});
        }
        add({.label = titleOf(slice), .strong = true}, titleOf(slice), slice);
    }
    for (const SliceAccuracy& slice : saved) {
        if (&slice == &saved.front()) {
            board.add({QObject::tr("Saved filters")});
        }
        add({viz::fromUtf8(slice.name)}, viz::fromUtf8(slice.name), slice);
    }
    for (std::string facet; const SliceAccuracy& slice : all) {
        if (const Condition& condition = slice.slice.front();
            std::exchange(facet, condition.facet) != condition.facet) {
            board.add({viz::fromUtf8(log.facet(facet).title)});
        }
        add(maker.rowOf(slice.slice.front()), titleOf(slice), slice);
    }
    if (worst.empty()) {
        return {};
    }
    const bool clear = isClearlyBelow(worst.front().own, whole, metric, all.size());
    return QObject::tr(" It does worst at %1, with %2 on %3%4.")
        .arg(viz::quoted(titleOf(worst.front())), cellOf(worst.front().own, metric).text,
             viz::counted(worst.front().own.impressions, "impression"),
             clear ? QString() : QObject::tr(", though that may be chance"));
}

} // namespace

void PageMaker::accuracy() {
    const Accuracy whole = accuracyOf(basis.log(), basis.rows, {basis.focus});
    if (whole.impressions == 0) {
        page.sentence = QObject::tr("%1 cannot be measured here: that takes impressions that it ranks, with both a "
                                    "clicked and an unclicked candidate.")
                            .arg(focusTitle());
        return;
    }
    addRuns(*this, page.boards[Page::UpperLeft]);
    const QString lead = basis.rival ? addLead(*this, page.boards[Page::LowerLeft]) : QString();
    const QString worst = addSlices(*this, page.boards[Page::UpperRight], whole);
    page.sentence =
        QObject::tr("%1 has %2 %3%4.%5")
            .arg(focusTitle(), metricName(basis.choice.metric), cellOf(whole, basis.choice.metric).text, lead, worst);
    page.subLine = QObject::tr("Measured on %1 of %2, by %3.")
                       .arg(viz::grouped(whole.impressions), impressionsText(), viz::counted(whole.readers, "reader"));
    if (basis.focus->recommenderId.hasSignals) {
        page.subLine += QObject::tr(" Without trend, freshness and fatigue its AUC is %1.")
                            .arg(viz::number(contentAucOf(basis.rows, {basis.focus}).value_or(0), 3));
    }
}

} // namespace newsglass::ui
