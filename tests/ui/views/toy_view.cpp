#include "toy_view.h"

#include "support/toy_model.h"
#include "ui/views/guide.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"

namespace newsglass::toy {

ui::Bookmark ToyView::slide(ui::Guide& guide) {
    const ui::ClickedCase& best = *guide.tried(ui::Guide::isReadable).front();
    return guide.slide(best, ui::ExploreTab::Model, "Toy forgets", guide.opening(best) + " Older clicks count less.");
}

ToyView::ToyView(const ui::ViewContext& context) : ModelView(context, nullptr) {
    controls().addWidget(order_);
    controls().addStretch();
    content().setLayout(ui::column(0));
    content().layout()->addWidget(bars_);
    connect(order_, &viz::SegmentedControl::chosen, this, &ToyView::draw);
}

void ToyView::refresh() {
    request(
        [](const ui::Shown& asked, ui::JobContext& job) {
            return job.client.trained(asked.run).trace(asked.scored, asked.candidate)[recency].weights(0);
        },
        [this](const std::vector<float>& weights) {
            rows_.clear();
            for (std::size_t click = 0; click < weights.size(); ++click) {
                rows_.push_back({.label = ui::headline(*shown().scored.history[click]), .value = weights[click]});
            }
            draw();
        });
}

void ToyView::draw() {
    setSentence("Toy’s reader is a mean of their clicks, of which the older fade.", {});
    bars_->setRows(order_->current() == 0 ? rows_ : std::vector(rows_.rbegin(), rows_.rend()), {}, "Weight");
}

} // namespace newsglass::toy
