#include "ui/screens/train/exchange_bar.h"

#include "core/analysis/evaluate/other_system.h"
#include "core/recommend/connected/connected.h"
#include "core/store/import_store.h"
#include "core/store/outputs.h"
#include "core/train/weight_file.h"
#include "ui/screens/train/connect_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

QString describe(const OtherSystem& system) {
    auto text = ExchangeBar::tr("Other system: %1.").arg(viz::fromUtf8(system.name()));
    if (!system.metrics) {
        return text;
    }
    const auto [auc, mrr, ndcg5, ndcg10] = *system.metrics;
    return ExchangeBar::tr("%1\nOn %2: AUC %3, MRR %4, nDCG@5 %5, nDCG@10 %6.")
        .arg(text, viz::fromUtf8(system.split), viz::number(auc, 3), viz::number(mrr, 3), viz::number(ndcg5, 3),
             viz::number(ndcg10, 3));
}

} // namespace

ExchangeBar::ExchangeBar(OpenWorkspace& openWorkspace, std::function<std::optional<TrainRequest>()> formRequest)
    : openWorkspace_(openWorkspace),
      formRequest_(std::move(formRequest)),
      status_(paragraph()),
      progress_(progressBar(tr("Importing or exporting"))),
      cancel_(button(tr("Cancel"))),
      import_(button(tr("Import weights…"))),
      export_(button(tr("Export weights…"))),
      other_(button(tr("Other system"))) {
    import_->setToolTip(viz::plainTooltip(
        tr("Makes a run of a safetensors file. One with nothing but tensors takes the form’s model and settings.")));
    export_->setToolTip(viz::plainTooltip(tr("Writes the chosen run as a safetensors file")));
    other_->setToolTip(viz::plainTooltip(tr("Sets another system’s ranking beside those of the runs")));
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setFixedWidth(120);
    auto* own = button(tr("Your model"));
    own->setToolTip(
        viz::plainTooltip(tr("Connects a Python function, a program or an HTTP endpoint, to be explained")));
    QMenu* models = addMenu(*own);
    connect(models, &QMenu::aboutToShow, this, [this, models] { offerModels(*models); });
    auto* layout = row(8);
    layout->addWidget(status_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{progress_, cancel_, own, other_, import_, export_}) {
        layout->addWidget(control);
    }
    setLayout(layout);

    QMenu* menu = addMenu(*other_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerSystems(*menu); });
    connect(cancel_, &QPushButton::clicked, this, [this] { openWorkspace_.files().stop(*job_); });
    connect(import_, &QPushButton::clicked, this, [this] {
        askForFile(this, FileKind::Weights, tr("Import weights"), {},
                   [this](const std::filesystem::path& path) { takeWeights(path); });
    });
    connect(export_, &QPushButton::clicked, this, [this] {
        askForFile(this, FileKind::Export, tr("Export weights"),
                   run_->model + "-run-" + std::to_string(run_->id) + ".safetensors",
                   [this, run = *run_](const std::filesystem::path& path) { giveWeights(run, path); });
    });
    connect(&openWorkspace, &OpenWorkspace::otherSystemChanged, this, &ExchangeBar::refresh);
    refresh();
}

void ExchangeBar::setRun(std::optional<Run> run) {
    if (!job_ && run && run_ && run->id != run_->id) {
        news_.clear();
    }
    run_ = std::move(run);
    refresh();
}

void ExchangeBar::takeWeights(const std::filesystem::path& path) {
    start(tr("Importing the weights…"), [this, path, assumed = formRequest_()](JobContext& job) -> Delivery {
        const WeightFile file = readWeightFile(path);
        const std::optional<TrainRequest> request = file.origin ? file.origin : assumed;
        if (!request) {
            throw Error(file.name + " does not say which model it is for. Choose that model and its settings in the "
                                    "form, and import it again.");
        }
        const Run run = importWeights(job.client.workspace(), file, *request, job.client.device(), job.progress);
        return [this, run] { emit imported(run); };
    });
}

void ExchangeBar::giveWeights(const Run& run, const std::filesystem::path& path) {
    start(tr("Exporting the weights…"), [this, run, path](JobContext& job) -> Delivery {
        const std::string bytes = exportWeights(job.client.workspace(), run.id);
        job.progress.check();
        store::writeOutput(job.client.workspace(), path, bytes);
        return [this, run, path] { news_ = tr("Wrote %1 to %2.").arg(runTitle(run), fromPath(path.filename())); };
    });
}

