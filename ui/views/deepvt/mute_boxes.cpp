#include "ui/views/deepvt/mute_boxes.h"

#include "viz/canvas/text.h"

#include <QCheckBox>
#include <QToolTip>

#include <algorithm>

namespace newsglass::ui::deepvt {

MuteBoxes::MuteBoxes(const QString& kind, std::span<const std::string_view> names, Intervention (*mute)(int),
                     QObject* parent)
    : QObject(parent), mute_(mute), muted_(names.size()) {
    for (int index = 0; index < std::ssize(names); ++index) {
        auto* box = boxes_.emplace_back(new QCheckBox(viz::fromUtf8(names[index])));
        const QString label = tr("Mute the %1 %2").arg(box->text().toLower(), kind);
        box->setAccessibleName(tr("Use the %1 %2").arg(box->text().toLower(), kind));
        box->setToolTip(tr("Untick to mute this %1 and run the model again").arg(kind));
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(true);
        connect(box, &QCheckBox::clicked, this, [=, this] {
            if (std::ranges::any_of(boxes_, &QCheckBox::isChecked)) {
                emit toggled(mute_(index), label);
                return;
            }
            box->setChecked(true);
            QToolTip::showText(box->mapToGlobal(box->rect().bottomLeft()),
                               tr("One %1 must stay, or every score would be zero.").arg(kind), box);
        });
    }
}

void MuteBoxes::follow(const Conditions& conditions) {
    for (int index = 0; index < std::ssize(boxes_); ++index) {
        muted_[index] = std::ranges::count(conditions.interventions, mute_(index)) > 0;
        boxes_[index]->setChecked(!muted_[index]);
    }
}

} // namespace newsglass::ui::deepvt
