#include "ui/views/gazrec/gazrec_view.h"
#include "ui/views/guide.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {

Bookmark GazrecView::slide(Guide& guide) {
    // Of the newcomers, the one whom it helps most to declare the category of their click.
    const auto declared = [](const ClickedCase& each) {
        WhatIf whatIf{.interests = {{each.article().category}}};
        whatIf.madeUp = true;
        whatIf.history.emplace();
        return whatIf;
    };
    auto newcomers = guide.tried([](const ClickedCase& one) { return one.logged.history.empty(); });
    std::ranges::reverse(newcomers);
    const ClickedCase& each =
        *std::ranges::min(newcomers, {}, [&](const ClickedCase* one) { return guide.rankOf(*one, declared(*one)); });
    Bookmark result =
        guide.slide(each, ExploreTab::Model, tr("GAZRec imagines a newcomer"),
                    tr("A newcomer has no clicks to go by, so GAZRec generates a reader from what they tick. With %1 "
                       "ticked, it ranks %2 %3 of %4. Tick other categories, and watch the point move among the real "
                       "readers.")
                        .arg(categoryName(each.article().category), Guide::named(each.article()),
                             guide.place(each, declared(each)), QString::number(each.logged.candidates.size())));
    result.view.choices = {{"map", "readers"}};
    result.view.edits[each.impression.key] = declared(each);
    return result;
}

} // namespace newsglass::ui
