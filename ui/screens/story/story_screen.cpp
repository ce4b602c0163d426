#include "ui/screens/story/story_screen.h"

#include "core/store/story_runs.h"
#include "ui/screens/story/bookmark_list.h"
#include "ui/screens/story/caption_editor.h"
#include "ui/screens/story/stage.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice.h"
#include "viz/canvas/text.h"

#include <QCheckBox>
#include <QMenu>
#include <QShortcut>
#include <QShowEvent>
#include <QStackedWidget>

namespace newsglass::ui {

namespace {

constexpr int panelRole = Qt::UserRole + 1;

} // namespace

StoryScreen::StoryScreen(Story& story, TrainQueue& queue, StoryActions& actions)
    : story_(story),
      queue_(queue),
      actions_(actions),
      sessions_(button({})),
      pages_(new QStackedWidget),
      list_(new BookmarkList(story)),
      editor_(new CaptionEditor(story)),
      framing_(new QComboBox),
      open_(button({})),
      standing_(paragraph()),
      stageRoom_(row(0)) {
    auto* filled = new QWidget;
    stageRoom_->addWidget(makeColumn(), 0, Qt::AlignLeft);
    filled->setLayout(stageRoom_);
    pages_->addWidget(makeEmptyPage());
    pages_->addWidget(filled);
    auto* layout = column(0);
    layout->addWidget(makeToolbar());
    layout->addWidget(pages_, 1);
    setLayout(layout);

    connect(list_, &BookmarkList::picked, this, &StoryScreen::showPicked);
    connect(list_, &QTreeView::activated, this, [this] { emit openWanted(*list_->current()); });
    connect(&story, &Story::changed, this, &StoryScreen::refresh);
    connect(&story, &Story::reworded, this, [this](store::BookmarkId id) {
        if (id == staged_ && story_.find(id)->kind == Bookmark::Kind::Text) {
            restage();
        }
    });
    connect(framing_, &QComboBox::activated, this, [this](int place) {
        story_.reframe(staged_, static_cast<Bookmark::Kind>(framing_->itemData(place).toInt()),
                       framing_->itemData(place, panelRole).toString());
        restage();
    });
    refresh();
}

QWidget* StoryScreen::makeToolbar() {
    sessions_->setAccessibleName(tr("Session"));
    sessions_->setToolTip(viz::plainTooltip(tr("Each session has its own selection, edits and story")));
    actions_.offerSessions(*addMenu(*sessions_));

    auto* pseudonyms = new QCheckBox(tr("Pseudonyms"));
    pseudonyms->setFocusPolicy(Qt::TabFocus);
    pseudonyms->setToolTip(viz::plainTooltip(tr("Replace readers’ ids, on screen and in every export")));
    pseudonyms->setChecked(story_.usesPseudonyms());
    connect(pseudonyms, &QCheckBox::toggled, &story_, &Story::setPseudonyms);
    connect(&story_, &Story::pseudonymsChanged, this,
            [this, pseudonyms] { pseudonyms->setChecked(story_.usesPseudonyms()); });

    auto* exports = button(tr("Export the story"));
    setLeadingIcon(*exports, "export");
    addMenu(*exports)->addActions(actions_.exports());
    auto* present = buttonFor(*actions_.present(), tr("Present"), Look::Primary);
    connect(actions_.present(), &QAction::enabledChanged, exports, &QWidget::setEnabled);
    exports->setEnabled(present->isEnabled());

    auto* text = button(tr("Add a text slide"));
    connect(text, &QPushButton::clicked, this,
            [this] { story_.add({.title = tr("A slide of text"), .kind = Bookmark::Kind::Text}); });
    const auto followData = [this, text] { text->setEnabled(story_.openWorkspace().dataset().has_value()); };
    connect(&story_.openWorkspace(), &OpenWorkspace::datasetChanged, this, followData);
    followData();

    auto* bar = new Panel(Qt::BottomEdge);
    auto* layout = row(10, {16, 8, 16, 9});
    layout->addWidget(caption(tr("Session")));
    layout->addWidget(sessions_);
    layout->addWidget(text);
    layout->addStretch(1);
    layout->addWidget(pseudonyms);
    layout->addSpacing(6);
    layout->addWidget(exports);
    layout->addWidget(present);
    bar->setLayout(layout);
    return bar;
}

QWidget* StoryScreen::makeColumn() {
    auto* tools = row(2, {8, 0, 2, 0});
    tools->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Bookmarks")), 1);
    const auto addTool = [&](const QString& name, const QString& picture, const QKeySequence& keys, auto act) {
        auto* tool = iconButton(picture, name, keys);
        connect(tool, &QPushButton::clicked, this, act);
        connect(new QShortcut(keys, list_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this, act);
        tools->addWidget(tool);
    };
    addTool(tr("Move up"), "up", Qt::ALT | Qt::Key_Up, [this] { list_->moveCurrent(-1); });
    addTool(tr("Move down"), "down", Qt::ALT | Qt::Key_Down, [this] { list_->moveCurrent(1); });
    addTool(tr("Remove the bookmark"), "close", QKeySequence::Delete, [this] { offerToRemove(); });

    framing_->setAccessibleName(tr("What the slide shows"));
    framing_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(open_, &QPushButton::clicked, this, [this] { emit openWanted(*list_->current()); });
    auto* below = column(8, {8, 6, 8, 0});
    below->addWidget(editor_);
    below->addWidget(framing_);
    below->addWidget(standing_);
    below->addWidget(open_, 0, Qt::AlignLeft);

    auto* panel = new Panel;
    panel->setFixedWidth(360);
    auto* layout = column(4, {8, 8, 8, 14});
    layout->addLayout(tools);
    layout->addWidget(list_, 1);
    layout->addLayout(below);
    panel->setLayout(layout);
    return panel;
}

QWidget* StoryScreen::makeEmptyPage() {
    auto* notice = new Notice;
    const auto say = [this, notice] {
        const QString how = tr("This story has no bookmarks yet. In Explore, Overview or Audit, press the bookmark at "
                               "the top right to keep "
                               "what you see.");
        if (actions_.guided()->isVisible()) {
            notice->say(how + ' ' + tr("Or let the demo show you round, in five minutes."), tr("Open the guided story"),
                        [this] { actions_.guided()->trigger(); });
        } else {
            notice->say(how, tr("Go to Explore"), [this] { emit screenWanted(Screen::Explore); });
        }
    };
    connect(actions_.guided(), &QAction::visibleChanged, this, say);
    say();
    return notice;
}

void StoryScreen::offerToRemove() {
    const Bookmark& bookmark = *list_->current();
    const bool keepsCopy = std::ranges::any_of(story_.openWorkspace().runs(), [&](const Run& run) {
        return run.origin == Origin::Kept && std::ranges::count(bookmark.view.runs, run.id) > 0;
    });
    const QString copies = keepsCopy ? tr(", and any copy of an unfinished run that only it uses") : QString();
    askFirst(this, tr("Remove the bookmark %1, with its note and edits%2?").arg(viz::quoted(bookmark.title), copies),
             tr("Remove"), [this, id = bookmark.id] { story_.remove(id); });
}

void StoryScreen::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        // Or the focus would put its ring on the first button.
        (story_.bookmarks().empty() ? pages_->currentWidget() : list_)->setFocus();
    }
    showPicked();
}

