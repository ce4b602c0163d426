#include "ui/views/fum/response_card.h"

#include "ui/views/fum/fum_wording.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

ResponseCard::ResponseCard()
    : scale_(ui::caption()),
      list_(new viz::BarList(tr("Words that respond most"), viz::BarList::Style::Stacked)),
      outcome_(new viz::Label(viz::Type::Caption, &viz::Theme::secondary)),
      mask_(button({}, Look::Primary)),
      everywhere_(button(tr("Everywhere"))) {
    auto* close = button("×", Look::Small);
    close->setProperty("quiet", true);
    close->setAccessibleName(tr("Close the response"));
    close->setToolTip(close->accessibleName());
    everywhere_->setAccessibleName(tr("Mask everywhere"));
    everywhere_->setToolTip(tr("Mask this word in every click"));
    outcome_->setMaximumLines(2);
    addLegend(close);
    addRow()->addWidget(scale_); // The card's own caption would stop short of the button.
    addCanvas(list_);
    addRow()->addWidget(outcome_);
    QHBoxLayout* buttons = addRow();
    buttons->addWidget(mask_);
    buttons->addWidget(everywhere_);
    buttons->addStretch();

    connect(close, &QPushButton::clicked, this, &ResponseCard::closeWanted);
    connect(mask_, &QPushButton::clicked, this, [this] { emit toggleWanted(Applied(subject_.mask)); });
    connect(everywhere_, &QPushButton::clicked, this, [this] { emit toggleWanted(Applied(*subject_.everywhere)); });
}

void ResponseCard::setSubject(const MaskSubject& subject) {
    subject_ = subject;
    const QString word = viz::quoted(viz::shortened(subject.spelling, 24));
    setTitle((subject.holds ? tr("With %1 masked") : tr("If %1 is masked")).arg(word));
    mask_->setText(subject.holds ? tr("Lift the mask") : tr("Mask here"));
    mask_->setToolTip(viz::plainTooltip(
        (subject.holds ? tr("Lift: %1 (Delete)") : tr("%1 (Delete)")).arg(viz::fromUtf8(subject.mask.label))));
    everywhere_->setVisible(subject.everywhere.has_value());
}

void ResponseCard::showWaiting(const QString& failure) {
    scale_->setText(tr("Change in effect"));
    list_->setRows({}, {}, {});
    list_->setEmptyText(failure.isEmpty() ? tr("Measuring…") : tr("It could not be measured. %1").arg(failure));
    outcome_->setText({});
}

void ResponseCard::showResponse(const FumPicture& picture, const FumResponse& response, const FumDrawing& drawing,
                                const viz::CategoryMarks& marks) {
    const std::vector<viz::BarList::Row> rows = drawing.topWordRows(marks);
    scale_->setText(
        rows.empty()
            ? tr("Change in effect")
            : tr("Change in effect, ±%1 %2").arg(viz::shortNumber(drawing.scale().maximum), drawing.unit()).trimmed());
    list_->setRows(rows, drawing.scale(), drawing.quantity());
    list_->setEmptyText(whyNoResponse(picture));
    const auto& [words, before, after] = response;
    const QString rank = before.rank == after.rank
                             ? tr("still %1").arg(viz::ordinal(after.rank))
                             : tr("%1 → %2").arg(viz::ordinal(before.rank), viz::ordinal(after.rank));
    outcome_->setText(tr("Advantage %1 → %2, %3.")
                          .arg(viz::signedNumber(before.advantage, 3), viz::signedNumber(after.advantage, 3), rank));
}

} // namespace newsglass::ui
