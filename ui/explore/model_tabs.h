#pragma once

#include "ui/explore/exploration.h"
#include "ui/export/export_button.h"
#include "ui/train/train_queue.h"
#include "ui/views/views.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace newsglass::ui {

class InternalsView;
class WhyView;

/// Why, a tab for each model's picture, and Internals. It keeps the open one in step with the exploration.
class ModelTabs : public QWidget {
    Q_OBJECT
public:
    ModelTabs(Exploration& exploration, TrainQueue& queue);

signals:
    void trainScreenWanted();

private:
    /// Everything that a picture depends on.
    struct Subject {
        std::shared_ptr<const Scene> scene;
        WhatIf whatIf;
        std::size_t candidate = 0;
        RunId run = 0;
        int epoch = 0;
        std::string rival; ///< Only Why depends on it.

        bool operator==(const Subject&) const = default;
    };

    struct Tab {
        ModelView* view = nullptr; ///< Made when first opened.
        std::optional<Subject> subject;
    };

    int openIndex() const;
    Tab& openTab();
    ModelView* makeView(int index);
    ModelView* makeWhy();
    ModelView* makeInternals();
    ViewContext viewContext();
    void refresh();
    /// Nothing, once `view` has been told why there is nothing to draw.
    std::optional<Subject> subjectFor(ModelView& view);
    void explainUntrained(ModelView& view);
    void explainUnranked(ModelView& view, const Ranking& ranking);
    Exportable exportable();

    Exploration& exploration_;
    TrainQueue& queue_;
    QTabBar* bar_;
    QStackedWidget* pages_;
    QPushButton* export_;
    std::vector<Tab> tabs_;
    WhyView* why_ = nullptr;
    InternalsView* internals_ = nullptr;
};

} // namespace newsglass::ui
