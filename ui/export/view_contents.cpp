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

/// The widgets on show within a view, in reading order.
QList<const QWidget*> shownWithin(const QWidget& view) {
    QList<const QWidget*> widgets = view.findChildren<const QWidget*>();
    widgets.removeIf([&](const QWidget* each) { return each->window() != view.window() || !each->isVisibleTo(&view); });
    std::ranges::sort(widgets, {}, [&](const QWidget* each) {
        const QPoint topLeft = each->mapTo(&view, QPoint());
        return std::pair(topLeft.y() / viz::metric::controlHeight, topLeft.x());
    });
    return widgets;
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
