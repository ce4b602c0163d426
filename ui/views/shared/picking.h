#pragma once

#include "ui/state/selection.h"

// How the model views' picks and the selection follow each other.

namespace newsglass::ui {

/// Selects a click and a word of it, or none, as one step for Back.
inline void selectInClick(Selection& selection, const std::string& click, std::optional<SelectedWord> word) {
    if (selection.click() == click) {
        selection.selectWord(std::move(word));
        return;
    }
    selection.selectClick(click);
    Place both = selection.place();
    both.word = std::move(word);
    selection.amend(std::move(both));
}

/// Which of a view's `count` clicks stands for the selected one, where `idOf(place)` gives their articles. Of an
/// article's several clicks, the one that is `picked` stays, and else it is the latest. Without any, `picked` stays.
template <class IdOf>
int followedClick(const Selection& selection, int picked, int count, const IdOf& idOf) {
    if (picked >= 0 && picked < count && idOf(picked) == selection.click()) {
        return picked;
    }
    for (int place = count - 1; place >= 0; --place) {
        if (idOf(place) == selection.click()) {
            return place;
        }
    }
    return picked;
}

} // namespace newsglass::ui
