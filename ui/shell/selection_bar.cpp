#include "ui/shell/selection_bar.h"

#include "core/recommend/baselines.h"
#include "ui/screens/story/keep_buttons.h"
#include "ui/shell/breadcrumbs.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QEvent>
#include <QMenu>
#include <QShortcut>

namespace newsglass::ui {
namespace {

QPushButton* stepButton(const QString& name, const QString& picture, QKeySequence::StandardKey keys) {
    auto* step = iconButton(picture, name, keys);
    QObject::connect(new QShortcut(keys, step), &QShortcut::activated, step, &QPushButton::click);
    return step;
}

void nameStep(QPushButton& button, const QString& step, QKeySequence::StandardKey keys) {
    const auto name = step.isEmpty() ? button.accessibleName() : button.accessibleName() + ": " + step;
    button.setEnabled(!step.isEmpty());
    button.setAccessibleDescription(step);
    button.setToolTip(
        viz::plainTooltip(QString("%1 (%2)").arg(name, QKeySequence(keys).toString(QKeySequence::NativeText))));
}

} // namespace

SelectionBar::SelectionBar(Exploration& exploration, Story& story, StoryActions& actions)
    : exploration_(exploration),
      back_(stepButton(tr("Back"), "back", QKeySequence::Back)),
      forward_(stepButton(tr("Forward"), "forward", QKeySequence::Forward)),
      trainedOn_(pill(tr("Used in training"))),
      sampled_(pill(tr("Sampled candidates"))),
      held_(button(tr("Use active runs"), Look::Small)),
      edited_(pill(tr("Edited"), true)),
      drop_(button(tr("Drop edits"), Look::Small)),
      undo_(stepButton(tr("Undo"), "undo", QKeySequence::Undo)),
      redo_(stepButton(tr("Redo"), "redo", QKeySequence::Redo)),
      run_(button({})) {
    trainedOn_->setToolTip(viz::plainTooltip(tr("This run has seen this impression, so its ranks flatter it.")));
    sampled_->setToolTip(viz::plainTooltip(
        tr("The log has only clicks. The other candidates were drawn from the articles of that day.")));
    drop_->setToolTip(
        viz::plainTooltip(tr("Go back to this impression as it was logged. Undo brings the edits back.")));
    held_->setToolTip(viz::plainTooltip(tr("A bookmark’s runs are on show, in place of the active ones.")));
    run_->setAccessibleName(tr("Run"));
    connect(addMenu(*run_), &QMenu::aboutToShow, this, &SelectionBar::listRuns);
    run_->menu()->installEventFilter(this);

    auto* steps = row(0);
    steps->addWidget(back_);
    steps->addWidget(forward_);
    auto* edits = row(0);
    edits->addWidget(undo_);
    edits->addWidget(redo_);
    auto* layout = row(6);
    layout->addLayout(steps);
    auto* crumbs = new Breadcrumbs(exploration);
    connect(&story, &Story::pseudonymsChanged, crumbs, &Breadcrumbs::refresh);
    layout->addWidget(crumbs, 1);
    layout->addWidget(trainedOn_);
    layout->addWidget(sampled_);
    layout->addWidget(edited_);
    layout->addWidget(drop_);
    layout->addLayout(edits);
    layout->addWidget(held_);
    layout->addWidget(run_);
    layout->addLayout(keepButtons(*this, story, actions));
    setLayout(layout);

    Selection& selection = exploration.selection();
    connect(back_, &QPushButton::clicked, &selection, &Selection::goBack);
    connect(forward_, &QPushButton::clicked, &selection, &Selection::goForward);
    connect(held_, &QPushButton::clicked, &exploration, &Exploration::releaseRuns);
    connect(undo_, &QPushButton::clicked, &exploration, &Exploration::undo);
    connect(redo_, &QPushButton::clicked, &exploration, &Exploration::redo);
    connect(drop_, &QPushButton::clicked, this, [this] { exploration_.setWhatIf({}, tr("Drop all edits")); });
    connect(&selection, &Selection::changed, this, &SelectionBar::refresh);
    connect(&exploration, &Exploration::changed, this, &SelectionBar::refresh);
    refresh();
}

bool SelectionBar::eventFilter(QObject* watched, QEvent* event) {
    // The menu is wider than its button, which stands at the window's right edge.
    if (QMenu* menu = run_->menu(); watched == menu && event->type() == QEvent::Show) {
        menu->move(run_->mapToGlobal(QPoint(run_->width() - menu->width(), run_->height() + 2)));
    }
    return QWidget::eventFilter(watched, event);
}

void SelectionBar::refresh() {
    const auto& scene = exploration_.scene();
    const Run* run = exploration_.runOf(exploration_.model());
    back_->setEnabled(exploration_.selection().canGoBack());
    forward_->setEnabled(exploration_.selection().canGoForward());
    sampled_->setVisible(scene && scene->impression.sampled);
    trainedOn_->setVisible(scene && run && run->data.trainsOn(scene->impression.split) &&
                           !exploration_.whatIf().madeUp);
    held_->setVisible(exploration_.holdsRuns());
    showEdits();
    run_->setVisible(run != nullptr);
    if (run) {
        run_->setText(viz::withoutShortcut(viz::shortened(runTitle(*run), 44)));
        run_->setToolTip(viz::plainTooltip(runTitle(*run)));
    }
}

void SelectionBar::showEdits() {
    const WhatIf& whatIf = exploration_.whatIf();
    edited_->setToolTip(
        viz::plainTooltip(tr("What-if: %1.\nThe imported data is not changed.").arg(describeEdits(whatIf))));
    edited_->setVisible(!whatIf.empty());
    nameStep(*undo_, exploration_.edits().undoStep(), QKeySequence::Undo);
    nameStep(*redo_, exploration_.edits().redoStep(), QKeySequence::Redo);
    drop_->setVisible(!whatIf.empty());
}

void SelectionBar::listRuns() {
    QMenu& menu = *run_->menu();
    menu.clear();
    if (isBaseline(exploration_.model())) {
        menu.addAction(tr("Hide the baseline"), &exploration_, &Exploration::hideBaseline);
    }
    for (const Run& run : exploration_.openWorkspace().runs()) {
        if (run.model != exploration_.model() || run.bestEpoch == 0) {
            continue;
        }
        QStringList facts{runTitle(run), tr("seed %1").arg(run.seed)};
        facts.append(run.test ? tr("%1 AUC %2").arg(viz::fromUtf8(run.data.testOn), viz::number(run.test->auc, 3))
                              : viz::counted(run.epochs, "epoch"));
        auto* choice = menu.addAction(viz::withoutShortcut(facts.join(" · ")), this, [this, id = run.id] {
            exploration_.openWorkspace().setActiveRun(id);
            exploration_.releaseRuns();
        });
        choice->setCheckable(true);
        choice->setChecked(&run == exploration_.runOf(run.model));
    }
}

} // namespace newsglass::ui
