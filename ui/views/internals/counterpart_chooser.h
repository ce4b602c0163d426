#pragma once

#include "ui/views/internals/inspection.h"
#include "ui/views/view_option.h"

#include <QComboBox>

namespace newsglass::ui {

/// A chooser of a run's counterpart: none, its untrained start, itself without interventions, or another of its model.
class CounterpartChooser : public QComboBox {
    Q_OBJECT
public:
    CounterpartChooser();

    /// Lists a run's counterparts, and keeps the choice if it is still there. Emits nothing.
    void offer(const Run& own, const std::vector<Run>& runs);
    std::optional<Counterpart> counterpart() const;
    ViewOption option();

private:
    std::vector<Counterpart> choices_; ///< The entries after "Nothing".
};

} // namespace newsglass::ui
