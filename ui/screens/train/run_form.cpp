#include "ui/screens/train/run_form.h"

#include "core/train/sweep.h"
#include "ui/screens/train/data_choice.h"
#include "ui/screens/train/settings_editor.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <numeric>

namespace newsglass::ui {

RunForm::RunForm(OpenWorkspace& openWorkspace, TrainQueue& queue)
    : Card(tr("New run")),
      openWorkspace_(openWorkspace),
      queue_(queue),
      model_(new QComboBox),
      summary_(paragraph()),
      preset_(new viz::SegmentedControl(tr("Preset"), {tr("Quick"), tr("Paper")})),
      data_(new DataChoice(openWorkspace, this)),
      target_(new viz::SegmentedControl(tr("Learn"), {tr("Clicks"), tr("Served order")})),
      device_(new QComboBox),
      seed_(new QSpinBox),
      seeds_(new QSpinBox),
      grid_(new QLineEdit),
      keepsEpochs_(new QCheckBox(tr("Keep every epoch, to replay it"))),
      settings_(new SettingsEditor(keepsEpochs_)),
      problem_(problemLabel()),
      reset_(button(tr("Reset"), Look::Small)),
      train_(button({}, Look::Primary)) {
    for (const ModelInfo* model : allModels()) {
        model_->addItem(viz::fromUtf8(model->name));
    }
    model_->addItem(tr("Every model"));
    preset_->setToolTip(viz::plainTooltip(tr("Quick suits a laptop. Paper has the published sizes, and wants a GPU.")));
    device_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(1);
    summary_->setFont(viz::font(viz::Type::Caption));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(8);
    grid->setColumnStretch(1, 1);
    const auto addRow = [grid](int line, const QString& name, QWidget* control) {
        control->setAccessibleName(name);
        grid->addWidget(new viz::Label(viz::Type::Row, &viz::Theme::secondary, name), line, 0);
        const bool fixed = control->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed;
        grid->addWidget(control, line, 1, fixed ? Qt::AlignLeft : Qt::Alignment());
    };
    addRow(0, tr("Model"), model_);
    grid->addWidget(summary_, 1, 1);
    addRow(2, tr("Preset"), preset_);
    addRow(3, tr("Train on"), data_->trainOn());
    addRow(4, tr("Test on"), data_->testOn());
    addRow(5, tr("Learn"), target_);
    addRow(6, tr("Device"), device_);
    seed_->setAccessibleName(tr("Seed"));
    seeds_->setAccessibleName(tr("Number of seeds"));
    seeds_->setRange(1, 20);
    seeds_->setPrefix("× ");
    seeds_->setToolTip(viz::plainTooltip(tr("How many seeds to train, from that one on")));
    auto* seeds = new QWidget;
    seeds->setLayout(row(8));
    seeds->layout()->addWidget(seed_);
    seeds->layout()->addWidget(seeds_);
    addRow(7, tr("Seeds"), seeds);
    grid_->setPlaceholderText("width=32,64 dropout=0.1,0.3");
    grid_->setToolTip(viz::plainTooltip(tr("Trains a run for each combination of these settings’ values")));
    addRow(8, tr("Sweep"), grid_);
    grid->addWidget(keepsEpochs_, 9, 1);
    // Only a log with a served order has the choice.
    const auto offerTargets = [this, label = grid->itemAtPosition(5, 0)->widget()] {
        const auto& dataset = openWorkspace_.dataset();
        const bool served = openWorkspace_.otherSystem() || (dataset && dataset->counts.withPositions > 0);
        target_->setCurrent(served ? target_->current() : 0);
        target_->setVisible(served);
        label->setVisible(served);
    };
    target_->setToolTip(
        viz::plainTooltip(tr("A run that learns the served order is a stand-in for the system that served it.")));
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, offerTargets);
    connect(&openWorkspace, &OpenWorkspace::otherSystemChanged, this, offerTargets);

    auto* heading = row(8, {0, 10, 0, 0});
    heading->addStrut(22);
    heading->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Settings")), 1);
    heading->addWidget(reset_);
    body()->addSpacing(4);
    body()->addLayout(grid);
    body()->addLayout(heading);
    body()->addWidget(settings_, 1);
    body()->addWidget(problem_);
    body()->addSpacing(4);
    body()->addWidget(train_);
    body()->addSpacing(4);

