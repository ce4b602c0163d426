#include "ui/screens/explore/view_choices.h"

#include "ui/views/internals/internals_view.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace newsglass::ui {
namespace {

QString nameOf(const QWidget& widget) {
    if (qobject_cast<const InternalsView*>(&widget)) {
        return "Tap";
    }
    const auto* box = qobject_cast<const QCheckBox*>(&widget);
    return box && box->accessibleName().isEmpty() ? box->text() : widget.accessibleName();
}

/// Empty for what is no control.
QString valueOf(const QWidget& widget) {
    if (const auto* segments = qobject_cast<const viz::SegmentedControl*>(&widget)) {
        return segments->segments().value(segments->current());
    }
    if (const auto* list = qobject_cast<const QComboBox*>(&widget)) {
        return list->currentText();
    }
    if (const auto* box = qobject_cast<const QCheckBox*>(&widget)) {
        return box->isChecked() ? "on" : "off";
    }
    if (const auto* slider = qobject_cast<const QSlider*>(&widget)) {
        return QString::number(slider->value());
    }
    const auto* internals = qobject_cast<const InternalsView*>(&widget);
    return internals ? internals->head() : QString();
}

void set(QWidget& widget, const QString& value) {
    if (auto* segments = qobject_cast<viz::SegmentedControl*>(&widget)) {
        if (const auto index = segments->segments().indexOf(value); index >= 0) {
            segments->choose(static_cast<int>(index));
        }
    } else if (auto* list = qobject_cast<QComboBox*>(&widget)) {
        if (const int index = list->findText(value); index >= 0) {
            list->setCurrentIndex(index);
            emit list->activated(index);
        }
    } else if (auto* box = qobject_cast<QCheckBox*>(&widget)) {
        box->click();
    } else if (auto* slider = qobject_cast<QSlider*>(&widget)) {
        slider->setValue(value.toInt());
    } else if (auto* internals = qobject_cast<InternalsView*>(&widget)) {
        internals->showHead(value);
    }
}

QList<QWidget*> controlsOf(QWidget& view) {
    QList<QWidget*> widgets = QList{&view} + view.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* each) {
        return (each != &view && !each->isVisibleTo(&view)) || each->window() != view.window() ||
               nameOf(*each).isEmpty() || valueOf(*each).isEmpty();
    });
    return widgets;
}

} // namespace

std::vector<ViewChoice> choicesOf(QWidget& view) {
    std::vector<ViewChoice> choices;
    for (const QWidget* control : controlsOf(view)) {
        if (const QString name = nameOf(*control); std::ranges::count(choices, name, &ViewChoice::control) == 0) {
            choices.push_back({name, valueOf(*control)});
        }
    }
    return choices;
}

void applyChoices(QWidget& view, const std::vector<ViewChoice>& choices) {
    // Twice, and looking afresh for each, as one choice may bring another control on show or reset it.
    for (int pass = 0; pass < 2; ++pass) {
        for (const ViewChoice& choice : choices) {
            const QList<QWidget*> controls = controlsOf(view);
            const auto found = std::ranges::find(controls, choice.control, [](QWidget* each) { return nameOf(*each); });
            if (found != controls.end() && valueOf(**found) != choice.value) {
                set(**found, choice.value);
            }
        }
    }
}

} // namespace newsglass::ui
