#pragma once

#include "ui/jobs/activity.h"
#include "ui/screens/explore/exploration.h"
#include "ui/state/overview_choice.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

class BoardGrid;
class ChoiceBar;
class CohortPanel;
class Notice;
class OverviewLoader;
class QuestionBar;
struct Exportable;
struct Page;
struct PageBasis;

/// The screen on how the runs do across a whole split, or a slice of it. No work starts until it is on show.
class OverviewScreen : public QWidget {
    Q_OBJECT
public:
    OverviewScreen(OpenWorkspace& openWorkspace, Exploration& exploration);

    std::optional<Activity> activity() const;
    /// The screen's slice and layout, for the session. What cannot be read takes its default.
    OverviewChoice state() const;
    void restore(const OverviewChoice& state);
    /// The choice with its defaults filled in. The workspace must have data.
    OverviewChoice resolved() const;
    /// Whether the page is whole and current, and nothing more will arrive.
    bool isSettled() const { return page_ && !drawing_ && !activity(); }

signals:
    void screenWanted(Screen screen);
    void activityChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    void edit(const std::function<void(OverviewChoice&)>& change);
    void refresh();
    void adopt(std::shared_ptr<const Page> page);
    void explain(const PageBasis& basis);
    void stopExplaining(const QString& why);
    /// The runs that these recommenders' keys name.
    std::vector<Run> runsAmong(const std::vector<std::string>& keys) const;
    void showAbsence();
    void showTrouble();
    Exportable exportable();

    OpenWorkspace& openWorkspace_;
    Exploration& exploration_;
    OverviewLoader* loader_;
    OverviewChoice choice_;
    std::shared_ptr<const Page> page_;
    bool drawing_ = false;
    std::optional<Activity> explaining_;
    QString unexplained_; ///< Why the page's reasons are not on their way.
    viz::Label* sentence_;
    viz::Label* subLine_;
    QPushButton* export_;
    ChoiceBar* bar_;
    QuestionBar* questions_;
    QLabel* trouble_;
    QPushButton* goOn_;
    QStackedWidget* body_;
    Notice* notice_;
    BoardGrid* grid_;
    CohortPanel* cohort_;
};

} // namespace newsglass::ui
