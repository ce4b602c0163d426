#include "ui/screens/story/briefs.h"

#include "core/runtime/run_data.h"
#include "ui/screens/overview/editorial_page.h"
#include "ui/screens/story/facts.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QRegularExpression>

namespace newsglass::ui {
namespace {

using overview::RecommenderId;

/// Scores or recalls the recommenders that the page shows.
Survey surveyFor(const OverviewChoice& choice, const std::vector<RecommenderId>& all, JobContext& job) {
    const Workspace& workspace = job.client.workspace();
    Survey survey{
        std::make_shared<const overview::LogTable>(overview::readLogTable(workspace, choice.split, job.progress))};
    const bool comparesAll =
        choice.part == OverviewChoice::Part::Accuracy || choice.part == OverviewChoice::Part::Agreement;
    for (const RecommenderId& each : all) {
        if (comparesAll || each.key == choice.focus || each.key == choice.rival || each.key == choice.earlier) {
            survey.splitResults.push_back(std::make_shared<const overview::SplitResults>(
                overview::splitResultsOf(workspace, *survey.log, each, job.client.device(), job.progress)));
        }
    }
    return survey;
}

/// A text of Overview without the split's name, which goes in the footnote, or hints for the mouse.
QString forEditors(QString text, const std::string& split) {
    static const QRegularExpression hint(R"((^|\. )(Click|Drag|Choose) [^.]*\.?$)");
    return text.replace(' ' + viz::fromUtf8(split) + " impression", " impression").remove(hint);
}

Brief briefOf(const Page& page, const Workspace& workspace) {
    const PageBasis& basis = *page.basis;
    const std::string& split = basis.log().split;
    Brief brief{.question = questionOf(basis.choice),
                .answer = basis.rows.empty() ? QObject::tr("Too few readers are in this group to say.")
                                             : forEditors(page.sentence, split),
                .details = forEditors(page.subLine, split),
                .footnote = basis.choice.part == OverviewChoice::Part::Reach && basis.choice.slice.empty()
                                ? QObject::tr("Method: measured on the whole log. Whiskers are 95% intervals.")
                                : QObject::tr("Method: measured on the %1 split, which the model was not trained on. "
                                              "Whiskers are 95% intervals.")
                                      .arg(viz::fromUtf8(split))};
    for (const Board& board : page.boards) {
        if (!board.title.isEmpty()) {
            brief.exhibits.push_back({board.title, forEditors(board.caption, split), board.table, board.emptyText});
        }
    }
    QStringList conditions;
    for (const overview::Condition& condition : basis.choice.slice) {
        conditions << viz::fromUtf8(basis.log().describe(condition));
    }
    if (!conditions.isEmpty()) {
        brief.facts.push_back({QObject::tr("Only for"), conditions.join(" · ")});
    }
    const RecommenderId& focus = basis.focus->recommenderId;
    brief.facts.push_back(
        {QObject::tr("How sure"), QObject::tr("This is a replay of the log, not a live test: readers might have "
                                              "behaved otherwise had they seen these lists.")});
    brief.facts.push_back(
        focus.origin == Origin::OtherSystem
            ? Remark{QObject::tr("Whose model"),
                     QObject::tr("%1, whose rankings were recorded.").arg(viz::fromUtf8(focus.title()))}
            : modelFact(workspace.run(focus.run)));
    return brief;
}

} // namespace

QString questionOf(const OverviewChoice& choice) {
    const QStringList questions{QObject::tr("How well does it predict what readers click?"),
                                QObject::tr("Do the models recommend the same articles?"),
                                QObject::tr("What does the audience get?"),
                                QObject::tr("Which interests drive the recommendations?"),
                                QObject::tr("Who gets this article?"),
                                QObject::tr("Which cases stand out?")};
    return choice.isEditorial() ? questionOf(choice.part) : questions.at(static_cast<int>(choice.part));
}

std::function<Brief(JobContext&)> overviewBriefWork(const Session& view, const OpenWorkspace& openWorkspace) {
    OverviewChoice choice = view.overview;
    const Run* active = openWorkspace.activeRun(view.model);
    if (const auto& dataset = *openWorkspace.dataset();
        std::ranges::count(dataset.splits, choice.split, &SplitSummary::name) == 0) {
        choice.split = defaultSplit(dataset, active ? std::vector{*active} : openWorkspace.runs());
    }
    const auto all =
        overview::recommenderIdsOf(openWorkspace.recommenders(), openWorkspace.otherSystem(), choice.split);
    const bool replaced = active && std::ranges::count(all, choice.focus, &RecommenderId::key) == 0;
    if (replaced) {
        choice.focus = active->key();
    }
    return [=, model = view.model, marks = openWorkspace.marks()](JobContext& job) {
        if (std::ranges::count(all, choice.focus, &RecommenderId::key) == 0) {
            throw Error("It shows " + modelName(model).toStdString() + ", which has been removed or is not started.");
        }
        PageBasis basis{surveyFor(choice, all, job), choice, marks};
        if (!std::ranges::all_of(choice.slice, [&](const auto& condition) { return basis.log().mayName(condition); })) {
            throw Error("Its filter names a group that the log no longer has, or that is too small to show.");
        }
        Brief brief = briefOf(makePage(std::move(basis), job, true), job.client.workspace());
        if (replaced) {
            brief.facts.back().text += QObject::tr(" It is not the run that was bookmarked.");
        }
        return brief;
    };
}

} // namespace newsglass::ui
