#pragma once

#include "ui/export/export_button.h"
#include "ui/export/sheet.h"
#include "ui/screens/explore/exploration.h"
#include "ui/state/train_queue.h"
#include "ui/views/registry.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace newsglass::ui {

class InternalsView;
class ModelStart;
class WhyView;

/// Explore's tabs: Why, one for each model's view, and Internals. The open one keeps in step with the exploration.
class ModelTabs : public QWidget {
    Q_OBJECT
public:
    ModelTabs(Exploration& exploration, TrainQueue& queue);

    /// Hides the tab bar and the epochs' slider, where the tab is only to be shown.
    void hideBar();
    ModelView& view() { return *openTab().view; }
    /// Whether any work that its views asked for is still to be delivered.
    bool isBusy();
    /// The open view for export. Call it only while the view is drawn.
    Exportable exportable();
    /// How the open view's options stood when it was last drawn.
    const std::vector<ViewChoice>& choices();
    /// Sets the open view's options once it is next drawn.
    void choose(std::vector<ViewChoice> choices);

signals:
    void trainScreenWanted();
    void reportWanted(Format format);
    /// Emitted when the open view has been drawn, or no longer is.
    void drawnChanged(bool drawn);

private:
    /// Everything that a picture depends on.
    struct Subject {
        std::shared_ptr<const Scene> scene;
        WhatIf whatIf;
        std::size_t candidate = 0;
        RunId run = 0;
        int epoch = 0;
        std::string rival; ///< The rival's id.
        std::string runName;

        bool operator==(const Subject&) const = default;
    };

    struct Tab {
        ModelView* view = nullptr; ///< The view, made when first opened.
        std::optional<Subject> subject;
        std::pair<RunId, int> judged; ///< The run and the epoch whose verdict it carries.
    };

    int openIndex() const;
    Tab& openTab();
    ModelView* makeView();
    ModelView* makeWhy();
    ModelView* makeInternals();
    ViewContext viewContext() const;
    void refresh();
    /// What the open tab is to draw; or nothing, once `view` has been told why there is nothing to draw.
    std::optional<Subject> subjectFor(ModelView& view);
    void explainUntrained(ModelView& view);
    void explainUnranked(ModelView& view, const Ranking& ranking);
    void followView();
    /// Has the tab say what its run's main idea is worth, once the run has stopped training.
    void judge(Tab& tab, const Run& run);

    Exploration& exploration_;
    TrainQueue& queue_;
    QWidget* strip_;
    QTabBar* bar_;
    QStackedWidget* pages_;
    QWidget* epochs_;
    QPushButton* export_;
    std::vector<std::string> models_ = modelsWithViews(); ///< The models whose tabs lie between Why and Internals.
    std::vector<Tab> tabs_;
    ModelStart* start_ = nullptr;
    WhyView* why_ = nullptr;
    InternalsView* internals_ = nullptr;
    std::vector<ViewChoice> choices_;
    bool choicesWait_ = false;
};

} // namespace newsglass::ui
