#pragma once

#include "core/explain/intervention_steps.h"
#include "ui/what_if/what_if.h"

#include <QWidget>

class QHBoxLayout;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// The interventions in force on one model, each with what it did to the candidate's score and rank.
/// It is hidden while there are none.
class InterventionStrip : public QWidget {
    Q_OBJECT
public:
    InterventionStrip();

    /// `steps` has one entry more than `applied`, or none while they are being measured.
    void display(std::vector<Applied> applied, std::vector<Standing> steps);

signals:
    void liftWanted(const std::vector<newsglass::ui::Applied>& lifted);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString textOf(std::size_t place) const;
    void fillChips();

    std::vector<Applied> applied_;
    std::vector<Standing> steps_;
    viz::Label* summary_;
    QWidget* chips_;
};

} // namespace newsglass::ui
