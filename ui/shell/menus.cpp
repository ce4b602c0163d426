#include "ui/shell/menus.h"

#include "ui/export/export_button.h"
#include "ui/screens/explore/exploration.h"
#include "ui/screens/help/help_window.h"
#include "ui/screens/story/story_actions.h"
#include "ui/shell/rail.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/style.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

/// A menu item's text with its keys, for a command whose own control holds them.
QString withKeys(const QString& text, const QKeySequence& keys) {
    return text + '\t' + keys.toString(QKeySequence::NativeText);
}

void fillEdit(QMenu& menu, const MenuTargets& targets) {
    Exploration& exploration = targets.exploration;
    QAction* undo = menu.addAction(withKeys(QMenu::tr("&Undo"), QKeySequence::Undo), &exploration, &Exploration::undo);
    QAction* redo = menu.addAction(withKeys(QMenu::tr("&Redo"), QKeySequence::Redo), &exploration, &Exploration::redo);
    QObject::connect(&menu, &QMenu::aboutToShow, &exploration, [undo, redo, &exploration] {
        undo->setEnabled(!exploration.edits().undoStep().isEmpty());
        redo->setEnabled(!exploration.edits().redoStep().isEmpty());
    });
    menu.addSeparator();
    const auto offerCopy = [&](const QString& text, const QKeySequence& keys, Copy as) {
        targets.frame.addAction(menu.addAction(text, keys, &menu, [&frame = targets.frame, as] {
            if (!copyView(frame, as)) {
                showProblem(&frame, QMenu::tr("This screen has no picture to copy at the moment."));
            }
        }));
    };
    offerCopy(QMenu::tr("Copy as &image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Copy::Image);
    offerCopy(QMenu::tr("Copy as &text"), Qt::CTRL | Qt::ALT | Qt::Key_C, Copy::Text);
}

void fillView(QMenu& menu, const MenuTargets& targets) {
    for (int place = 0; place <= static_cast<int>(Screen::Story); ++place) {
        const auto screen = static_cast<Screen>(place);
        menu.addAction(withKeys(screenTitle(screen), screenKeys(screen)), &menu,
                       [&rail = targets.rail, screen] { emit rail.chosen(screen); });
    }
    menu.addSeparator();
    Selection& selection = targets.exploration.selection();
    QAction* back = menu.addAction(withKeys(QMenu::tr("&Back"), QKeySequence::Back), &selection, &Selection::goBack);
    QAction* forward =
        menu.addAction(withKeys(QMenu::tr("&Forward"), QKeySequence::Forward), &selection, &Selection::goForward);
    QObject::connect(&menu, &QMenu::aboutToShow, &selection, [back, forward, &selection] {
        back->setEnabled(selection.canGoBack());
        forward->setEnabled(selection.canGoForward());
    });
    menu.addSeparator();
    const auto offerTheme = [&](const QString& text, std::optional<viz::ThemeMode> mode) {
        QAction* choice = menu.addAction(text, &menu, [mode] {
            rememberTheme(mode);
            applyStyle(mode);
        });
        choice->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, choice,
                         [choice, mode] { choice->setChecked(chosenTheme() == mode); });
    };
    offerTheme(QMenu::tr("The &system’s theme"), std::nullopt);
    offerTheme(QMenu::tr("&Light"), viz::ThemeMode::Light);
    offerTheme(QMenu::tr("&Dark"), viz::ThemeMode::Dark);
}

void fillStory(QMenu& menu, StoryActions& story) {
    menu.addActions({story.bookmark(), story.report()});
    menu.addSeparator();
    menu.addAction(story.present());
    menu.addActions(story.exports());
    menu.addSeparator();
    menu.addAction(story.pseudonyms());
    story.offerSessions(*menu.addMenu(QMenu::tr("&Session")));
}

void fillHelp(QMenu& menu, const MenuTargets& targets) {
    const auto offerPage = [&](const QString& text, const QKeySequence& keys, const QString& link) {
        targets.frame.addAction(
            menu.addAction(text, keys, &menu, [&frame = targets.frame, link] { HelpWindow::showPage(frame, link); }));
    };
    offerPage(QMenu::tr("&Manual"), Qt::SHIFT | Qt::Key_F1, "docs/guide/start.md");
    offerPage(QMenu::tr("&Reading the views"), {}, "docs/guide/views.md");
    offerPage(QMenu::tr("&Keys"), {}, "docs/reference/keys.md");
    menu.addActions({targets.story.guided(), targets.story.tour()});
    menu.addSeparator();
    offerPage(QMenu::tr("&About Newsglass"), {}, "README.md");
}

} // namespace

void fillMenu(QMenu& menu, const QList<QAction*>& workspaceActions, const MenuTargets& targets) {
    menu.addActions(workspaceActions.first(workspaceActions.size() - 1));
    fillEdit(*menu.addMenu(QMenu::tr("&Edit")), targets);
    fillView(*menu.addMenu(QMenu::tr("&View")), targets);
    fillStory(*menu.addMenu(QMenu::tr("&Story")), targets.story);
    fillHelp(*menu.addMenu(QMenu::tr("&Help")), targets);
    menu.addSeparator();
    menu.addAction(workspaceActions.last());
}

} // namespace newsglass::ui
