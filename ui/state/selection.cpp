#include "ui/state/selection.h"

#include <utility>

namespace newsglass::ui {
namespace {

void replaceArticle(Place& place, std::string& slot, std::string article) {
    if (slot != article && place.word && place.word->article == slot) {
        place.word.reset();
    }
    slot = std::move(article);
}

} // namespace

void Selection::selectImpression(ImpressionKey impression, std::string candidate) {
    if (impression != place_.impression) {
        go({.impression = impression, .candidate = std::move(candidate)});
    } else if (!candidate.empty()) {
        selectCandidate(std::move(candidate));
    }
}

void Selection::selectCandidate(std::string article) {
    auto next = place_;
    if (!article.empty() && article == next.rival) {
        next.rival = next.candidate;
    }
    replaceArticle(next, next.candidate, std::move(article));
    go(std::move(next));
}

void Selection::selectRival(std::string article) {
    if (article != place_.candidate) {
        auto next = place_;
        next.rival = std::move(article);
        go(std::move(next));
    }
}

void Selection::selectClick(std::string article) {
    auto next = place_;
    replaceArticle(next, next.click, std::move(article));
    go(std::move(next));
}

void Selection::selectWord(std::optional<SelectedWord> word) {
    auto next = place_;
    next.word = std::move(word);
    go(std::move(next));
}

void Selection::hover(std::string article, std::string_view word) {
    if (std::string lower = lowerCase(word); article != hovered_ || lower != hoveredWord_) {
        hovered_ = std::move(article);
        hoveredWord_ = std::move(lower);
        emit hoveredChanged();
    }
}

void Selection::amend(Place place) {
    if (place == place_) {
        return;
    }
    const auto before = std::exchange(place_, std::move(place));
    const auto after = place_;
    if (before.impression != after.impression) {
        emit impressionChanged();
    }
    if (before.candidate != after.candidate) {
        emit candidateChanged();
    }
    if (before.rival != after.rival) {
        emit rivalChanged();
    }
    if (before.click != after.click) {
        emit clickChanged();
    }
    if (before.word != after.word) {
        emit wordChanged();
    }
    emit changed();
}

void Selection::goBack() {
    retrace(behind_, ahead_);
}

void Selection::goForward() {
    retrace(ahead_, behind_);
}

void Selection::go(Place place) {
    if (place == place_) {
        return;
    }
    if (place_.impression) {
        behind_.push_back(place_);
    }
    if (behind_.size() > stepsKept) {
        behind_.erase(behind_.begin());
    }
    ahead_.clear();
    amend(std::move(place));
}

void Selection::retrace(std::vector<Place>& from, std::vector<Place>& to) {
    // An amendment may have made the present place equal to its neighbour.
    while (!from.empty() && from.back() == place_) {
        from.pop_back();
    }
    if (from.empty()) {
        emit changed();
        return;
    }
    to.push_back(place_);
    auto next = std::move(from.back());
    from.pop_back();
    amend(std::move(next));
}

} // namespace newsglass::ui
