#include "core/runtime/word_cuts.h"

namespace newsglass {

WordCuts::WordCuts(TrainedRecommender& recommender, const Conditions& conditions, const Tap& tap) {
    for (const Intervention& intervention : conditions.interventions) {
        if (intervention.model != recommender.info().key) {
            continue;
        }
        for (const TapEdit& edit : planOf(intervention, recommender.info().interventions, recommender.taps()).edits) {
            if (edit.tap == &tap && edit.action == TapEdit::Action::Cut && edit.members) {
                interventions_.push_back(intervention);
                picks_.push_back(edit.members);
            }
        }
    }
}

int WordCuts::cutOf(const ReadArticle& read, Field field, int token) const {
    const Item item{.field = field, .word = token};
    const Seen seen{item, read.article.get(),
                    [&word = read.tokens[field].at(token).word](std::string_view other) { return word == other; }};
    int place = static_cast<int>(picks_.size()) - 1;
    while (place >= 0 && !picks_[place](seen)) {
        --place;
    }
    return place;
}

} // namespace newsglass
