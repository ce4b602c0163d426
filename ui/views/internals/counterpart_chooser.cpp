#include "ui/views/internals/counterpart_chooser.h"

#include <algorithm>

namespace newsglass::ui {

CounterpartChooser::CounterpartChooser() {
    setAccessibleName(tr("Compare with"));
    setSizeAdjustPolicy(AdjustToContents);
    addItem(tr("Nothing"));
}

void CounterpartChooser::offer(const Run& own, const std::vector<Run>& runs) {
    std::vector<Counterpart> choices{{Counterpart::Kind::Untrained, own}, {Counterpart::Kind::Unintervened, own}};
    choices.resize(own.isOwn() ? choices.size() : 0);
    for (const Run& run : runs) {
        if (run.model == own.model && run.id != own.id && run.bestEpoch > 0) {
            choices.push_back({Counterpart::Kind::OtherRun, run});
        }
    }
    const bool same = std::ranges::equal(choices, choices_, {}, &Counterpart::title, &Counterpart::title);
    choices_ = std::move(choices);
    if (!same) {
        const QString kept = currentText();
        clear();
        addItem(tr("Nothing"));
        for (const Counterpart& choice : choices_) {
            addItem(choice.title());
        }
        setCurrentIndex(std::max(findText(kept), 0));
    }
}

ViewOption CounterpartChooser::option() {
    QStringList keys{"nothing"};
    for (const auto& [kind, run] : choices_) {
        keys << (kind == Counterpart::Kind::OtherRun    ? "run-" + QString::number(run.id)
                 : kind == Counterpart::Kind::Untrained ? "untrained"
                                                        : "unintervened");
    }
    return optionOf("against", *this, keys);
}

std::optional<Counterpart> CounterpartChooser::counterpart() const {
    return currentIndex() > 0 ? std::optional(choices_[currentIndex() - 1]) : std::nullopt;
}

} // namespace newsglass::ui
