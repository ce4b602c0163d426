#include "ui/views/deepvt/deepvt_view.h"
#include "ui/views/guide.h"

namespace newsglass::ui {
namespace {

/// The clicks on the candidate's subcategory, in each half of the history.
struct Drift {
    int earlier = 0;
    int later = 0;
    int half = 0; ///< The length of the later half.
};

Drift driftOf(const ClickedCase& clicked) {
    const std::span history(clicked.logged.history);
    const auto count = [&](std::span<const ArticleRef> clicks) {
        return static_cast<int>(std::ranges::count(clicks, clicked.article().subcategory, &Article::subcategory));
    };
    const std::size_t half = history.size() / 2;
    return {count(history.first(history.size() - half)), count(history.last(half)), static_cast<int>(half)};
}

} // namespace

Bookmark DeepVtView::slide(Guide& guide) {
    const ClickedCase& each = *guide
                                   .tried([](const ClickedCase& one) {
                                       const Drift drift = driftOf(one);
                                       return Guide::isReadable(one) && drift.earlier == 0 && drift.later >= 3;
                                   })
                                   .front();
    const Drift drift = driftOf(each);
    return guide.slide(each, ExploreTab::Model, tr("DeepVT follows interests through time"),
                       guide.opening(each) +
                           tr(" Its subject has %1 of their latest %2 clicks, and %3 before those. Time runs "
                              "from left to right. Click a cell to see the clicks that feed it.")
                               .arg(drift.later)
                               .arg(drift.half)
                               .arg(drift.earlier == 0 ? tr("none") : QString::number(drift.earlier)));
}

} // namespace newsglass::ui
