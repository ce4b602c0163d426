#include "ui/screens/explore/history_panel.h"

#include "ui/screens/explore/edit/click_picker.h"
#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/screens/explore/edit/edit_widgets.h"
#include "ui/screens/explore/edit/interest_row.h"
#include "ui/screens/explore/history_list.h"
#include "ui/widgets/notice.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

HistoryPanel::HistoryPanel(Exploration& exploration)
    : exploration_(exploration),
      model_(new HistoryModel(exploration, this)),
      count_(caption()),
      restore_(button({}, Look::Small)),
      add_(editButton(tr("Add click"), "add", tr("Add a click on any article of the catalogue"), Qt::CTRL | Qt::Key_K)),
      makeUp_(editButton(tr("Make up a reader"), "reader", tr("Start from an empty history"), Qt::CTRL | Qt::Key_R)),
      logged_(editButton(tr("Logged reader"), "reader", tr("Go back to this impression's own reader"),
                         Qt::CTRL | Qt::Key_R)),
      list_(new HistoryList(exploration, *model_)),
      notice_(new Notice) {
    auto* title = new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("History"));
    title->setFixedWidth(title->sizeHint().width());
    auto* heading = row(2, {8, 0, 3, 0});
    heading->addStrut(22);
    heading->addWidget(title);
    heading->addSpacing(6);
    heading->addWidget(count_, 1);
    for (auto* control : {restore_, add_, makeUp_, logged_}) {
        heading->addWidget(control);
    }

    auto* layout = column(2);
    layout->addLayout(heading);
    layout->addWidget(new InterestRow(exploration));
    layout->addWidget(list_, 1);
    layout->addWidget(notice_, 1);
    setLayout(layout);

    connect(restore_, &QPushButton::clicked, this, [this] {
        list_->setFocus();
        putClicksBack(exploration_);
    });
    connect(add_, &QPushButton::clicked, this, &HistoryPanel::pickClicks);
    for (auto* control : {makeUp_, logged_}) {
        connect(control, &QPushButton::clicked, this, [this] {
            // The button is about to go, and a text field that got the focus would keep Undo for itself.
            add_->setFocus();
            switchReader(exploration_);
            if (list_->isVisible()) {
                list_->setFocus();
            }
        });
    }
    connect(&exploration, &Exploration::changed, this, &HistoryPanel::refresh);
    refresh();
}

void HistoryPanel::pickClicks() {
    (new ClickPicker(exploration_, this))->showBeside(*this, *add_);
}

QString HistoryPanel::describe() const {
    const auto& scene = exploration_.scene();
    const int clicks = model_->rowCount();
    if (clicks == 0) {
        return exploration_.whatIf().madeUp ? tr("Made up") : QString();
    }
    const bool madeUp = exploration_.whatIf().madeUp;
    // The button that puts clicks back needs the room.
    const bool cramped = !exploration_.whatIf().leftOut.empty();
    auto count = viz::counted(clicks, "click");
    if (madeUp) {
        count = tr("Made up: %1").arg(count);
    } else if (scene->impression.historyTimes.empty()) {
        count = tr("%1 in click order").arg(cramped ? viz::grouped(clicks) : count);
    }
    if (cramped) {
        return count;
    }
    return clicks > model_->window() ? tr("%1; the latest %2 count").arg(count, QString::number(model_->window()))
                                     : tr("%1, newest first").arg(count);
}

void HistoryPanel::refresh() {
    const bool loaded = exploration_.scene() != nullptr;
    const WhatIf& whatIf = exploration_.whatIf();
    const bool newcomer = loaded && model_->rowCount() == 0;
    count_->setText(describe());
    restore_->setText(tr("Put %1 back").arg(viz::counted(std::ssize(whatIf.leftOut), "click")));
    restore_->setVisible(!whatIf.leftOut.empty());
    add_->setEnabled(loaded);
    makeUp_->setEnabled(loaded);
    makeUp_->setVisible(!whatIf.madeUp);
    logged_->setVisible(whatIf.madeUp);
    notice_->say(whatIf.madeUp ? tr("This made-up reader has no clicks yet.")
                               : tr("This reader had not clicked anything yet."),
                 tr("Add clicks"), [this] { pickClicks(); });
    list_->setVisible(!newcomer);
    notice_->setVisible(newcomer);
}

} // namespace newsglass::ui
