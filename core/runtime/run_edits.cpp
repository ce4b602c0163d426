#include "core/runtime/run_edits.h"

#include "core/runtime/run_title.h"
#include "core/store/run_store.h"
#include "core/store/story_runs.h"
#include "datasets/joined.h"

namespace newsglass {

Run ownRun(const Workspace& workspace, RunId id) {
    Run run = workspace.run(id);
    if (!run.isOwn()) {
        throw Error("There is no run " + std::to_string(id) + ".");
    }
    return run;
}

void renameRun(Workspace& workspace, RunId run, std::string_view name) {
    store::setRunName(workspace, ownRun(workspace, run).id, checkedName(name));
}

std::string RunDeletion::consequences() const {
    constexpr std::size_t mostListed = 10;
    std::string text = "Its weights, curves and stored results go with it.";
    if (run.state == RunState::Training) {
        text += " If another program is training it, that training fails.";
    }
    if (!bookmarks.empty()) {
        std::vector<std::string> titles;
        for (const std::string& title : std::span(bookmarks).first(std::min(bookmarks.size(), mostListed))) {
            titles.push_back("“" + title + "”");
        }
        const std::size_t more = bookmarks.size() - titles.size();
        text += " It is used by " + std::to_string(bookmarks.size()) +
                (bookmarks.size() == 1 ? " bookmark (" : " bookmarks (") + joined(titles, ", ") +
                (more > 0 ? " and " + std::to_string(more) + " more" : "") + "), " +
                (heir ? "whose numbers will then come from " + titleOf(*heir) + "."
                      : "which will show nothing of " + modelTitle(run.model) + " until that is trained again.");
    }
    if (run.active) {
        text += heir ? " " + titleOf(*heir) + " becomes the active run."
                     : " " + modelTitle(run.model) + " is left without a trained run.";
    }
    return text;
}

RunDeletion planDeletion(const Workspace& workspace, RunId run) {
    const Run doomed = ownRun(workspace, run);
    return {doomed, store::bookmarksUsing(workspace, run), store::activeRunWithout(workspace, doomed)};
}

} // namespace newsglass
