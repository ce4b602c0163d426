#pragma once

#include "ui/views/model_view.h"
#include "viz/charts/bar_list.h"
#include "viz/widgets/segmented_control.h"

namespace newsglass::toy {

/// The view of docs/develop/adding-a-view.md: each click's weight in the toy model's reader.
class ToyView : public ui::ModelView {
public:
    static ui::Bookmark slide(ui::Guide& guide);

    explicit ToyView(const ui::ViewContext& context);

    QString howToRead() const override { return "<p>The longer a bar, the more that click counts.</p>"; }
    std::vector<ui::ViewOption> options() override { return {ui::optionOf("order", *order_, {"oldest", "newest"})}; }

protected:
    void refresh() override;

private:
    void draw();

    std::vector<viz::BarList::Row> rows_;
    viz::SegmentedControl* order_ = new viz::SegmentedControl("Order", {"Oldest first", "Newest first"});
    viz::BarList* bars_ = new viz::BarList("Weights of the clicks", viz::BarList::Style::Stacked);
};

} // namespace newsglass::toy
