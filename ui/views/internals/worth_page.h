#pragma once

#include "core/analysis/ablation.h"
#include "ui/jobs/steps.h"
#include "ui/views/internals/experiment_page.h"

namespace newsglass::viz {
class Card;
class FigureTable;
} // namespace newsglass::viz

namespace newsglass::ui {

/// What each idea, tap and head of a run is worth on its test split. It measures one at a time, while it is on show.
class WorthPage : public ExperimentPage {
    Q_OBJECT

public:
    explicit WorthPage(Worker& worker);

    void rest() override;

protected:
    void start() override;

private:
    struct Study {
        Run run;
        std::string split;
        std::shared_ptr<Ablator> ablator; ///< For the worker alone.
        std::vector<Ablation> ablations;
        std::vector<Worth> worths; ///< Of the first ablations.
    };

    std::optional<Job> nextStep();
    void draw();

    Steps steps_;
    std::optional<Study> study_;
    bool resting_ = true;
    viz::Card* card_;
    viz::FigureTable* table_;
};

} // namespace newsglass::ui
