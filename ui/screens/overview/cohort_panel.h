#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/screens/overview/page.h"
#include "viz/widgets/card.h"

class QLabel;
class QPushButton;

namespace newsglass::ui {

/// Lists the impressions behind a number, a hundred at a time, and opens them in Explore. It is hidden without any.
class CohortPanel : public viz::Card {
    Q_OBJECT
public:
    explicit CohortPanel(Exploration& exploration);

    void open(const Cohort& cohort, std::shared_ptr<const PageBasis> basis);
    void dismiss();

signals:
    /// Emitted when Explore has been given an impression.
    void opened();
    void dismissed();
    void sliceWanted(const overview::Slice& slice);
    void articleWanted(const std::string& article);

private:
    class List;
    struct Stretch;

    void layOut();
    /// Shows the hundred impressions that hold `place`, and with `thenOpen` opens that one.
    void turnTo(std::size_t place, bool thenOpen);
    void adopt(std::shared_ptr<const Stretch> stretch);
    void openAt(std::size_t place);
    void updateControls();
    const overview::SplitResults& results() const { return cohort_.results ? *cohort_.results : *basis_->focus; }

    Exploration& exploration_;
    Cohort cohort_;
    std::shared_ptr<const PageBasis> basis_;
    std::shared_ptr<const Stretch> stretch_;
    std::optional<std::size_t> current_; ///< The place that was opened last.
    List* list_;
    QLabel* note_;
    QPushButton* activate_;
    QPushButton* narrow_;
    QPushButton* whoGets_;
    QPushButton* earlier_;
    QPushButton* later_;
    QPushButton* next_;
    viz::Label* range_;
};

} // namespace newsglass::ui
