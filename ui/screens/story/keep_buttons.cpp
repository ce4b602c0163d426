#include "ui/screens/story/keep_buttons.h"

#include "ui/screens/story/caption_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace newsglass::ui {

QLayout* keepButtons(QWidget& bar, Story& story, StoryActions& actions) {
    auto* report = buttonFor(*actions.report(), QObject::tr("Report"), Look::Plain);
    setLeadingIcon(*report, "report");
    auto* bookmark = buttonFor(*actions.bookmark(), {}, Look::Plain);
    bookmark->setIcon(icon("bookmark"));
    bookmark->setFixedWidth(viz::metric::controlHeight + 2);
    bookmark->setAccessibleName(QObject::tr("Bookmark this view"));
    QObject::connect(&story, &Story::added, &bar, [&bar, bookmark, &story, &actions](store::BookmarkId id) {
        if (bar.isVisible()) {
            offerCaption(*bookmark, story, *story.find(id), [&actions] { emit actions.screenWanted(Screen::Story); });
        }
    });
    auto* keepers = row(6);
    keepers->addWidget(report);
    keepers->addWidget(bookmark);
    return keepers;
}

} // namespace newsglass::ui
