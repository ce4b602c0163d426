#include "ui/views/view_option.h"

#include "viz/widgets/segmented_control.h"

#include <QAbstractButton>
#include <QComboBox>

namespace newsglass::ui {
namespace {

ViewOption optionOn(const QWidget& control, const QString& key, const QStringList& keys, const QStringList& labels,
                    int current, std::function<void(int)> set) {
    ViewOption option{key,     control.accessibleName(), {},
                      current, std::move(set),           control.isVisible() && control.isEnabled()};
    for (qsizetype place = 0; place < keys.size(); ++place) {
        option.values.push_back({keys[place], labels.value(place)});
    }
    return option;
}

} // namespace

ViewOption optionOf(const QString& key, viz::SegmentedControl& control, const QStringList& keys) {
    return optionOn(control, key, keys, control.segments(), control.current(),
                    [&control](int place) { control.choose(place); });
}

ViewOption optionOf(const QString& key, QComboBox& control, const QStringList& keys) {
    QStringList labels;
    for (int place = 0; place < control.count(); ++place) {
        labels << control.itemText(place);
    }
    return optionOn(control, key, keys, labels, control.currentIndex(), [&control](int place) {
        control.setCurrentIndex(place);
        emit control.activated(place);
    });
}

ViewOption optionOf(const QString& key, QAbstractButton& control) {
    ViewOption option =
        optionOn(control, key, {"off", "on"}, {QObject::tr("off"), QObject::tr("on")}, control.isChecked() ? 1 : 0,
                 [&control](int place) { control.setChecked(place == 1); });
    option.label = option.label.isEmpty() ? control.text() : option.label;
    option.captioned = option.captioned && control.isChecked();
    return option;
}

QStringList numberedKeys(const QString& first, qsizetype count) {
    QStringList keys{first};
    while (keys.size() < count) {
        keys << QString::number(keys.size());
    }
    return keys;
}

std::vector<ViewChoice> choicesOf(const std::vector<ViewOption>& options) {
    std::vector<ViewChoice> choices;
    for (const ViewOption& option : options) {
        if (option.current >= 0) {
            choices.push_back({option.key, option.values.at(option.current).key});
        }
    }
    return choices;
}

QString captionOf(const std::vector<ViewOption>& options) {
    QStringList parts;
    for (const ViewOption& option : options) {
        if (option.captioned && option.current >= 0) {
            parts << option.label + ": " + option.values.at(option.current).label;
        }
    }
    return parts.join(" · ");
}

} // namespace newsglass::ui
