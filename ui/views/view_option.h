#pragma once

#include "ui/state/session.h"

class QAbstractButton;
class QComboBox;

namespace newsglass::viz {
class SegmentedControl;
}

namespace newsglass::ui {

/// One way in which a view can show the same result, as it stands now. What changes the result is an edit instead.
/// Keys are stored in workspaces and typed after `--show`, so they never change. Labels may.
struct ViewOption {
    struct Value {
        QString key;
        QString label;
    };

    QString key;
    QString label;
    std::vector<Value> values;
    int current = 0; ///< A place in `values`, or -1 while there are none.
    std::function<void(int place)> set;
    bool captioned = false; ///< Whether an export names it, as it bears on the picture on show.
};

/// Declares the option that a control offers, with a key for each of its values. The labels are the control's own, and
/// the option is captioned while the control is on show and enabled.
ViewOption optionOf(const QString& key, viz::SegmentedControl& control, const QStringList& keys);
ViewOption optionOf(const QString& key, QComboBox& control, const QStringList& keys);
/// Declares an option with the values "off" and "on", which is captioned only while it is on.
ViewOption optionOf(const QString& key, QAbstractButton& control);
/// Returns `first`, and then the numbers from 1, as `count` keys in all.
QStringList numberedKeys(const QString& first, qsizetype count);

std::vector<ViewChoice> choicesOf(const std::vector<ViewOption>& options);
/// Words the captioned options for an export: "Head: Mean · Layer: 2".
QString captionOf(const std::vector<ViewOption>& options);

} // namespace newsglass::ui
