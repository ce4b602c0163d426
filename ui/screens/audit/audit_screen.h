#pragma once

#include "ui/state/audit_queue.h"

#include <QStackedWidget>

class QPushButton;
class QSpinBox;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

class AuditReport;
struct Exportable;
class Notice;
class VerdictList;

/// The screen on whether the explanations hold on this data: a verdict for each model, beside one's evidence.
class AuditScreen : public QStackedWidget {
    Q_OBJECT
public:
    AuditScreen(OpenWorkspace& openWorkspace, AuditQueue& queue);

    /// The finished audit whose evidence is on show; null without one.
    const AuditQueue::Entry* evidence() const;

signals:
    void evidenceChanged();
    void screenWanted(Screen screen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void makeChips();
    QWidget* makePage();
    std::vector<std::string> chosenModels() const;
    void refresh();
    void showSentence();
    void showVerdicts();
    void showEvidence();
    Exportable exportable() const;

    OpenWorkspace& openWorkspace_;
    AuditQueue& queue_;
    Notice* nothingToAudit_;
    viz::Label* sentence_;
    viz::Label* subLine_;
    QWidget* chipRow_ = new QWidget;
    std::vector<std::pair<std::string, QPushButton*>> chips_; ///< A button for each of the workspace's models.
    QSpinBox* sample_;
    QPushButton* run_;
    QPushButton* export_;
    VerdictList* verdicts_;
    QStackedWidget* evidence_;
    Notice* noEvidence_;
    AuditReport* report_;
    std::string picked_; ///< The model whose evidence is on show.
};

} // namespace newsglass::ui
