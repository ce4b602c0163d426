#pragma once

#include "core/api/what_if.h"

#include <QString>

namespace newsglass::ui {

/// One impression's edits, with the named steps that led to them and those that were undone.
class EditLog {
public:
    EditLog() = default;
    explicit EditLog(WhatIf present) : present_(std::move(present)) {}

    const WhatIf& present() const { return present_; }
    /// The names of the steps that would be undone and redone; empty where there is none.
    QString undoStep() const { return behind_.empty() ? QString() : behind_.back().name; }
    QString redoStep() const { return ahead_.empty() ? QString() : ahead_.back().name; }

    void record(WhatIf next, QString step) {
        behind_.push_back({std::exchange(present_, std::move(next)), std::move(step)});
        ahead_.clear();
    }
    void undo() { retrace(behind_, ahead_); }
    void redo() { retrace(ahead_, behind_); }

private:
    struct Step {
        WhatIf otherSide;
        QString name;
    };

    void retrace(std::vector<Step>& from, std::vector<Step>& to) {
        if (!from.empty()) {
            to.push_back(std::move(from.back()));
            from.pop_back();
            std::swap(present_, to.back().otherSide);
        }
    }

    WhatIf present_;
    std::vector<Step> behind_;
    std::vector<Step> ahead_;
};

} // namespace newsglass::ui
