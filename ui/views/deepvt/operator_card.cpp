#include "ui/views/deepvt/operator_card.h"

#include "ui/views/deepvt/mute_boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/legend.h"

#include <QCheckBox>

namespace newsglass::ui::deepvt {

OperatorCard::OperatorCard(const MuteBoxes& mutes)
    : Card(tr("How the views attend to each other")), mutes_(mutes), legend_(new viz::Legend(84)), whole_(new QWidget) {
    const std::array names{tr("Additive operator"), tr("Bilinear operator"), tr("Product operator"), tr("Their mix")};
    auto* maps = row(0);
    for (std::size_t i = 0; i < maps_.size(); ++i) {
        auto* heading = row(0, {viz::Canvas::inset + (i == 0 ? operatorLabelWidth : 0), 0, 0, 0});
        QString name = names.at(i);
        if (i < mutes.boxes().size()) {
            // The name is a label of its own, as exports leave controls out.
            QCheckBox* box = mutes.boxes()[i];
            name = box->text();
            box->setText({});
            box->setFixedSize(20, 16);
            heading->addWidget(box);
        }
        heading->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::ink, name), 1);
        maps_.at(i) = new viz::HeatMap(names.at(i));
        maps_.at(i)->setMinimumHeight(65);
        auto* under = column(0);
        under->addLayout(heading);
        under->addWidget(maps_.at(i), 1);
        maps->addLayout(under, 1);
    }
    whole_->setLayout(maps);
    auto* holder = row(0);
    holder->addWidget(whole_);
    body()->setSpacing(3);
    addLegend(legend_);
    addCanvases(holder);
}

void OperatorCard::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

void OperatorCard::shareWidth() {
    // Each map gets the same width for its cells, beside what its labels and shares take.
    const int shares = maps_[0]->data().notes.isEmpty() ? 0 : 31;
    const std::array besides{operatorLabelWidth + shares, shares, shares, 0};
    const int cells = std::max((width() - viz::metric::padding - operatorLabelWidth - 3 * shares) / 4, 1);
    for (int map = 0; map < std::ssize(besides); ++map) {
        static_cast<QBoxLayout*>(whole_->layout())->setStretch(map, cells + besides.at(map));
    }
}

void OperatorCard::display(const DeepVtPicture::Step* step, Quantity quantity) {
    legend_->setVisible(step != nullptr);
    whole_->setVisible(step != nullptr);
    if (step == nullptr) {
        setCaption(tr("There is no click to look into."));
        return;
    }
    auto maps = operatorMaps(*step, quantity, mutes_.muted());
    setCaption(tr("At %1").arg(viz::quoted(headline(*step->article))));
    legend_->setScale(quantityName(quantity), maps[0].scale);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        maps_.at(i)->setData(std::move(maps.at(i)));
    }
    shareWidth();
}

} // namespace newsglass::ui::deepvt
