#include "ui/export/view_contents.h"

#include "ui/widgets/controls.h"
#include "viz/widgets/segmented_control.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace newsglass::ui {
namespace {

template <class... Kinds>
bool isAnyOf(const QWidget& widget) {
    return (qobject_cast<const Kinds*>(&widget) || ...);
}

/// All that are on show, in reading order.
QList<const QWidget*> shownWithin(const QWidget& view) {
    QList<const QWidget*> widgets = view.findChildren<const QWidget*>();
    widgets.removeIf([&](const QWidget* each) { return each->window() != view.window() || !each->isVisibleTo(&view); });
    std::ranges::sort(widgets, {}, [&](const QWidget* each) {
        const QPoint middleLeft = each->mapTo(&view, QPoint(0, isControl(*each) ? each->height() / 2 : 0));
        return std::pair(middleLeft.y() / viz::metric::controlHeight, middleLeft.x());
    });
    return widgets;
}

/// A slider's own number is a count of steps. The label after it says what that means.
QString readingOf(const QSlider& slider) {
    for (const QWidget* sibling : shownChildren(*slider.parentWidget())) {
        const auto* label = qobject_cast<const viz::Label*>(sibling);
        if (label && label->geometry().contains(slider.geometry().right() + 16, slider.geometry().center().y())) {
            return label->text();
        }
    }
    return {};
}

/// Empty for what is no setting.
QString settingOf(const QWidget& widget) {
    QString value;
    if (const auto* segments = qobject_cast<const viz::SegmentedControl*>(&widget)) {
        value = segments->segments().value(segments->current());
    } else if (const auto* list = qobject_cast<const QComboBox*>(&widget)) {
        value = list->currentText();
    } else if (const auto* slider = qobject_cast<const QSlider*>(&widget)) {
        value = readingOf(*slider);
    } else if (isAnyOf<QAbstractSpinBox, QLineEdit>(widget)) {
        value = widget.property("text").toString();
    } else if (const auto* button = qobject_cast<const QPushButton*>(&widget); button && button->isChecked()) {
        // Not tick boxes: what they do shows in the picture, or else is an intervention.
        return button->accessibleName().isEmpty() ? button->text().replace("&&", "&") : button->accessibleName();
    }
    // The field inside a spin box has no name, and so is not said twice.
    return value.isEmpty() || widget.accessibleName().isEmpty() ? QString() : widget.accessibleName() + ": " + value;
}

} // namespace

QList<QWidget*> shownChildren(const QWidget& widget) {
    QList<QWidget*> children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isHidden() || child->isWindow(); });
    return children;
}

bool isControl(const QWidget& widget) {
    return isMarkedAsControl(widget) || isAnyOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox,
                                                QLineEdit, QProgressBar, viz::SegmentedControl>(widget);
}

QString settingsOf(const QWidget& view) {
    QStringList settings;
    for (const QWidget* widget : shownWithin(view)) {
        if (const QString setting = settingOf(*widget); widget->isEnabled() && !setting.isEmpty()) {
            settings.append(setting);
        }
    }
    return settings.join(" · ");
}

std::vector<NumberedPart> numbersOf(const QWidget& view) {
    std::vector<NumberedPart> parts;
    for (const QWidget* widget : shownWithin(view)) {
        if (const auto* numbered = dynamic_cast<const viz::Numbered*>(widget)) {
            parts.push_back({widget->accessibleName(), numbered->numbers()});
        }
    }
    std::erase_if(parts, [](const NumberedPart& part) { return part.numbers.empty(); });
    return parts;
}

} // namespace newsglass::ui
