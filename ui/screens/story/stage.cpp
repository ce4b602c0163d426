#include "ui/screens/story/stage.h"

#include "ui/screens/story/brief_stage.h"
#include "ui/screens/story/view_stage.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

Stage* Stage::of(const Bookmark& bookmark, OpenWorkspace& openWorkspace, TrainQueue& queue) {
    if (bookmark.kind == Bookmark::Kind::View) {
        return new ViewStage(bookmark, openWorkspace, queue);
    }
    return new BriefStage(bookmark, openWorkspace);
}

Stage::Stage(const Bookmark& bookmark, OpenWorkspace& openWorkspace) : bookmark_(bookmark) {
    setLayout(column(0));
    if (bookmark.isOfImpression()) {
        exploration_ = new Exploration(openWorkspace, bookmark.view);
        exploration_->setParent(this);
    }
}

Stage::~Stage() {
    // The views go before the exploration that they show.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Stage::setPanels(QStringList titles) {
    panels_ = std::move(titles);
    emit panelsFound();
}

bool Stage::isRanked() const {
    return !exploration_ || (!exploration_->isLoading() && !exploration_->ranker().progress());
}

Report::Page Stage::blankPage() const {
    return {.title = bookmark_.title, .note = bookmark_.note};
}

QString Stage::standing() const {
    if (!exploration_) {
        return {};
    }
    const std::string model = exploration_->model();
    const auto& scene = exploration_->scene();
    const Ranking* ranking = exploration_->ranker().current(model);
    const auto candidate = scene ? scene->findCandidate(exploration_->selection().candidate()) : std::nullopt;
    if (!ranking || ranking->ranks.empty() || !candidate) {
        return {};
    }
    const int rank = ranking->ranks[*candidate];
    const int rise = exploration_->ranker().rise(model, *candidate);
    QStringList parts;
    if (std::ranges::count(bookmark_.view.runs, ranking->run.id) == 0) {
        parts << tr("This is %1, not the run that was bookmarked.").arg(runTitle(ranking->run));
    }
    if (!ranking->whatIf.empty()) {
        parts << tr("What-if: %1.").arg(describeEdits(ranking->whatIf));
    }
    parts << (ranking->tied
                  ? tr("%1 scores every candidate alike.").arg(modelName(model))
                  : tr("%1 ranks it %2 of %3%4.")
                        .arg(modelName(model), viz::ordinal(rank), viz::grouped(std::ssize(ranking->ranks)),
                             rise == 0 ? QString() : tr("; without the edits, %1").arg(viz::ordinal(rank + rise))));
    if (const auto others = std::ranges::count(ranking->scores, ranking->scores[*candidate]) - 1;
        others > 0 && !ranking->tied) {
        parts << tr("That is by lot, in a tie with %1.").arg(viz::counted(others, "other"));
    }
    return parts.join(' ');
}

} // namespace newsglass::ui
