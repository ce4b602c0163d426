#pragma once

#include "core/api/what_if.h"
#include "core/explain/intervention_steps.h"
#include "viz/canvas/datum.h"

#include <QWidget>

class QPushButton;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// The interventions in force on one model, each with what it did to the candidate's score and rank.
/// It is hidden while there are none.
class InterventionStrip : public QWidget, public viz::Numbered {
    Q_OBJECT
public:
    InterventionStrip();

    /// Shows these interventions as still being measured.
    void display(std::vector<Applied> applied);
    /// Shows the results, one more than the interventions on show. Any other number is of former ones, and is ignored.
    void showSteps(std::vector<Placing> steps);
    /// Shows a failure in place of the steps.
    void explainFailure(const QString& message);

    std::vector<viz::Datum> numbers() const override;

signals:
    void liftWanted(const std::vector<newsglass::Applied>& lifted);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    QString textOf(std::size_t place) const;
    QPushButton* makeChip(const QString& text, const QString& name);
    void fillChips();

    std::vector<Applied> applied_;
    std::vector<Placing> steps_;
    viz::Label* summary_;
    QWidget* chips_;
    QPushButton* clear_;
};

} // namespace newsglass::ui
