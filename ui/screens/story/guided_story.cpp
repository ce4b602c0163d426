#include "ui/screens/story/guided_story.h"

#include "core/store/story_runs.h"
#include "ui/screens/story/guide.h"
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

} // namespace

std::vector<Run> activeRuns(const Workspace& workspace) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [](const Run& run) { return !run.active; });
    return runs;
}

std::vector<Bookmark> guidedStory(api::Client& client, const std::vector<Run>& runs, const Progress& progress) {
    if (runs.empty()) {
        throw Error("The guided story is picked from the models’ results, and no model is trained yet.");
    }
    const Workspace& workspace = client.workspace();
    const std::vector<ClickedCase> cases = clickedCases(workspace);
    const auto guideOf = [&](const Run& run) {
        return Guide(cases, TrainedRecommender::load(workspace, run.id, client.device()), {.stop = progress.stop});
    };
    // NRMS is only the baseline, so it leads only where it is alone.
    Guide lead = guideOf(
        std::ranges::max(runs, {}, [](const Run& run) { return std::pair(run.model != "nrms", run.validationAuc); }));
    std::vector<Bookmark> story = lead.whyAndWhatIf();
    QStringList untrained;
    for (double done = 0; const ViewFactory& view : modelViews()) {
        progress.report("Picking cases", ++done / static_cast<double>(modelViews().size() + 1));
        if (const auto run = std::ranges::find(runs, view.model, &Run::model); run != runs.end()) {
            story.push_back(guideOf(*run).ownView());
        } else {
            untrained.append(modelName(view.model));
        }
    }
    story.push_back(lead.miss());
    if (!untrained.isEmpty()) {
        story.back().note += QObject::tr(" Not trained yet, and so left out: %1.").arg(viz::listed(untrained));
    }
    for (Bookmark& bookmark : story) {
        bookmark.view.runs = idsOf(runs);
    }
    return story;
}

std::string storeGuidedStory(api::Client& client, const Progress& progress) {
    Workspace& workspace = client.workspace();
    // Kept first, so that the notes are of the weights that the bookmarks will show.
    std::vector<Run> runs = activeRuns(workspace);
    for (Run& run : runs) {
        run = workspace.run(store::keepRun(workspace, run.id));
    }
    std::string name(guidedSession);
    for (int number = 2;; ++number) {
        const auto held = store::bookmarks(workspace, name);
        if (held.empty()) {
            break;
        }
        if (std::ranges::is_permutation(held.front().runs, idsOf(runs))) {
            return name;
        }
        name = std::string(guidedSession) + ' ' + std::to_string(number);
    }
    for (const Bookmark& bookmark : guidedStory(client, runs, progress)) {
        store::addBookmark(workspace, name, toStored(bookmark));
    }
    return name;
}

} // namespace newsglass::ui
