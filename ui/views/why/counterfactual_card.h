#pragma once

#include "core/explain/explain.h"
#include "ui/views/why/why_request.h"
#include "viz/canvas/datum.h"
#include "viz/widgets/card.h"

class QComboBox;
class QPushButton;

namespace newsglass::viz {
class TintedText;
}

namespace newsglass::ui {

/// The fewest themes or clicks found whose removal meets a target, and what a re-run without them gave.
class CounterfactualCard : public viz::Card, public viz::Numbered {
    Q_OBJECT
public:
    explicit CounterfactualCard(Selection& selection);

    /// Draws the counterfactual. A search for another `target` shows as still under way.
    void draw(const Explanation& explanation, const WhyRequest& asked, Target target);
    ViewOption targetOption();
    ViewOption unitOption();
    std::vector<viz::Datum> numbers() const override { return numbers_; }

signals:
    void targetChosen(Target target);
    void unitChosen();
    void applied(const std::vector<std::string>& articles);

private:
    class Summary;

    void offerTargets(const WhyRequest& asked, Target current);

    viz::TintedText* clicks_;
    Summary* outcome_;
    QPushButton* byClicks_;
    QComboBox* target_;
    QPushButton* apply_;
    std::vector<Target> targets_;
    std::vector<std::string> remove_;
    std::vector<viz::Datum> numbers_;
};

} // namespace newsglass::ui