    connect(model_, &QComboBox::currentIndexChanged, this, &RunForm::offerSettings);
    connect(preset_, &viz::SegmentedControl::chosen, this, &RunForm::offerSettings);
    connect(reset_, &QPushButton::clicked, this, &RunForm::offerSettings);
    connect(settings_, &SettingsEditor::edited, this, [this] {
        reset_->setVisible(!settings_->changes().empty());
        setProblem(*problem_, {});
    });
    connect(train_, &QPushButton::clicked, this, &RunForm::train);
    connect(&openWorkspace, &OpenWorkspace::devicesFound, this, &RunForm::offerDevices);
    connect(&queue, &TrainQueue::changed, this, &RunForm::nameButton);
    offerTargets();
    offerDevices();
    offerSettings();
}

std::vector<const ModelInfo*> RunForm::chosenModels() const {
    const auto models = allModels();
    if (model_->currentIndex() < std::ssize(models)) {
        return {models[model_->currentIndex()]};
    }
    return {models.begin(), models.end()};
}

Preset RunForm::chosenPreset() const {
    return preset_->current() == 0 ? Preset::Quick : Preset::Paper;
}

TrainRequest RunForm::requestFor(const ModelInfo& model) const {
    return {std::string(model.key),
            chosenPreset(),
            static_cast<std::uint64_t>(seed_->value()),
            settings_->changes(),
            {data_->data().trainOn, data_->data().testOn, target_->current() == 1},
            {},
            keepsEpochs_->isChecked()};
}

std::vector<TrainRequest> RunForm::requestsFor(const ModelInfo& model) const {
    const TrainRequest base = requestFor(model);
    std::vector<std::string> grid;
    static const QRegularExpression loose(R"(\s*([=,])\s*)");
    for (const QString& entry :
         grid_->text().replace(';', ' ').replace(loose, R"(\1)").split(' ', Qt::SkipEmptyParts)) {
        grid.push_back(entry.toStdString());
    }
    std::vector<std::uint64_t> seeds(seeds_->value());
    std::iota(seeds.begin(), seeds.end(), base.seed);
    std::vector<TrainRequest> requests = sweepOf(base, grid, seeds);
    requests.front().isTrial = !grid.empty();
    return requests;
}

std::optional<TrainRequest> RunForm::request() const {
    const auto models = chosenModels();
    return models.size() == 1 ? std::optional(requestFor(*models.front())) : std::nullopt;
}

void RunForm::offerSettings() {
    const auto models = chosenModels();
    summary_->setText(models.size() == 1 ? viz::fromUtf8(models.front()->summary)
                                         : tr("Each gets one epoch first, so that all can soon be explored."));
    settings_->offer(models, chosenPreset());
    nameButton();
}

void RunForm::offerDevices() {
    device_->clear();
    device_->setPlaceholderText(tr("Looking…"));
    for (const auto& device : openWorkspace_.devices()) {
        device_->addItem(device.name);
    }
    device_->setCurrentIndex(0);
}

void RunForm::nameButton() {
    const auto models = chosenModels();
    const auto what = models.size() == 1 ? viz::fromUtf8(models.front()->name) : tr("every model");
    train_->setText((queue_.entries().empty() ? tr("Train %1") : tr("Queue %1")).arg(what));
}

void RunForm::train() {
    std::vector<TrainRequest> requests;
    for (const ModelInfo* model : chosenModels()) {
        try {
            std::ranges::move(requestsFor(*model), std::back_inserter(requests));
        } catch (const UsageError& error) {
            setProblem(*problem_, viz::fromUtf8(error.what()));
            return;
        }
    }
    const int device = device_->currentIndex();
    const auto chosen = device < 0 ? std::nullopt : std::optional(openWorkspace_.devices()[device].device);
    if (requests.size() == chosenModels().size()) {
        queue_.startInTurns(requests, chosen);
    } else {
        // One at a time, as runs that take turns are all in memory.
        std::ranges::for_each(requests, [&](const TrainRequest& request) { queue_.start(request, chosen); });
    }
    emit queued();
}

} // namespace newsglass::ui