void ExchangeBar::offerModels(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("Connect…"), this, [this] {
        auto* dialog = new ConnectDialog(openWorkspace_, this);
        connect(dialog, &ConnectDialog::exploreWanted, this, &ExchangeBar::exploreWanted);
        dialog->open();
    });
    for (const Run& run : openWorkspace_.recommenders()) {
        if (run.origin != Origin::Connected) {
            continue;
        }
        const auto remove = [this, run] {
            start(tr("Removing the model…"), [run](JobContext& job) {
                connected::disconnect(job.client.workspace(), run);
                return Delivery();
            });
        };
        const QString name = modelName(run.model);
        menu.addSeparator();
        menu.addAction(viz::withoutShortcut(tr("Explore %1").arg(name)), this,
                       [this, run] { emit exploreWanted(run.model); });
        menu.addAction(viz::withoutShortcut(tr("Remove %1…").arg(name)), this, [this, name, remove] {
            askFirst(
                this,
                tr("Remove %1 and its stored results? Its bookmarks show nothing of it until it is connected again.")
                    .arg(name),
                tr("Remove it"), remove);
        });
    }
}

void ExchangeBar::offerSystems(QMenu& menu) {
    const auto change = [this](const QString& title, const std::function<void(Workspace&, const Progress&)>& apply) {
        const auto begin = [this, title, apply] {
            start(title, [apply](JobContext& job) {
                apply(job.client.workspace(), job.progress);
                return Delivery();
            });
        };
        if (const auto& present = openWorkspace_.otherSystem()) {
            askFirst(this,
                     tr("This drops the ranking that is there now, %1, and each run’s agreement with it.")
                         .arg(viz::fromUtf8(present->name())),
                     tr("Drop it"), begin);
        } else {
            begin();
        }
    };
    menu.clear();
    for (const SplitSummary& split : openWorkspace_.dataset()->splits) {
        const auto take = [change, name = split.name](const std::filesystem::path& path) {
            change(tr("Reading the predictions…"), [=](Workspace& workspace, const Progress& progress) {
                importPredictions(workspace, path, name, progress);
            });
        };
        const QString title = tr("Predictions for %1").arg(viz::fromUtf8(split.name));
        const auto choose = [this, title, take] { askForFile(this, FileKind::Predictions, title, {}, take); };
        const auto confirmOrder = [this, choose](bool byId) {
            byId ? askFirst(this,
                            tr("A table’s candidates go by their ids, not by its rows. Does the file rank them in that "
                               "order?"),
                            tr("Yes, by their ids"), choose)
                 : choose();
        };
        menu.addAction(viz::withoutShortcut(title + "…"), this, [this, confirmOrder] {
            openWorkspace_.records().ask(
                this, [](JobContext& job) { return store::candidatesGoById(job.client.workspace()); }, confirmOrder);
        });
    }
    menu.addAction(tr("The log’s served positions"), this,
                   [change] { change(tr("Reading the positions…"), importServedPositions); })
        ->setEnabled(openWorkspace_.dataset()->counts.withPositions > 0);
    menu.addSeparator();
    const auto remove = [](Workspace& workspace, const Progress& /*progress*/) { store::removeOtherSystem(workspace); };
    menu.addAction(tr("Remove"), this, [change, remove] { change(tr("Removing the other system…"), remove); })
        ->setEnabled(openWorkspace_.otherSystem().has_value());
}

void ExchangeBar::start(const QString& title, std::function<Delivery(JobContext&)> work) {
    Job job{.cancelled = [this] { end(); }};
    job.work = [this, work = std::move(work)](JobContext& context) -> Delivery {
        return [this, done = work(context)] {
            end();
            if (done) {
                done();
            }
            refresh();
            openWorkspace_.refresh();
        };
    };
    job.failed = [this](const QString& message) {
        end();
        emit troubled(message);
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) { setProgress(*progress_, fraction); };
    job_ = openWorkspace_.files().add(this, std::move(job));
    news_ = title;
    setProgress(*progress_, {});
    refresh();
    emit troubled({});
}

void ExchangeBar::end() {
    job_.reset();
    news_.clear();
    refresh();
}

void ExchangeBar::refresh() {
    const auto& system = openWorkspace_.otherSystem();
    status_->setText(news_.isEmpty() && system ? describe(*system) : news_);
    progress_->setVisible(job_.has_value());
    cancel_->setVisible(job_.has_value());
    import_->setEnabled(!job_);
    other_->setEnabled(!job_);
    export_->setEnabled(!job_ && run_ && run_->bestEpoch > 0);
}

} // namespace newsglass::ui
