#include "core/analysis/overview/exposure.h"
#include "core/analysis/overview/reasons.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace newsglass::overview {
namespace {

constexpr int recommendedRanks = std::tuple_size_v<decltype(ImpressionResult::top)>;

using Tally = std::map<std::pair<std::string, ArticleIndex>, Picks>;

Picks greatestFirst(Picks picks) {
    std::ranges::stable_sort(picks, std::greater(), &Pick::value);
    return picks;
}

std::vector<Driver> mostFrequent(const Tally& tally) {
    constexpr std::size_t most = 30;
    std::vector<Driver> drivers;
    for (const auto& [key, picks] : tally) {
        drivers.push_back({key.first, key.second, greatestFirst(picks)});
        for (const Pick& pick : picks) {
            drivers.back().meanEffect += pick.value / static_cast<double>(picks.size());
        }
    }
    std::ranges::stable_sort(drivers, std::greater(),
                             [](const Driver& driver) { return std::pair(driver.picks.size(), driver.meanEffect); });
    drivers.resize(std::min(drivers.size(), most));
    return drivers;
}

void addWords(Tally& tally, const Pick& pick, const std::vector<WordReason>& words) {
    for (const auto& [word, effect] : words) {
        tally[{word, noArticle}].push_back({pick.row, pick.candidate, effect});
    }
}

} // namespace

Picks firstChoices(const Rows& rows, const SplitResults& results) {
    Picks picks;
    for (const std::int32_t row : rows) {
        if (const ImpressionResult& outcome = results.outcomes[row]; outcome.recommends()) {
            picks.push_back({row, outcome.top[0]});
        }
    }
    return picks;
}

Drivers driversOf(const LogTable& log, std::span<const Reasons> sample) {
    Tally categories;
    Tally clicks;
    Tally ownWords;
    Tally historyWords;
    for (const Reasons& each : sample) {
        if (each.strongest != noArticle) {
            const Pick pick{each.pick.row, each.pick.candidate, each.effect, noArticle, each.strongest};
            clicks[{"", each.strongest}].push_back(pick);
        }
        if (each.ofTheme != noArticle) {
            categories[{log.categories[log.categoryOf.at(each.ofTheme)], noArticle}].push_back(
                {each.pick.row, each.pick.candidate, each.themeEffect, noArticle, each.ofTheme});
        }
        addWords(ownWords, each.pick, each.ownWords);
        addWords(historyWords, each.pick, each.historyWords);
    }
    return {std::ssize(sample), mostFrequent(categories), mostFrequent(clicks), mostFrequent(ownWords),
            mostFrequent(historyWords)};
}

Picks confidentMisses(const Rows& rows, const SplitResults& results) {
    Picks picks;
    for (const std::int32_t row : rows) {
        if (const ImpressionResult& outcome = results.outcomes[row];
            outcome.clickRank > recommendedRanks && outcome.margin > 0) {
            picks.push_back({row, outcome.top[0], outcome.margin, outcome.click});
        }
    }
    return greatestFirst(std::move(picks));
}

Picks sharpDisagreements(const Rows& rows, const SplitResults& one, const SplitResults& other) {
    Picks picks;
    for (const std::int32_t row : rows) {
        const ImpressionResult& a = one.outcomes[row];
        const ImpressionResult& b = other.outcomes[row];
        const double gap = std::abs(a.metrics.auc - b.metrics.auc);
        if (a.recommends() && b.recommends() && overlapOf(a, b) == 0 && (a.measured == 0 || gap >= 0.5)) {
            picks.push_back({row, a.top[0], gap, b.top[0]});
        }
    }
    return greatestFirst(std::move(picks));
}

Picks hangingOnOneClick(std::span<const Reasons> sample) {
    Picks picks;
    for (const Reasons& each : sample) {
        if (each.clicks >= 3 && each.rankWithout > recommendedRanks) {
            picks.push_back(
                {each.pick.row, each.pick.candidate, static_cast<double>(each.rankWithout), noArticle, each.hinge});
        }
    }
    return greatestFirst(std::move(picks));
}

Picks contraryAttention(std::span<const Reasons> sample) {
    Picks picks;
    for (const Reasons& each : sample) {
        if (each.agreement && *each.agreement <= -0.2 && each.attended != each.strongest) {
            picks.push_back({each.pick.row, each.pick.candidate, *each.agreement, noArticle, each.attended});
        }
    }
    std::ranges::stable_sort(picks, {}, &Pick::value);
    return picks;
}

} // namespace newsglass::overview
