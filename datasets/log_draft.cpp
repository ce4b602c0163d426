#include "datasets/log_draft.h"

#include "datasets/holdout.h"
#include "datasets/split_folders.h"

#include <algorithm>

namespace newsglass {

SpooledLog LogDraft::finish() && {
    std::move(articles).moveInto(dataset);
    SpooledLog log{std::move(dataset), std::move(splits), std::move(spool)};
    log.spoolSplits();
    std::ranges::stable_sort(log.splits, {}, [](const SpooledSplit& split) { return placeOfSplit(split.name); });
    if (earlier == nullptr && log.splits.size() == 1) {
        if (log.splits.front().labelled) {
            holdOutDev(log);
        } else {
            log.splits.front().name = testSplit;
            log.dataset.notes.emplace_back(
                "The only split has no labels, so it became test: it can be ranked, but not trained on.");
        }
    }
    return log;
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
