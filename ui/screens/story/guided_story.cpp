#include "ui/screens/story/guided_story.h"

#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "core/runtime/run_data.h"
#include "core/store/story_runs.h"
#include "ui/screens/story/board_story.h"
#include "ui/views/guide.h"
#include "ui/views/registry.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

std::vector<RunId> idsOf(const std::vector<Run>& runs) {
    std::vector<RunId> ids(runs.size());
    std::ranges::transform(runs, ids.begin(), &Run::id);
    return ids;
}

std::vector<Bookmark> holding(const std::vector<Run>& runs, std::vector<Bookmark> story) {
    for (Bookmark& bookmark : story) {
        bookmark.view.runs = idsOf(runs);
    }
    return story;
}

/// Samples the clicks of the runs' test split. The shortest histories come first, as they are the easiest to read.
std::vector<ClickedCase> clickedCases(const Workspace& workspace) {
    std::vector<ClickedCase> cases;
    for (const ImpressionKey key : workspace.sampleImpressions(defaultSplit(workspace), 1000)) {
        const StoredImpression impression = workspace.impression(key);
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            if (impression.clicked[place] == 0 || workspace.article(impression.candidates[place])->missing) {
                continue;
            }
            const auto planted =
                std::ranges::find(impression.planted, impression.candidates[place], &PlantedCause::clicked);
            cases.push_back({impression, workspace.caseOf(impression), place,
                             planted == impression.planted.end() ? std::vector<ArticleRef>()
                                                                 : workspace.articles(planted->causes)});
        }
    }
    std::ranges::sort(cases, {}, [](const ClickedCase& each) {
        return std::tuple<std::size_t, Time, std::string_view, std::string_view>(
            each.logged.history.size(), each.impression.time, each.impression.reader, each.article().id);
    });
    return cases;
}

Bookmark without(Guide& guide, const ClickedCase& each, const std::vector<ArticleRef>& clicks) {
    WhatIf whatIf;
    for (const ArticleRef& click : clicks) {
        whatIf.leftOut.insert(click->id);
    }
    const QString before = guide.place(each);
    const QString after = guide.place(each, whatIf);
    Bookmark result = guide.slide(
        each, ExploreTab::Why, QObject::tr("What if they had read less?"),
        QObject::tr(
            "Leave out %1, run %2 again, and the article %3. Try it yourself: while presenting, press L and untick "
            "any click. R puts the slide back.")
            .arg(clicks.size() == 1 ? Guide::named(*clicks.front()) : viz::counted(std::ssize(clicks), "click"),
                 modelName(guide.recommender().run().model),
                 before == after ? QObject::tr("stays %1").arg(after)
                                 : QObject::tr("goes from %1 to %2").arg(before, after)));
    result.view.edits[each.impression.key] = whatIf;
    return result;
}

std::vector<Bookmark> whyAndWhatIf(Guide& guide) {
    // Of the follow-ups that it ranks best, the one that hangs on the fewest clicks.
    const auto ranked =
        guide.tried([](const ClickedCase& each) { return Guide::isReadable(each) && !each.causes.empty(); });
    const ClickedCase* chosen = ranked.front();
    std::optional<Counterfactual> fewest;
    const auto cost = [](const Counterfactual& each) { return std::pair(each.remove.size(), -each.rankAfter); };
    for (const ClickedCase* each : std::span(ranked).first(std::min<std::size_t>(6, ranked.size()))) {
        const auto found =
            findCounterfactual(guide.recommender(), guide.questionOf(*each), {}, {}, guide.progress()).found;
        if (found && (!fewest || cost(*found) < cost(*fewest))) {
            chosen = each;
            fewest = found;
        }
    }
    const ClickEffects effects = shapleyEffects(guide.recommender(), guide.questionOf(*chosen), {}, guide.progress());
    const ClickEffect& strongest = effects.clicks.at(effects.ranked().at(0));
    QString note =
        guide.opening(*chosen) + ' ' +
        QObject::tr("Each bar is one reason: orange raised the article and blue lowered it. Of single clicks the "
                    "highest, %1, is %2.")
            .arg(viz::signedNumber(strongest.effect, 2), Guide::named(*strongest.article));
    if (!chosen->causes.empty()) {
        note +=
            std::ranges::count(chosen->causes, strongest.article->id, &Article::id) > 0
                ? QObject::tr(" The demo knows its readers’ true reasons, and that click is one.")
                : QObject::tr(" The demo’s true reason was another: %1.").arg(Guide::named(*chosen->causes.front()));
    }
    return {guide.slide(*chosen, ExploreTab::Why, QObject::tr("Why this article?"), note),
            without(guide, *chosen, fewest ? fewest->remove : std::vector{strongest.article})};
}

