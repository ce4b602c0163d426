#include "ui/views/internals/worth_page.h"

#include "core/runtime/run_data.h"
#include "ui/views/internals/head_wording.h"
#include "ui/views/shared/idea_verdict.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/figure_table.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {
namespace {

using Kind = Ablation::Kind;

QString nameOf(const Ablation& ablation) {
    return ablation.kind == Kind::Idea ? capitalised(viz::fromUtf8(ablation.name)) : tapTitle(ablation.name);
}

QString howOf(const Ablation& ablation) {
    const std::string& kind = ablation.interventions.empty() ? ablation.name : ablation.interventions.front().kind;
    return ablation.kind == Kind::Idea ? QString()
           : kind == "mean"            ? QObject::tr("its mean")
           : kind == "zero-head"       ? QObject::tr("zeroed")
                                       : QObject::tr("flattened");
}

bool isClear(const Worth& worth) {
    return worth.readers >= fewestReadersCompared && (worth.change.high < 0 || worth.change.low > 0);
}

} // namespace

WorthPage::WorthPage(Worker& worker)
    : ExperimentPage(worker),
      steps_(worker, this, [this] { return nextStep(); }),
      card_(new viz::Card(tr("The run without each part"))),
      table_(new viz::FigureTable(tr("The run without each part"))) {
    card_->addCanvas(table_);
    picture().setLayout(column(0));
    picture().layout()->addWidget(card_);
}

void WorthPage::rest() {
    resting_ = true;
    steps_.restart();
}

void WorthPage::start() {
    if (study_ && std::tie(study_->run.id, study_->run.bestEpoch) != std::tie(shown().run.id, shown().run.bestEpoch)) {
        study_.reset();
    }
    resting_ = false;
    steps_.restart();
    draw();
}

std::optional<Job> WorthPage::nextStep() {
    const Failure failed = [this](const QString& message) {
        resting_ = true;
        explainFailure(message);
    };
    if (resting_ || (study_ && study_->worths.size() == study_->ablations.size())) {
        return {};
    }
    if (!study_) {
        const auto plan = [run = shown().run](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            const std::string split = defaultSplit(workspace, run);
            return Study{run, split, std::make_shared<Ablator>(workspace, run, split),
                         ablationsOf(job.client.trained(run))};
        };
        return jobOf(plan, [this](Study study) { study_ = std::move(study); }, failed);
    }
    const auto measure = [run = study_->run, ablator = study_->ablator,
                          ablation = study_->ablations[study_->worths.size()]](JobContext& job) {
        return ablator->measure(job.client.workspace(), job.client.trained(run), ablation, job.progress);
    };
    return jobOf(
        measure,
        [this](const Worth& worth) {
            study_->worths.push_back(worth);
            draw();
        },
        failed);
}

void WorthPage::draw() {
    if (!study_ || study_->worths.empty()) {
        sayBusy(tr("Measuring %1 without each of its parts…").arg(modelName(shown().run.model)));
        return;
    }
    using Table = viz::FigureTable;
    const auto& [run, split, ablator, ablations, worths] = *study_;
    Table::Data data{.columns = {{.title = tr("AUC")},
                                 {.title = tr("Change, with its 95% interval"), .style = Table::Column::Style::Bar}},
                     .spelt = true};
    std::size_t dearest = 0;
    int heads = 0;
    int clearHeads = 0;
    for (std::size_t place = 0; place < worths.size(); ++place) {
        const Ablation& ablation = ablations[place];
        const auto& [auc, change, impressions, readers] = worths[place];
        if (place == 0 || (ablations[place - 1].kind == Kind::Idea && ablation.kind != Kind::Idea)) {
            data.rows.push_back({place == 0 ? tr("Ideas") : tr("Taps and heads, in the order of the pass")});
        }
        data.rows.push_back({nameOf(ablation),
                             howOf(ablation),
                             {{auc, viz::number(auc, 3)},
                              {change.mean,
                               viz::signedNumber(change.mean, 3),
                               std::pair(change.low, change.high),
                               "± " + viz::number(change.high - change.mean, 3),
                               {},
                               isClear(worths[place])}}});
        dearest = ablation.kind == Kind::Idea && change.mean < worths[dearest].change.mean ? place : dearest;
        heads += ablation.kind == Kind::Head ? 1 : 0;
        clearHeads += ablation.kind == Kind::Head && isClear(worths[place]) && change.mean < 0 ? 1 : 0;
    }
    table_->setData(std::move(data));
    const Worth& worth = worths[dearest];
    card_->setCaption(tr("%1 of %2, on which the whole run has %3. Bold where the interval leaves out zero")
                          .arg(viz::counted(worth.impressions, viz::fromUtf8(split) + " impression"),
                               viz::counted(worth.readers, "reader"), viz::number(worth.auc - worth.change.mean, 3)));
    const QString model = modelName(run.model);
    showPicture(
        isClear(worth) && worth.change.mean < 0
            ? tr("Of its ideas, %1 loses most without %2: AUC changes by %3.")
                  .arg(model, viz::fromUtf8(ablations[dearest].name), changeText(worth.change))
            : tr("This sample shows no clear loss for %1 without any one idea. The largest is without %2: %3.")
                  .arg(model, viz::fromUtf8(ablations[dearest].name), changeText(worth.change)),
        worths.size() < ablations.size()
            ? tr("Measuring part %1 of %2. Another page pauses this.").arg(worths.size() + 1).arg(ablations.size())
            : tr("%1 of its %2 heads clearly help. Parts are taken out of the trained run; a run trained without one "
                 "may make up for it.")
                  .arg(clearHeads)
                  .arg(heads));
}

} // namespace newsglass::ui
