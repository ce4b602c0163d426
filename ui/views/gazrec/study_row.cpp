#include "ui/views/gazrec/study_row.h"

#include "ui/widgets/controls.h"

namespace newsglass::ui {

StudyRow::StudyRow(GazrecStudy& study)
    : study_(study),
      text_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      bar_(progressBar({})),
      button_(button({}, Look::Small)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar_->setMinimumWidth(24);
    auto* layout = row(10);
    layout->addWidget(text_);
    layout->addWidget(bar_, 1);
    layout->addWidget(button_, 0, Qt::AlignRight);
    setLayout(layout);
    connect(&study, &GazrecStudy::progressed, this, &StudyRow::refresh);
    connect(button_, &QPushButton::clicked, this,
            [this] { study_.status(part_).stopped ? study_.resume(part_) : study_.stop(part_); });
}

void StudyRow::follow(GazrecStudy::Part part, const QString& doing) {
    part_ = part;
    doing_ = doing;
    bar_->setAccessibleName(doing);
    refresh();
}

void StudyRow::refresh() {
    const auto& [done, stopped, failure] = study_.status(part_);
    const bool failed = !failure.isEmpty();
    const QString action = failed ? tr("Try again") : stopped ? tr("Resume") : tr("Cancel");
    if (const QString text = failed ? failure : stopped ? tr("Cancelled") : doing_; text != text_->text()) {
        text_->setText(text);
    }
    setProgress(*bar_, done);
    bar_->setHidden(failed);
    button_->setText(action);
    button_->setAccessibleName(tr("%1: %2").arg(action, doing_));
}

} // namespace newsglass::ui
