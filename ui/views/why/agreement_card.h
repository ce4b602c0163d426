#pragma once

#include "core/explain/explain.h"
#include "ui/state/selection.h"
#include "viz/charts/xy_plot.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {

/// A card of each click's attention against the effect of leaving it out.
class AgreementCard : public viz::Card, public viz::Numbered {
    Q_OBJECT
public:
    explicit AgreementCard(Selection& selection);

    void draw(const Explanation& explanation, const viz::CategoryMarks& marks);
    std::vector<viz::Datum> numbers() const override;

private:
    void follow();

    Selection& selection_;
    viz::XyPlot* plot_;
    std::optional<double> tau_;
    QString strongest_; ///< The click that is named while none is selected.
};

} // namespace newsglass::ui
