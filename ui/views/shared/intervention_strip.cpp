#include "ui/views/shared/intervention_strip.h"

#include "ui/widgets/controls.h"
#include "viz/text.h"

#include <QMenu>
#include <QPainter>

namespace newsglass::ui {
namespace {

constexpr int chipGap = 6;
constexpr int roomForMore = 84;

QString rankOf(const Standing& standing) {
    return standing.tied ? InterventionStrip::tr("tied") : viz::ordinal(standing.rank);
}

QString changeText(const Standing& before, const Standing& after) {
    const QString rank = rankOf(before) == rankOf(after)
                             ? InterventionStrip::tr("still %1").arg(rankOf(after))
                             : InterventionStrip::tr("rank %1 → %2").arg(rankOf(before), rankOf(after));
    return InterventionStrip::tr("Score %1 → %2, %3")
        .arg(viz::number(before.score, 3), viz::number(after.score, 3), rank);
}

} // namespace

InterventionStrip::InterventionStrip() : summary_(new viz::Label(viz::Type::Control)), chips_(new QWidget) {
    setAccessibleName(tr("Interventions"));
    setFixedHeight(34);
    summary_->setObjectName("interventionSummary");
    chips_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* clear = button(tr("Lift all"), Look::Small);
    connect(clear, &QPushButton::clicked, this, [this] { emit liftWanted(std::vector(applied_)); });

    auto* layout = row(12, {10, 0, 8, 0});
    layout->addWidget(pill(tr("Intervened"), true));
    layout->addWidget(summary_);
    layout->addWidget(chips_, 1);
    layout->addWidget(clear);
    setLayout(layout);
    hide();
}

void InterventionStrip::display(std::vector<Applied> applied, std::vector<Standing> steps) {
    applied_ = std::move(applied);
    steps_ = std::move(steps);
    summary_->setText(steps_.empty() ? tr("Measuring…") : changeText(steps_.front(), steps_.back()));
    setHidden(applied_.empty());
    layout()->activate();
    fillChips();
}

QString InterventionStrip::textOf(std::size_t place) const {
    QString text = viz::shortened(viz::fromUtf8(applied_[place].label), 44);
    if (steps_.size() > 2) {
        text += "  " + viz::signedNumber(steps_[place + 1].score - steps_[place].score, 3);
        if (rankOf(steps_[place + 1]) != rankOf(steps_[place])) {
            text += tr(", to %1").arg(rankOf(steps_[place + 1]));
        }
    }
    return viz::withoutShortcut(text);
}

/// The newest get chips, and those that find no room a menu.
void InterventionStrip::fillChips() {
    for (QPushButton* old : chips_->findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater(); // It may be the one whose click is being handled.
    }
    const auto lift = [this](std::size_t place) {
        return [this, lifted = applied_[place]] { emit liftWanted({lifted}); };
    };
    std::vector<QPushButton*> made;
    int room = chips_->width();
    std::size_t left = applied_.size();
    for (; left > 0; --left) {
        const std::size_t place = left - 1;
        std::unique_ptr<QPushButton> chip(button(textOf(place) + "  ×", Look::Chip));
        chip->setCheckable(false);
        chip->setParent(chips_);
        room -= chip->sizeHint().width() + chipGap;
        if (room < (place > 0 ? roomForMore : 0)) {
            break;
        }
        const QString label = viz::fromUtf8(applied_[place].label);
        chip->setAccessibleName(tr("Lift: %1").arg(label));
        chip->setToolTip(
            viz::plainTooltip(tr("%1\n%2\nClick to lift it. On the command line: --intervene %3")
                                  .arg(label, steps_.empty() ? "" : changeText(steps_[place], steps_[place + 1]),
                                       viz::fromUtf8(applied_[place].intervention.text()))));
        connect(chip.get(), &QPushButton::clicked, this, lift(place));
        made.insert(made.begin(), chip.release());
    }
    if (left > 0) {
        auto* more = button(made.empty() ? tr("List %1").arg(left) : tr("%1 earlier").arg(left), Look::Chip);
        more->setCheckable(false);
        more->setParent(chips_);
        QMenu* menu = addMenu(*more);
        for (std::size_t place = 0; place < left; ++place) {
            menu->addAction(tr("Lift: %1").arg(textOf(place)), this, lift(place));
        }
        made.insert(made.begin(), more);
    }
    for (int x = 0; QPushButton * chip : made) {
        chip->adjustSize();
        chip->move(x, (chips_->height() - chip->height()) / 2);
        chip->show();
        x += chip->width() + chipGap;
    }
}

void InterventionStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(viz::theme().secondary);
    painter.setBrush(viz::theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), viz::metric::cardRadius,
                            viz::metric::cardRadius);
}

void InterventionStrip::resizeEvent(QResizeEvent* /*event*/) {
    fillChips();
}

} // namespace newsglass::ui
