#include "ui/views/intervention_strip.h"

#include "ui/widgets/controls.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

constexpr int gapAbove = 10; ///< The strip's own top margin, so that the gap goes when it is hidden.
constexpr int chipGap = 6;
constexpr int roomForMore = 84;

QString rankOf(const Placing& placing) {
    return placing.tied ? InterventionStrip::tr("tied") : viz::ordinal(placing.rank);
}

QString changeText(const Placing& before, const Placing& after) {
    const QString rank = rankOf(before) == rankOf(after)
                             ? InterventionStrip::tr("still %1").arg(rankOf(after))
                             : InterventionStrip::tr("rank %1 → %2").arg(rankOf(before), rankOf(after));
    return InterventionStrip::tr("Score %1 → %2, %3")
        .arg(viz::number(before.score, 3), viz::number(after.score, 3), rank);
}

} // namespace

InterventionStrip::InterventionStrip()
    : summary_(new viz::Label(viz::Type::Control)), chips_(new QWidget), clear_(button(tr("Lift all"), Look::Small)) {
    setAccessibleName(tr("Interventions"));
    setFixedHeight(gapAbove + 34);
    summary_->setObjectName("interventionSummary");
    chips_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    chips_->installEventFilter(this);
    connect(clear_, &QPushButton::clicked, this, [this] { emit liftWanted(std::vector(applied_)); });

    auto* layout = row(12, {10, gapAbove, 8, 0});
    layout->addWidget(pill(tr("Intervened"), true));
    layout->addWidget(summary_);
    layout->addWidget(chips_, 1);
    layout->addWidget(clear_);
    setLayout(layout);
    hide();
}

void InterventionStrip::display(std::vector<Applied> applied) {
    applied_ = std::move(applied);
    steps_.clear();
    refresh();
}

void InterventionStrip::showSteps(std::vector<Placing> steps) {
    if (steps.size() == applied_.size() + 1) {
        steps_ = std::move(steps);
        refresh();
    }
}

void InterventionStrip::refresh() {
    summary_->setText(steps_.empty() ? tr("Measuring…") : changeText(steps_.front(), steps_.back()));
    setHidden(applied_.empty());
    layout()->activate();
    fillChips();
}

void InterventionStrip::explainFailure(const QString& message) {
    summary_->setText(tr("Not measured. %1").arg(viz::shortened(message, 60)));
}

std::vector<viz::Datum> InterventionStrip::numbers() const {
    std::vector<viz::Datum> all;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        const QString name =
            step == 0 ? tr("Without any") : tr("After %1").arg(viz::fromUtf8(applied_.at(step - 1).label));
        all.push_back({name, tr("Score"), steps_[step].score});
        if (!steps_[step].tied) {
            all.push_back({name, tr("Rank"), static_cast<double>(steps_[step].rank)});
        }
    }
    return all;
}

QString InterventionStrip::textOf(std::size_t place) const {
    QString text = viz::shortened(viz::fromUtf8(applied_[place].label), 44);
    if (steps_.size() > 2) {
        text += "  " + viz::signedNumber(steps_[place + 1].score - steps_[place].score, 3);
        if (rankOf(steps_[place + 1]) != rankOf(steps_[place])) {
            text += tr(", to %1").arg(rankOf(steps_[place + 1]));
        }
    }
    return text;
}

QPushButton* InterventionStrip::makeChip(const QString& text, const QString& name) {
    QPushButton* chip = button(text, Look::Chip);
    chip->setCheckable(false);
    chip->setAccessibleName(name);
    chip->setParent(chips_);
    return chip;
}

/// Gives the newest interventions chips, and those that find no room a menu.
void InterventionStrip::fillChips() {
    std::optional<QString> focused;
    for (QPushButton* old : chips_->findChildren<QPushButton*>()) {
        focused = old->hasFocus() ? old->accessibleName() : focused;
        old->clearFocus();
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
        const QString label = viz::fromUtf8(applied_[place].label);
        std::unique_ptr<QPushButton> chip(makeChip(textOf(place) + "  ×", tr("Lift: %1").arg(label)));
        room -= chip->sizeHint().width() + chipGap;
        if (room < (place > 0 ? roomForMore : 0)) {
            break;
        }
        chip->setToolTip(viz::plainTooltip(
            tr("%1\n%2\nClick to lift it. On the command line: --intervene %3")
                .arg(label, steps_.empty() ? summary_->text() : changeText(steps_[place], steps_[place + 1]),
                     viz::fromUtf8(applied_[place].intervention.text()))));
        connect(chip.get(), &QPushButton::clicked, this, lift(place));
        made.insert(made.begin(), chip.release());
    }
    if (left > 0) {
        auto* more = makeChip((made.empty() ? tr("List %1") : tr("%1 earlier")).arg(left), tr("More interventions"));
        QMenu* menu = addMenu(*more);
        for (std::size_t place = 0; place < left; ++place) {
            menu->addAction(viz::withoutShortcut(tr("Lift: %1").arg(textOf(place))), this, lift(place));
        }
        made.insert(made.begin(), more);
    }
    for (int x = 0; QPushButton * chip : made) {
        chip->adjustSize();
        chip->move(x, (chips_->height() - chip->height()) / 2);
        chip->show();
        x += chip->width() + chipGap;
        // Tab reaches them from left to right, and the keyboard keeps its place while they are made anew.
        setTabOrder(clear_, chip);
        setTabOrder(chip, clear_);
        if (focused && (chip == made.front() || chip->accessibleName() == focused)) {
            chip->setFocus();
        }
    }
}

void InterventionStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    viz::paintRounded(painter, rect().adjusted(0, gapAbove, 0, 0), viz::metric::cardRadius, viz::theme().card,
                      viz::theme().secondary);
}

bool InterventionStrip::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fillChips();
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace newsglass::ui
