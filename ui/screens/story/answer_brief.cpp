#include "ui/screens/story/briefs.h"

#include "core/explain/answer.h"
#include "ui/screens/story/facts.h"
#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <numeric>

namespace newsglass::ui {
namespace {

using Table = Brief::Table;

QString questionOf(const WhyRequest& asked, int rank) {
    const QString article = viz::quoted(headline(asked.shown.article()));
    return asked.rival ? QObject::tr("Why %1 and not %2 for this reader?")
                             .arg(article, viz::quoted(headline(*asked.shown.scored.candidates.at(*asked.rival))))
                       : QObject::tr("Why is %1 ranked %2 for this reader?").arg(article, viz::ordinal(rank));
}

/// The first five candidates, and the one in question wherever it is.
Brief::Exhibit topOf(const Shown& shown, const Scene& scene) {
    constexpr int listed = 5;
    Brief::Exhibit top{QObject::tr("The top of the list"),
                       QObject::tr("Out of %1").arg(viz::counted(shown.candidates, "article")),
                       {.columns = {{QObject::tr("Rank")}}}};
    std::vector<std::size_t> places(shown.ranks.size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&](std::size_t place) { return shown.ranks[place] > listed && place != shown.candidate; });
    std::ranges::sort(places, {}, [&](std::size_t place) { return shown.ranks[place]; });
    for (const std::size_t place : places) {
        const Article& article = *shown.scored.candidates[place];
        const bool clicked =
            place < scene.outcomes.size() && scene.outcomes[place] == LoggedAs::Clicked && !shown.whatIf.madeUp;
        top.table.rows.push_back(
            {.label = headline(article),
             .detail = categoryText(article.category) + (clicked ? QObject::tr(", clicked") : QString()),
             .cells = {{.value = static_cast<double>(shown.ranks[place]),
                        .text = viz::ordinal(shown.ranks[place]),
                        .strong = place == shown.candidate}},
             .mark = shown.marks->mark(article.category),
             .strong = place == shown.candidate});
    }
    return top;
}

/// A row for each theme and signal, and for the article itself, whose first cell holds its effect.
std::vector<Table::Row> reasonsOf(const ThemeEffects& effects) {
    std::vector<Table::Row> rows{{QObject::tr("The article itself"),
                                  QObject::tr("for any reader"),
                                  {{effects.baseline - effects.ofSignals()}, {}}}};
    const std::array names{QObject::tr("Others’ recent clicks"), QObject::tr("Its age"),
                           QObject::tr("Whether they passed it over before")};
    for (const SignalEffect& each : effects.signalEffects) {
        rows.push_back({names.at(static_cast<std::size_t>(each.signal)), {}, {{each.effect}, {}}});
    }
    for (const auto& [theme, effect, without] : effects.themes) {
        rows.push_back({QObject::tr("Reads %1").arg(viz::fromUtf8(theme.name(*valueNames()))),
                        viz::counted(theme.occurrences, "click"),
                        {{effect},
                         without ? Table::Cell{static_cast<double>(without->rank),
                                               without->tied ? QObject::tr("tied") : viz::ordinal(without->rank)}
                                 : Table::Cell()}});
    }
    return rows;
}

/// The greatest reasons for and against, each as a share of all.
Brief::Exhibit pictureOf(const ThemeEffects& effects) {
    constexpr std::size_t most = 6;
    constexpr double leastShare = 0.02;
    const auto sizeOf = [](const Table::Row& row) { return std::abs(row.cells[0].value); };
    std::vector<Table::Row> rows = reasonsOf(effects);
    const double whole = std::transform_reduce(rows.begin(), rows.end(), 0.0, std::plus(), sizeOf);
    std::ranges::sort(rows, std::greater(), sizeOf);
    std::erase_if(rows, [&](const Table::Row& row) { return sizeOf(row) <= std::max(leastShare * whole, 1e-6); });
    rows.resize(std::min(rows.size(), most));

    Brief::Exhibit picture{
        QObject::tr("What put it there"),
        QObject::tr("The main reasons, each as a share of all that moved the article"),
        {.columns = {{.title = QObject::tr("Share"), .style = Table::Column::Style::Bar, .shares = true},
                     {QObject::tr("Rank without")}}},
        QObject::tr("Nothing sets it apart from the other articles.")};
    for (const bool raising : {true, false}) {
        bool headed = false;
        for (Table::Row row : rows) {
            if ((row.cells[0].value > 0) != raising) {
                continue;
            }
            if (!std::exchange(headed, true)) {
                picture.table.rows.push_back({raising ? QObject::tr("For it") : QObject::tr("Against it")});
            }
            const double share = sizeOf(row) / whole;
            row.cells[0] = {share, viz::percent(share)};
            picture.table.rows.push_back(std::move(row));
        }
    }
    return picture;
}

QString surenessOf(const Explanation& explanation, const Run& run, const Workspace& workspace) {
    QStringList parts{QObject::tr("Each rank here comes from really running the model.")};
    if (const auto& seeds = explanation.stability) {
        parts << (seeds->agreeing == seeds->runs
                      ? QObject::tr("Trained %1 times over, it names the same leading interest each time%2.")
                            .arg(seeds->runs)
                            .arg(seeds->stable ? QString() : QObject::tr(", but narrowly"))
                      : QObject::tr("Trained %1 times over, it names the same leading interest in only %2, so take "
                                    "that as a hint.")
                            .arg(seeds->runs)
                            .arg(seeds->agreeing));
    } else if (run.isOwn()) {
        parts << QObject::tr("Whether it would give the same reasons if trained again has not been checked.");
    }
    std::ranges::transform(explanation.caveats, std::back_inserter(parts), viz::fromUtf8);
    return (parts << auditText(workspace, run)).join(' ');
}

} // namespace

Brief answerBrief(const WhyRequest& asked, const Scene& scene, JobContext& job) {
    const Run& run = asked.shown.run;
    const Workspace& workspace = job.client.workspace();
    Explanation explanation =
        explainClicks(job.client.recommender(run), workspace, asked.question(),
                      {.reader = asked.reader, .otherSeeds = [&] { return job.client.otherSeeds(run); }}, job.progress);
    const QString sureness = surenessOf(explanation, run, workspace);
    // The answer would repeat it, in the analyst's terms.
    explanation.stability.reset();
    const Answer answer = answerOf(explanation, *valueNames());
    const int rank = explanation.ruled ? explanation.ruled->rank : asked.shown.rank;
    Brief::Exhibit top = topOf(asked.shown, scene);
    if (rank != asked.shown.rank) {
        top.caption += QObject::tr(", before the rules");
    }
    return {.question = questionOf(asked, rank),
            .answer = viz::fromUtf8(answer.lead),
            .details = viz::fromUtf8(asked.absence + " " + answer.details).trimmed(),
            .exhibits = {top, pictureOf(explanation.themes)},
            .facts = {{QObject::tr("How sure"), sureness}, modelFact(run)},
            .footnote = QObject::tr(
                "Method: the reader’s clicks are grouped into themes. A theme’s share is its Shapley value for the "
                "article’s advantage (its score less the mean of the other candidates’, or the rival’s), out of the "
                "sum of all effects’ sizes. “Rank without” is a run of the model without those clicks.")};
}

} // namespace newsglass::ui