Bookmark miss(Guide& guide) {
    const ClickedCase& worst = *guide.tried(Guide::isReadable, 100).back();
    return guide.slide(
        worst, ExploreTab::Why, QObject::tr("A hard case"),
        QObject::tr("The cases so far were picked because they show something. This one is the worst of those "
                    "tried. %1 Why works on misses too. Overview has the whole audience, and Audit tests whether "
                    "such explanations hold.")
            .arg(guide.opening(worst)));
}

} // namespace

std::string sessionOf(Guided story) {
    return story == Guided::Board ? "Guided story" : "The five models";
}

std::vector<Run> activeRuns(const Workspace& workspace) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [](const Run& run) { return !run.active; });
    return runs;
}

std::vector<Bookmark> guidedStory(Guided which, api::Client& client, const std::vector<Run>& runs,
                                  const Progress& progress) {
    if (runs.empty()) {
        throw Error("The guided story is picked from the models’ results, and no model is trained yet.");
    }
    const Workspace& workspace = client.workspace();
    const std::vector<ClickedCase> cases = clickedCases(workspace);
    // They are not the client's, which would keep their memory long after.
    const auto load = [&](const Run& run) { return loadRecommender(workspace, run, client.device()); };
    // A model without a view is there for comparison, so it leads only where no other is trained.
    const auto leader = load(std::ranges::max(
        runs, {}, [](const Run& run) { return std::pair(findView(run.model) != nullptr, run.validationAuc); }));
    Guide lead(cases, *leader, {.stop = progress.stop});
    if (which == Guided::Board) {
        return holding(runs, boardStory(lead, workspace));
    }
    std::vector<Bookmark> story = whyAndWhatIf(lead);
    QStringList untrained;
    const std::vector<std::string> models = modelsWithViews();
    for (double done = 0; const std::string& model : models) {
        progress.report("Picking cases", ++done / static_cast<double>(models.size() + 1));
        if (const auto run = std::ranges::find(runs, model, &Run::model); run != runs.end()) {
            const auto recommender = load(*run);
            Guide guide(cases, *recommender, {.stop = progress.stop});
            story.push_back(findView(model)->slide(guide));
        } else {
            untrained.append(modelName(model));
        }
    }
    story.push_back(miss(lead));
    if (!untrained.isEmpty()) {
        story.back().note += QObject::tr(" Not trained yet, and so left out: %1.").arg(viz::listed(untrained));
    }
    return holding(runs, std::move(story));
}

std::string storeGuidedStory(Guided story, api::Client& client, const Progress& progress) {
    Workspace& workspace = client.workspace();
    // Kept first, so that the notes are of the weights that the bookmarks will show.
    std::vector<Run> runs = activeRuns(workspace);
    for (Run& run : runs) {
        run = workspace.run(store::keepRun(workspace, run.id));
    }
    std::string name = sessionOf(story);
    for (int number = 2;; ++number) {
        const auto held = store::bookmarks(workspace, name);
        if (held.empty()) {
            break;
        }
        // In version 0.1.0 the tour of the models had the name of the story for a board.
        const bool isTour = std::ranges::count(held, store::noImpression, &store::StoredBookmark::impression) == 0;
        if (isTour == (story == Guided::Models) && std::ranges::is_permutation(held.front().runs, idsOf(runs))) {
            return name;
        }
        name = sessionOf(story) + ' ' + std::to_string(number);
    }
    for (const Bookmark& bookmark : guidedStory(story, client, runs, progress)) {
        store::addBookmark(workspace, name, toStored(bookmark));
    }
    return name;
}

} // namespace newsglass::ui
