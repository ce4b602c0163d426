#include "ui/views/shared/idea_verdict.h"

#include "core/runtime/run_data.h"
#include "viz/canvas/text.h"

#include <QObject>

namespace newsglass::ui {

QString changeText(const Estimate& change) {
    return viz::signedNumber(change.mean, 3) + " ± " + viz::number(change.high - change.mean, 3);
}

QString ideaVerdict(api::Client& client, const Run& run, bool measuring, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    const std::string split = defaultSplit(workspace, run);
    const std::vector<Idea>& ideas = modelInfo(run.model).ideas;
    if (ideas.empty() || run.data.trainsOn(split) || !workspace.split(split).labelled ||
        workspace.split(split).impressions < fewestReadersCompared) {
        return {};
    }
    const Ablation idea = ablationOf(ideas.front(), run.model);
    Ablator ablator(workspace, run, split);
    std::optional<Worth> worth = ablator.recall(workspace, idea);
    if (!worth && measuring) {
        worth = ablator.measure(workspace, client.trained(run), idea, progress);
    }
    if (!worth || worth->readers < fewestReadersCompared) {
        return {};
    }
    return (run.signalCurves ? QObject::tr("Signals are only in Why. ") : QString()) +
           QObject::tr("On this data, taking out %1 changes AUC by %2 (%3).")
               .arg(viz::fromUtf8(idea.name), changeText(worth->change),
                    viz::counted(worth->impressions, viz::fromUtf8(split) + " impression"));
}

} // namespace newsglass::ui
