#pragma once

#include "ui/jobs/activity.h"
#include "ui/state/edit_log.h"
#include "ui/state/open_workspace.h"
#include "ui/state/ranker.h"
#include "ui/views/internals/scanner.h"
#include "ui/views/model_view.h"

namespace newsglass::ui {

/// What a model's tab draws for one candidate of a ranking.
Shown shownFor(const Scene& scene, const Ranking& ranking, std::size_t candidate,
               std::shared_ptr<const viz::CategoryMarks> marks);

/// The state of Explore, apart from any widget: the selection, its scene, the edits and the rankings.
class Exploration : public QObject {
    Q_OBJECT
public:
    /// Takes up `session`. Without an impression there, it starts from a telling example. The open workspace owns it.
    Exploration(OpenWorkspace& openWorkspace, const Session& session);

    OpenWorkspace& openWorkspace() const { return openWorkspace_; }
    Selection& selection() { return selection_; }
    Ranker& ranker() { return ranker_; }
    const Ranker& ranker() const { return ranker_; }
    Scanner& scanner() { return scanner_; }

    /// The scene; null before the first has loaded. While `isLoading`, it is still the former one.
    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    bool isLoading() const { return loading_; }
    /// Why there is no scene, if there is data and none is loading.
    const QString& failure() const { return failure_; }
    void showExample();

    SceneScope scope() const { return scope_; }
    void setScope(SceneScope scope);

    /// The edits of the scene's impression. Each impression keeps its own, and its own steps to undo.
    const WhatIf& whatIf() const { return edits_.present(); }
    const EditLog& edits() const { return edits_; }
    /// Sets the edits as a step to undo, if they differ. An unnamed step goes by the clicks that it leaves out.
    void setWhatIf(WhatIf whatIf, const QString& step = {});
    void undo();
    void redo();
    /// The edits of every impression that has any.
    std::map<ImpressionKey, WhatIf> allEdits() const;

    ExploreTab tab() const { return tab_; }
    /// Opens a tab. `model` is for a model's own tab.
    void openTab(ExploreTab tab, std::string model = {});
    /// Selects any article of the catalogue, and ranks it among the present candidates.
    void askWhyNot(const std::string& article);
    /// The open tab's model. Until one is chosen, it is the first that is trained.
    std::string model() const { return model_.empty() ? sortModel() : model_; }
    /// The model that sorts the ranking: the one asked for if it is trained, else the first that is.
    std::string sortModel() const;
    /// Sorts by this model, and shows it if Why or Internals is open, else opens its tab if it has one.
    void chooseModel(std::string model);
    /// The baseline that is ranked beside the models: the one last chosen, or else none.
    const std::string& baseline() const { return baseline_; }
    void hideBaseline();
    /// Sorts by the other system until a model is chosen again, but only where that system ranks the impression.
    void sortByOther();
    bool sortsByOther() const { return byOther_ && scene_ && !scene_->otherRanks.empty(); }

    /// The run that stands for a model here: one that is held, else the active one. Null if it is not trained.
    const Run* runOf(std::string_view model) const;
    /// The runs to rank with: one for each trained or started model, and then the baseline, each marked as active.
    std::vector<Run> runs() const;
    /// Whether a bookmark's run stands in for an active one. That lasts until another impression is selected.
    bool holdsRuns() const;
    void releaseRuns();

    /// Explore's part of a session.
    Session session() const;
    /// Takes up another session, and forgets the edits of this one.
    void restore(const Session& session);
    /// Goes to a bookmark's view. Back returns, and Undo brings back the edits that its impression had.
    void open(const Session& view);

    std::optional<Activity> activity();

signals:
    void sceneChanged();
    /// Emitted when the edits change, and after each new scene, which may bring edits of its own.
    void whatIfChanged();
    /// Emitted after any change of the state or of a ranking, though not of the selection alone.
    void changed();

private:
    /// The edits that come with the next scene.
    struct Incoming {
        std::map<ImpressionKey, WhatIf> edits;
        bool replacesAll = false;
    };

    void takeUp(const Session& session);
    void load();
    void admitEdits();
    void adopt(std::shared_ptr<const Scene> scene, const std::string& example);
    void followSelection();
    void followEdits(const WhatIf& before);
    void rerank();

    OpenWorkspace& openWorkspace_;
    Selection selection_;
    Ranker ranker_;
    Scanner scanner_;
    std::shared_ptr<const Scene> scene_;
    std::optional<ImpressionKey> impression_; ///< The impression that is shown or loading.
    bool loading_ = false;
    QString failure_;
    SceneScope scope_ = SceneScope::Impression;
    EditLog edits_;
    std::map<ImpressionKey, EditLog> otherEdits_;
    std::string model_;
    std::string sortModel_;
    std::string baseline_;
    bool byOther_ = false;
    ExploreTab tab_ = ExploreTab::Why;
    std::vector<RunId> held_;
    std::optional<Incoming> incoming_;
    std::string incomingGuest_;    ///< A session's or bookmark's guest article, while its impression is selected.
    std::set<std::string> guests_; ///< The articles that "why not" was asked of.
};

} // namespace newsglass::ui
