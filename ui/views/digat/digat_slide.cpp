#include "ui/views/digat/digat_view.h"
#include "ui/views/guide.h"

namespace newsglass::ui {

Bookmark DigatView::slide(Guide& guide) {
    const ClickedCase& each =
        *guide.tried([](const ClickedCase& one) { return Guide::isReadable(one) && !one.causes.empty(); }).front();
    return guide.slide(
        each, ExploreTab::Model, tr("DIGAT lets two graphs talk"),
        guide.opening(each) +
            (each.causes.empty() ? "" : tr(" It follows up on %1.").arg(Guide::named(*each.causes.back()))) +
            tr(" One graph holds articles like the candidate, the other the reader’s clicks by topic. A "
               "larger orange disc did more for the candidate."));
}

} // namespace newsglass::ui
