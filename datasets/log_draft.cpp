#include "datasets/log_draft.h"

#include "datasets/files/file_names.h"
#include "datasets/holdout.h"

#include <algorithm>

namespace newsglass {

bool LogDraft::isErased(const std::string& reader) const {
    return earlier != nullptr && earlier->isErased && earlier->isErased(reader);
}

bool LogDraft::admit(const Impression& impression, RowCounts rows) {
    const bool erased = isErased(impression.reader);
    if (erased || (earlier != nullptr && earlier->isStored && earlier->isStored(impression))) {
        ledger.leaveOut(erased ? LeftOut::ErasedReader : LeftOut::AlreadyStored, rows.shown + rows.clicks);
        return false;
    }
    ledger.shown += rows.shown;
    ledger.clicks += rows.clicks;
    return true;
}

bool LogDraft::admit(const Impression& impression) {
    const bool clicked = std::ranges::count(impression.clicked, 1) > 0;
    const bool kept = admit(impression, clicked ? RowCounts{.clicks = 1} : RowCounts{.shown = 1});
    articles.settleClicks(kept);
    return kept;
}

SpooledLog LogDraft::finish() && {
    std::vector<UnknownClick> unknown = articles.takeUnknownClicks();
    std::erase_if(unknown, [&](const UnknownClick& click) { return !click.reader.empty() && isErased(click.reader); });
    std::move(articles).moveInto(dataset);
    SpooledLog log{std::move(dataset), std::move(splits), std::move(spool),
                   std::move(ledger),  std::move(recipe), format,
                   std::move(clicks),  std::move(unknown)};
    std::erase_if(log.splits, [](const SpooledSplit& split) { return split.impressions.empty(); });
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
