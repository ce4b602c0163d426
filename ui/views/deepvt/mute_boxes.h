#pragma once

#include "ui/views/model_view.h"

class QCheckBox;

namespace newsglass::ui::deepvt {

/// A tick box for each view, or each operator, that is unticked while it is muted. The last one cannot be muted, as
/// every score would then be zero.
class MuteBoxes : public QObject {
    Q_OBJECT

public:
    /// `kind` is "view" or "operator". Whoever lays the boxes out owns them.
    MuteBoxes(const QString& kind, std::span<const std::string_view> names, Intervention (*mute)(int), QObject* parent);

    const std::vector<QCheckBox*>& boxes() const { return boxes_; }
    void follow(const Conditions& conditions);
    /// Which are muted, as of the last `follow`.
    const std::vector<bool>& muted() const { return muted_; }

signals:
    void toggled(const newsglass::Intervention& intervention, const QString& label);

private:
    Intervention (*mute_)(int);
    std::vector<QCheckBox*> boxes_;
    std::vector<bool> muted_;
};

} // namespace newsglass::ui::deepvt
