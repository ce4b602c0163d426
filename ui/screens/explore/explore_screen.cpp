#include "ui/screens/explore/explore_screen.h"

#include "ui/screens/explore/model_tabs.h"
#include "ui/screens/explore/ranking_panel.h"
#include "ui/screens/explore/reader_panel.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/splitter.h"

#include <QShowEvent>

namespace newsglass::ui {

ExploreScreen::ExploreScreen(Exploration& exploration, TrainQueue& queue, FileJobs& files, const Session& session)
    : openWorkspace_(exploration.openWorkspace()),
      files_(files),
      notice_(new Notice),
      columns_(new Splitter(Qt::Horizontal, tr("Width of the lists"))),
      rows_(new Splitter(Qt::Vertical, tr("Height of the history"))),
      ranking_(new RankingPanel(exploration)),
      tabs_(new ModelTabs(exploration, queue)) {
    rows_->addWidget(new ReaderPanel(exploration));
    rows_->addWidget(ranking_);
    columns_->addWidget(rows_);
    columns_->addWidget(tabs_);
    columns_->setStretchFactor(1, 1);
    addWidget(notice_);
    addWidget(columns_);
    restore(session);

    connect(columns_, &QSplitter::splitterMoved, this, [this] { columnSizes_ = columns_->sizes(); });
    connect(rows_, &QSplitter::splitterMoved, this, [this] { rowSizes_ = rows_->sizes(); });
    connect(tabs_, &ModelTabs::trainScreenWanted, this, [this] { emit screenWanted(Screen::Train); });
    connect(&openWorkspace_, &OpenWorkspace::datasetChanged, this, &ExploreScreen::refresh);
    connect(&files, &FileJobs::changed, this, &ExploreScreen::refresh);
    refresh();
}

void ExploreScreen::record(Session& session) const {
    session.columnSizes = columnSizes_;
    session.rowSizes = rowSizes_;
    session.choices = tabs_->choices();
}

void ExploreScreen::restore(const Session& session) {
    columnSizes_ = session.columnSizes;
    rowSizes_ = session.rowSizes;
    rows_->setSizes(rowSizes_.size() == 2 ? rowSizes_ : QList{5100, 4900});
    const int rest = isVisible() ? width() - viz::metric::leftColumn : 1;
    columns_->setSizes(columnSizes_.size() == 2 ? columnSizes_ : QList{viz::metric::leftColumn, rest});
    tabs_->choose(session.choices);
}

void ExploreScreen::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (!event->spontaneous()) {
        // Or the focus would fall on the first button, which may be a job's Cancel.
        (openWorkspace_.dataset() ? &ranking_->list() : notice_)->setFocus();
    }
}

void ExploreScreen::refresh() {
    if (openWorkspace_.dataset()) {
        if (currentWidget() != columns_) {
            setCurrentWidget(columns_);
            if (isVisible()) {
                ranking_->list().setFocus();
            }
        }
    } else if (const auto activity = files_.activity()) {
        notice_->sayBusy(activity->title + "…");
    } else {
        notice_->say(tr("This workspace has no data yet."), tr("Add data"),
                     [this] { emit screenWanted(Screen::Data); });
    }
}

} // namespace newsglass::ui
