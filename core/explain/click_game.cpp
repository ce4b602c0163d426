#include "core/explain/click_game.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

Clicks::Clicks(const std::vector<ArticleRef>& history, int window) : window_(historyWithout(history, window)) {
    for (auto click = window_.begin(); click != window_.end(); ++click) {
        if (std::ranges::count(click, window_.end(), (*click)->id, &Article::id) == 1) {
            players_.push_back({*click, static_cast<int>(std::ranges::count(window_, (*click)->id, &Article::id))});
        }
    }
    for (const ArticleRef& click : window_) {
        const auto player =
            std::ranges::find(players_, click->id, [](const ClickEffect& unit) { return unit.article->id; });
        playerOf_.push_back(static_cast<int>(player - players_.begin()));
    }
}

std::vector<ArticleRef> Clicks::history(const Coalition& kept) const {
    std::vector<ArticleRef> clicks;
    for (std::size_t click = 0; click < window_.size(); ++click) {
        if (kept[playerOf_[click]]) {
            clicks.push_back(window_[click]);
        }
    }
    return clicks;
}

std::vector<std::vector<float>> Clicks::scores(Recommender& recommender, const Case& base,
                                               std::span<const Coalition> kept, const Progress& progress) const {
    constexpr std::size_t casesAtOnce = 2048;
    std::vector<std::vector<float>> all;
    std::vector<Case> cases;
    for (const Coalition& coalition : kept) {
        cases.push_back({history(coalition), base.candidates, base.conditions});
        if (cases.size() == casesAtOnce || &coalition == &kept.back()) {
            std::ranges::move(recommender.score(std::exchange(cases, {}), {{}, progress.stop}),
                              std::back_inserter(all));
        }
    }
    return all;
}

Grouping::Grouping(const Clicks& clicks) : groupOf_(clicks.size()), size_(clicks.size()) {
    std::iota(groupOf_.begin(), groupOf_.end(), 0);
}

Grouping::Grouping(const Clicks& clicks, std::span<const Theme> themes) : size_(static_cast<int>(themes.size())) {
    for (const ClickEffect& click : clicks.players()) {
        const auto theme =
            std::ranges::find_if(themes, [&](const Theme& each) { return each.holds(click.article->id); });
        groupOf_.push_back(static_cast<int>(theme - themes.begin()));
        size_ = std::max(size_, groupOf_.back() + 1);
    }
}

std::vector<Coalition> Grouping::clicks(std::span<const Coalition> groups) const {
    std::vector<Coalition> all(groups.size(), Coalition(groupOf_.size()));
    for (std::size_t each = 0; each < groups.size(); ++each) {
        for (std::size_t click = 0; click < groupOf_.size(); ++click) {
            all[each][click] = groups[each][groupOf_[click]];
        }
    }
    return all;
}

Case heldCase(const Recommender& recommender, const Question& question) {
    Case held = question.compared();
    held.history = historyWithout(held.history, recommender.window());
    if (held.conditions.readerGate == Gate::Automatic && !held.history.empty()) {
        held.conditions.readerGate = Gate::Encoder;
    }
    return held;
}

Game advantageGame(Recommender& recommender, const Question& question, const Clicks& clicks, const Progress& progress) {
    return [&, held = heldCase(recommender, question)](std::span<const Coalition> kept) {
        std::vector<double> advantages;
        for (const std::vector<float>& scores : clicks.scores(recommender, held, kept, progress)) {
            advantages.push_back(advantageOf(scores));
        }
        return advantages;
    };
}

} // namespace newsglass
