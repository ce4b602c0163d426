#include "ui/views/internals/experiment_page.h"

#include "ui/widgets/notice.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {

ExperimentPage::ExperimentPage(Worker& worker) : worker_(worker), notice_(new Notice), picture_(new QWidget) {
    addWidget(notice_);
    addWidget(picture_);
}

void ExperimentPage::present(const Shown& shown) {
    rest();
    shown_ = shown;
    if (shown.run.isOwn()) {
        start();
    } else {
        explainAbsence(tr("%1 runs outside Newsglass.").arg(modelName(shown.run.model)),
                       tr("This page changes a model’s forward pass, which it can do only in Newsglass’s own models."));
    }
}

void ExperimentPage::sayBusy(const QString& doing) {
    notice_->sayBusy(tr("Running the model…"));
    say(notice_, doing, {});
}

void ExperimentPage::explainFailure(const QString& message) {
    explainAbsence(tr("This could not be measured."), message, tr("Try again"), [this] { start(); });
}

void ExperimentPage::explainAbsence(const QString& sentence, const QString& reason, const QString& action,
                                    std::function<void()> act) {
    notice_->say(reason, action, std::move(act));
    say(notice_, sentence, {});
}

void ExperimentPage::showPicture(const QString& sentence, const QString& subLine) {
    say(picture_, sentence, subLine);
}

void ExperimentPage::say(QWidget* page, const QString& sentence, const QString& subLine) {
    setCurrentWidget(page);
    sentence_ = sentence;
    subLine_ = subLine;
    emit changed();
}

} // namespace newsglass::ui
