#include "ui/screens/train/health_plots.h"

#include "core/store/run_store.h"
#include "ui/jobs/worker.h"
#include "ui/screens/train/health_drawing.h"
#include "ui/views/internals/head_wording.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QComboBox>

namespace newsglass::ui {
namespace {

viz::Card* cardFor(viz::XyPlot* plot, const QString& caption, QComboBox* chooser = nullptr) {
    auto* card = new viz::Card(plot->accessibleName(), caption);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->addCanvas(plot);
    if (chooser) {
        chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card->addRow()->addWidget(chooser);
    }
    return card;
}

/// Fills a list box. It keeps the choice if that is still there, and leaves an open list alone if nothing has changed.
void offer(QComboBox& box, const QStringList& texts) {
    bool same = box.count() == texts.size();
    for (int item = 0; same && item < box.count(); ++item) {
        same = box.itemText(item) == texts[item];
    }
    if (!same) {
        const auto kept = static_cast<int>(texts.indexOf(box.currentText()));
        box.clear();
        box.addItems(texts);
        box.setCurrentIndex(std::max(kept, 0));
    }
}

} // namespace

HealthPlots::HealthPlots(Worker& records)
    : records_(records),
      taps_(new QComboBox),
      checks_(new QComboBox),
      entropy_(new viz::XyPlot(tr("Head entropy"))),
      flags_(new viz::XyPlot(tr("Flagged heads"))),
      check_(new viz::XyPlot(tr("The model’s own checks"))),
      gradients_(new viz::XyPlot(tr("Gradient norms"))),
      entropyCard_(cardFor(entropy_,
                           tr("Uniform from %1, collapsed up to %2")
                               .arg(viz::shortNumber(threshold::uniform), viz::shortNumber(threshold::collapsed)),
                           taps_)),
      flagCard_(cardFor(flags_, {})),
      checkCard_(cardFor(check_, {}, checks_)) {
    taps_->setAccessibleName(tr("Tap"));
    checks_->setAccessibleName(tr("Check"));
    auto* findings = column(viz::metric::cardGap);
    findings->addWidget(flagCard_, 2);
    findings->addWidget(checkCard_, 3);
    auto* layout = row(viz::metric::cardGap);
    layout->addWidget(entropyCard_, 36);
    layout->addLayout(findings, 28);
    layout->addWidget(cardFor(gradients_, tr("By part, before clipping; logarithmic")), 36);
    setLayout(layout);
    connect(taps_, &QComboBox::activated, this, &HealthPlots::drawChosen);
    connect(checks_, &QComboBox::activated, this, &HealthPlots::drawChosen);
    adopt({});
}

void HealthPlots::present(const std::optional<Run>& run) {
    // An imported run has a best epoch, though it was never trained here.
    const Stage stage = run ? Stage{run->id, std::max(run->epochs, run->bestEpoch)} : Stage();
    if (std::exchange(wanted_, stage).run != stage.run) {
        records_.retire(this);
        loading_ = false;
        asked_ = {};
        adopt({});
    }
    load();
}

void HealthPlots::showEvent(QShowEvent* /*event*/) {
    load();
}

void HealthPlots::load() {
    // One read at a time, or quick epochs would retire each before it arrived.
    if (!isVisible() || loading_ || wanted_ == asked_) {
        return;
    }
    loading_ = true;
    asked_ = wanted_;
    records_.ask(
        this, [run = asked_.run](JobContext& job) { return store::healthOf(job.client.workspace(), run); },
        [this](std::vector<EpochHealth> epochs) {
            loading_ = false;
            adopt(std::move(epochs));
            load();
        },
        [this](const QString& message) {
            loading_ = false;
            adopt({});
            entropy_->setEmptyText(tr("The run’s health could not be read. %1").arg(message));
        });
}

void HealthPlots::adopt(std::vector<EpochHealth> epochs) {
    epochs_ = std::move(epochs);
    const bool unrecorded = asked_ == wanted_ && wanted_.epochs > 0;
    for (viz::XyPlot* plot : {entropy_, flags_, check_, gradients_}) {
        plot->setEmptyText(unrecorded ? tr("None was recorded for this run. The Internals tab can scan it.")
                                      : tr("It appears after the first epoch."));
    }
    QStringList taps{tr("All taps")};
    for (const std::string& tap : tapsIn(epochs_)) {
        taps << tapTitle(tap);
    }
    QStringList checks;
    for (const std::string& check : checksIn(epochs_)) {
        checks << viz::fromUtf8(check);
    }
    offer(*taps_, taps);
    offer(*checks_, checks);
    taps_->setEnabled(!epochs_.empty());
    checkCard_->setHidden(checks.isEmpty());
    flagCard_->setCaption(epochs_.empty() ? QString()
                                          : tr("Of %1, over %2")
                                                .arg(viz::grouped(std::ssize(epochs_.back().scan.heads)),
                                                     viz::counted(epochs_.back().scan.impressions, "impression")));
    flags_->setData(flagTrend(epochs_));
    gradients_->setData(gradientTrend(epochs_));
    drawChosen();
}

void HealthPlots::drawChosen() {
    entropy_->setData(
        entropyTrend(epochs_, taps_->currentIndex() > 0 ? tapsIn(epochs_).at(taps_->currentIndex() - 1) : ""));
    check_->setData(checkTrend(epochs_, checks_->currentText().toStdString()));
    const auto& thresholds = check_->data().thresholds;
    checkCard_->setCaption(
        thresholds.empty() ? QString() : tr("A finding from %1").arg(viz::shortNumber(thresholds.front().value)));
}

} // namespace newsglass::ui
