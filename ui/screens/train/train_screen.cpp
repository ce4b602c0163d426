#include "ui/screens/train/train_screen.h"

#include "core/runtime/run_edits.h"
#include "core/store/story_runs.h"
#include "ui/screens/train/exchange_bar.h"
#include "ui/screens/train/run_form.h"
#include "ui/screens/train/run_monitor.h"
#include "ui/screens/train/setup_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/row_view.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace newsglass::ui {

TrainScreen::TrainScreen(OpenWorkspace& openWorkspace, TrainQueue& queue)
    : openWorkspace_(openWorkspace),
      table_(new RunTable(openWorkspace, queue, this)),
      list_(new RowView(tr("Runs"), viz::metric::rankingRow)),
      setups_(new viz::FigureTable(tr("Runs by settings"))),
      monitor_(new RunMonitor(openWorkspace, queue)),
      results_(new QStackedWidget),
      problem_(problemLabel()),
      rename_(button(tr("Rename…"), Look::Small)),
      delete_(button(tr("Delete…"), Look::Small)) {
    auto* noData = new Notice;
    noData->say(tr("There is nothing to train on yet."), tr("Add data"), [this] { emit dataWanted(); });
    auto* noRuns = new Notice;
    noRuns->say(tr("No model is trained yet. Set up a run on the left, or start with the quick preset of each."),
                tr("Train every model"), [&queue] { queue.completeEveryModel(); });

    auto* runs = new QWidget;
    auto* stack = column(viz::metric::cardGap);
    stack->addWidget(monitor_, 5);
    stack->addWidget(makeRunsCard(), 3);
    runs->setLayout(stack);
    results_->addWidget(noRuns);
    results_->addWidget(runs);

    auto* form = new RunForm(openWorkspace, queue);
    form->setFixedWidth(340);
    exchange_ = new ExchangeBar(openWorkspace, [form] { return form->request(); });
    auto* right = column(viz::metric::cardGap);
    right->addWidget(problem_);
    right->addWidget(results_, 1);
    right->addWidget(exchange_);
    auto* layout = row(viz::metric::padding, {16, 16, 16, 12});
    layout->addWidget(form);
    layout->addLayout(right, 1);
    auto* page = new QWidget;
    page->setLayout(layout);
    addWidget(noData);
    addWidget(page);

    connect(form, &RunForm::queued, this, [this] {
        picked_ = false;
        setProblem(*problem_, {});
        refresh();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && !refreshing_) {
            shown_ = table_->rows()[row.row()];
            picked_ = true;
            refresh();
        }
    });
    connect(monitor_, &RunMonitor::roomWanted, this,
            [this, stack](bool shown) { stack->setStretchFactor(monitor_, shown ? 8 : 5); });
    connect(monitor_, &RunMonitor::exploreWanted, this, &TrainScreen::exploreWanted);
    connect(&queue, &TrainQueue::failed, this, [this](const QString& message) { setProblem(*problem_, message); });
    connect(exchange_, &ExchangeBar::exploreWanted, this, &TrainScreen::modelWanted);
    connect(exchange_, &ExchangeBar::troubled, this,
            [this](const QString& message) { setProblem(*problem_, message); });
    connect(exchange_, &ExchangeBar::imported, this, [this](const Run& run) {
        shown_ = RunRow{.run = run};
        picked_ = true;
    });
    connect(table_, &RunTable::refreshed, this, &TrainScreen::refresh);
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &TrainScreen::refresh);
}

