#include "ui/screens/train/data_choice.h"

#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/eliding_combo_box.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

QString extentOf(const SplitSummary& split, const DatasetSummary& dataset) {
    const QString first = dayText(split.first, dataset.zone);
    const QString last = dayText(split.last, dataset.zone);
    return DataChoice::tr("%1, %2").arg(viz::counted(split.impressions, "impression"),
                                        first == last ? first : DataChoice::tr("%1 to %2").arg(first, last));
}

} // namespace

DataChoice::DataChoice(OpenWorkspace& openWorkspace, QWidget* parent)
    : QObject(parent),
      openWorkspace_(openWorkspace),
      trainOn_(button({})),
      testOn_(new ElidingComboBox(tr("Test on"))) {
    trainOn_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QMenu* menu = addMenu(*trainOn_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const SplitSummary& split : splits_) {
            const QString text =
                tr("%1 · %2").arg(viz::fromUtf8(split.name), extentOf(split, *openWorkspace_.dataset()));
            QAction* tick =
                menu->addAction(viz::withoutShortcut(text), this, [this, name = split.name] { toggleTraining(name); });
            tick->setCheckable(true);
            tick->setChecked(data_.trainsOn(split.name));
            tick->setEnabled(data_.trainOn != std::vector{split.name});
        }
    });
    connect(testOn_, &QComboBox::activated, this,
            [this] { testWith(testOn_->currentData().toString().toStdString()); });
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &DataChoice::follow);
    follow();
}

QWidget* DataChoice::trainOn() const {
    return trainOn_;
}

QWidget* DataChoice::testOn() const {
    return testOn_;
}

void DataChoice::follow() {
    const DatasetSummary dataset = openWorkspace_.dataset().value_or(DatasetSummary());
    std::vector<SplitSummary> labelled = dataset.splits;
    std::erase_if(labelled, [](const SplitSummary& split) { return !split.labelled; });
    if (!std::ranges::equal(labelled, splits_, {}, &SplitSummary::name, &SplitSummary::name)) {
        data_ = newestData(dataset);
    }
    splits_ = std::move(labelled);
    show();
}

void DataChoice::toggleTraining(const std::string& split) {
    RunData data;
    for (const SplitSummary& each : splits_) {
        if (data_.trainsOn(each.name) != (each.name == split)) {
            data.trainOn.push_back(each.name);
        } else if (data.testOn.empty() || data.testOn != data_.testOn) {
            data.testOn = each.name;
        }
    }
    data_ = std::move(data);
    show();
}

void DataChoice::testWith(const std::string& split) {
    data_.testOn = split;
    std::erase(data_.trainOn, split);
    show();
}

void DataChoice::show() {
    QStringList lines;
    testOn_->clear();
    for (const SplitSummary& split : splits_) {
        const QString name = viz::fromUtf8(split.name);
        if (data_.trainsOn(split.name)) {
            lines.append(tr("%1: %2").arg(name, extentOf(split, *openWorkspace_.dataset())));
        }
        if (data_.trainOn != std::vector{split.name}) {
            testOn_->addItem(name, name);
            testOn_->setItemData(testOn_->count() - 1, viz::plainTooltip(extentOf(split, *openWorkspace_.dataset())),
                                 Qt::ToolTipRole);
        }
    }
    testOn_->setPlaceholderText(tr("Nothing is left"));
    testOn_->setCurrentIndex(testOn_->findData(viz::fromUtf8(data_.testOn)));
    trainOn_->setText(viz::withoutShortcut(viz::shortened(viz::fromUtf8(splitsText(data_.trainOn)), 30)));
    trainOn_->setToolTip(viz::plainTooltip(lines.join('\n')));
}

} // namespace newsglass::ui