void StoryScreen::hideEvent(QHideEvent* /*event*/) {
    showPicked();
}

void StoryScreen::refresh() {
    sessions_->setText(viz::withoutShortcut(viz::shortened(viz::fromUtf8(story_.session()), 48)));
    pages_->setCurrentIndex(story_.bookmarks().empty() ? 0 : 1);
}

void StoryScreen::showPicked() {
    const Bookmark* bookmark = isVisible() ? list_->current() : nullptr;
    if (const auto id = bookmark ? bookmark->id : 0; std::exchange(staged_, id) == id) {
        return;
    }
    if (bookmark) {
        editor_->edit(*bookmark);
        panels_.clear();
        offerFramings();
    }
    restage();
}

void StoryScreen::restage() {
    delete std::exchange(stage_, nullptr);
    standing_->clear();
    const Bookmark* bookmark = story_.find(staged_);
    if (!bookmark) {
        return;
    }
    stage_ = Stage::of(*bookmark, story_.openWorkspace(), queue_);
    stageRoom_->addWidget(stage_, 1);
    open_->setText(bookmark->isOfImpression() ? tr("Open in Explore") : tr("Open in Overview"));
    open_->setVisible(bookmark->isOfImpression() || bookmark->kind == Bookmark::Kind::Overview);
    // A plain answer is always shown whole.
    const auto takePanels = [this, isAnswer = bookmark->kind == Bookmark::Kind::Answer] {
        if (!isAnswer && !stage_->panels().isEmpty() && stage_->panels() != panels_) {
            panels_ = stage_->panels();
            offerFramings();
        }
    };
    takePanels();
    connect(stage_, &Stage::panelsFound, this, takePanels);
    connect(
        stage_, &Stage::trainScreenWanted, this, [this] { emit screenWanted(Screen::Train); }, Qt::QueuedConnection);
    if (const Exploration* exploration = stage_->exploration()) {
        connect(exploration, &Exploration::changed, this, [this] { standing_->setText(stage_->standing()); });
    }
}

void StoryScreen::offerFramings() {
    using Kind = Bookmark::Kind;
    const Bookmark& bookmark = *story_.find(staged_);
    framing_->clear();
    const auto offer = [&](const QString& text, Kind kind, const QString& panel = {}) {
        framing_->addItem(text, static_cast<int>(kind));
        framing_->setItemData(framing_->count() - 1, panel, panelRole);
        if (kind == bookmark.kind && (panel.isEmpty() || panel == bookmark.panel)) {
            framing_->setCurrentIndex(framing_->count() - 1);
        }
    };
    if (bookmark.isOfImpression()) {
        offer(tr("The answer in plain words"), Kind::Answer);
        offer(tr("The whole tab"), Kind::View);
    } else {
        offer(tr("The whole page"), bookmark.kind);
    }
    for (const QString& panel : panels_) {
        offer(tr("Only %1").arg(viz::quoted(panel)), bookmark.isOfImpression() ? Kind::View : bookmark.kind, panel);
    }
    framing_->setHidden(bookmark.kind == Kind::Text);
}

} // namespace newsglass::ui