QWidget* TrainScreen::makeRunsCard() {
    list_->setModel(table_);
    list_->setHeaderHidden(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* card =
        new viz::Card(tr("Runs"), tr("Choose one to see its curves and health; point at it for all its settings"));
    delete_->setToolTip(viz::plainTooltip(tr("Deletes the chosen run")));
    connect(delete_, &QPushButton::clicked, this, [this] { offerToDelete(*shown_->run); });
    rename_->setToolTip(viz::plainTooltip(tr("Gives the chosen run a name, which it then goes by everywhere")));
    connect(rename_, &QPushButton::clicked, this, [this] { offerToRename(*shown_->run); });
    auto* grouping = new viz::SegmentedControl(tr("List"), {tr("Each run"), tr("By settings")});
    connect(grouping, &viz::SegmentedControl::chosen, this, [this, card, plain = card->caption()](int grouped) {
        for (QWidget* widget : std::array<QWidget*, 3>{list_, rename_, delete_}) {
            widget->setHidden(grouped == 1);
        }
        setups_->setVisible(grouped == 1);
        card->setCaption(grouped == 1 ? tr("Means over the seeds of finished runs, the best on validation first")
                                      : plain);
    });
    connect(setups_, &viz::Canvas::picked, this, [this](int spot) {
        shown_ = RunRow{.run = setupsOf(openWorkspace_.runs()).at(setups_->cellOf(spot).y()).runs.front()};
        picked_ = true;
        refresh();
    });
    setups_->setEmptyText(tr("No run has finished yet."));
    setups_->hide();
    card->addLegend(grouping);
    card->addLegend(rename_);
    card->addLegend(delete_);
    card->addContent(list_);
    card->addContent(setups_);
    return card;
}

void TrainScreen::offerToRename(const Run& run) {
    askForName(this, tr("Name %1").arg(runTitle(run)), viz::fromUtf8(run.name),
               [this, id = run.id](const QString& name) {
                   const auto work = [this, id, text = name.toStdString()](JobContext& job) -> Delivery {
                       renameRun(job.client.workspace(), id, text);
                       return [this] { openWorkspace_.refresh(); };
                   };
                   openWorkspace_.records().add(
                       this, {.work = work, .failed = [this](const QString& message) { showProblem(this, message); }});
               });
}

void TrainScreen::offerToDelete(const Run& run) {
    const Failure failed = [this](const QString& message) { showProblem(this, message); };
    const auto remove = [this, failed, id = run.id] {
        const auto work = [this, id](JobContext& job) -> Delivery {
            store::deleteRun(job.client.workspace(), id);
            return [this] { openWorkspace_.refresh(); };
        };
        openWorkspace_.records().add(this, {.work = work, .failed = failed});
    };
    const auto ask = [this, remove](const RunDeletion& deletion) {
        askFirst(this,
                 tr("Delete %1?\n\n%2 This cannot be undone.")
                     .arg(runTitle(deletion.run), viz::fromUtf8(deletion.consequences())),
                 tr("Delete the run"), remove);
    };
    openWorkspace_.records().ask(
        delete_, [id = run.id](JobContext& job) { return planDeletion(job.client.workspace(), id); }, ask, failed);
}

void TrainScreen::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    refresh();
}

int TrainScreen::rowToShow() const {
    const auto& rows = table_->rows();
    const auto underWay = std::ranges::find_if(rows, &RunRow::underWay);
    const auto same = std::ranges::find_if(rows, [this](const RunRow& row) { return shown_ && row.isSame(*shown_); });
    const auto found = underWay != rows.end() && (!picked_ || same == rows.end()) ? underWay : same;
    return static_cast<int>(found == rows.end() ? std::ssize(rows) - 1 : found - rows.begin());
}

void TrainScreen::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(refreshing_, true);
    const int row = rowToShow();
    setCurrentIndex(openWorkspace_.dataset() ? 1 : 0);
    results_->setCurrentIndex(row < 0 ? 0 : 1);
    list_->setColumnHidden(RunTable::Agreement, !openWorkspace_.otherSystem());
    const std::vector<Run>& runs = openWorkspace_.runs();
    setups_->setData(setupTable(setupsOf(runs)));
    list_->setColumnHidden(RunTable::Name, std::ranges::all_of(runs, [](const Run& run) { return run.name.empty(); }));
    // With only train and dev there is nothing to tell apart.
    const bool usual = std::ranges::all_of(
        runs, [](const Run& run) { return run.data == RunData{{std::string(trainSplit)}, std::string(devSplit)}; });
    list_->setColumnHidden(RunTable::TrainOn, usual);
    list_->setColumnHidden(RunTable::TestOn, usual);
    exchange_->setRun(row < 0 ? std::nullopt : table_->rows()[row].run);
    if (row >= 0) {
        shown_ = table_->rows()[row];
        monitor_->present(*shown_);
        rename_->setEnabled(shown_->run.has_value());
        delete_->setEnabled(!shown_->entry);
        if (list_->currentIndex().row() != row) {
            list_->setCurrentIndex(table_->index(row, 0));
        }
    }
}

} // namespace newsglass::ui
