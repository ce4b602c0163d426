#include "datasets/log_draft.h"

#include "datasets/holdout.h"
#include "datasets/split_folders.h"

#include <algorithm>

namespace newsglass {

Dataset LogDraft::finish() && {
    std::move(articles).moveInto(dataset);
    std::ranges::stable_sort(dataset.splits, {}, [](const Split& split) { return placeOfSplit(split.name); });
    if (earlier == nullptr && dataset.splits.size() == 1) {
        if (dataset.splits.front().labelled) {
            holdOutDev(dataset);
        } else {
            dataset.splits.front().name = testSplit;
            note("The only split has no labels, so it became test: it can be ranked, but not trained on.");
        }
    }
    return std::move(dataset);
}

void giveHistory(Impression& impression, std::span<const LoggedClick> clicks) {
    const auto end = std::ranges::lower_bound(clicks, std::optional(impression.time), {}, &LoggedClick::time);
    clicks = clicks.first(end - clicks.begin());
    clicks = clicks.last(std::min(clicks.size(), builtHistory));
    const bool timed = clicks.empty() || clicks.front().time;
    for (const LoggedClick& click : clicks) {
        impression.history.push_back(click.article);
        if (timed) {
            impression.historyTimes.push_back(*click.time);
        }
    }
}

} // namespace newsglass
