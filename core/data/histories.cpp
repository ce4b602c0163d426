#include "core/data/histories.h"

#include "core/store/amendment.h"
#include "core/store/click_store.h"
#include "core/store/dataset_store.h"
#include "datasets/log_draft.h"

namespace newsglass {
namespace {

using Clicks = std::vector<LoggedClick>;

/// How far a published history's times may lag: they say when the article was opened, a little after its impression.
constexpr Time::duration publishedDelay = std::chrono::hours(1);

/// Orders clicks by time, and at one time by the article's id, so the order of rows and articles does not matter.
struct ClickOrder {
    std::span<const Article> articles;

    bool operator()(const LoggedClick& one, const LoggedClick& other) const {
        return one.time != other.time ? one.time < other.time : articles[one.article].id < articles[other.article].id;
    }
    void sortDistinct(Clicks& clicks) const {
        std::ranges::sort(clicks, *this);
        const auto same = [&](const LoggedClick& one, const LoggedClick& next) { return !(*this)(one, next); };
        clicks.erase(std::unique(clicks.begin(), clicks.end(), same), clicks.end());
    }
};

Clicks historyOf(const Impression& impression) {
    Clicks clicks(impression.history.size());
    for (std::size_t place = 0; place < clicks.size(); ++place) {
        clicks[place].article = impression.history[place];
        if (!impression.historyTimes.empty()) {
            clicks[place].time = impression.historyTimes[place];
        }
    }
    return clicks;
}

/// The `clicks` that `history` does not hold: at that time or up to `delay` later, or without times, at all.
Clicks lackedBy(const Clicks& history, std::span<const LoggedClick> clicks, Time::duration delay) {
    Clicks lacked;
    std::ranges::copy_if(clicks, std::back_inserter(lacked), [&](const LoggedClick& click) {
        if (history.empty() || !history.front().time) {
            return std::ranges::count(history, click.article, &LoggedClick::article) == 0;
        }
        const auto from = std::ranges::lower_bound(history, click.time, {}, &LoggedClick::time);
        const auto to = std::ranges::upper_bound(history, std::optional(*click.time + delay), {}, &LoggedClick::time);
        return std::ranges::count(from, std::max(from, to), click.article, &LoggedClick::article) == 0;
    });
    return lacked;
}

/// Puts the earlier of `clicks`, which are in order, into the impression's history. Returns whether that changed.
bool takeIn(Impression& impression, std::span<const LoggedClick> clicks, Time::duration delay,
            const ClickOrder& order) {
    clicks = {clicks.begin(), std::ranges::lower_bound(clicks, std::optional(impression.time), {}, &LoggedClick::time)};
    const Clicks held = historyOf(impression);
    const Clicks lacked = lackedBy(held, clicks.last(std::min(clicks.size(), builtHistory)), delay);
    if (lacked.empty()) {
        return false;
    }
    Clicks all;
    std::merge(held.begin(), held.end(), lacked.begin(), lacked.end(), std::back_inserter(all), order);
    const auto before = std::pair(std::exchange(impression.history, {}), std::exchange(impression.historyTimes, {}));
    giveHistory(impression, all);
    return before != std::pair(impression.history, impression.historyTimes);
}

} // namespace

void settleHistories(SpooledLog& log, std::optional<Histories> wanted, const Progress& progress) {
    if (log.format == LogFormat::Tables) {
        if (wanted) {
            throw UsageError("--histories is for MIND and EB-NeRD, which come with histories. Those of ordinary tables "
                             "are built from the log, unless a column gives them.");
        }
        return;
    }
    if (wanted.value_or(log.format == LogFormat::Mind ? Histories::Fixed : Histories::Growing) == Histories::Growing) {
        growHistories(log, nullptr, progress);
        log.dataset.notes.push_back("A history holds the published one and the reader's earlier clicks in the log, at "
                                    "most the latest " +
                                    std::to_string(builtHistory) + ".");
    } else if (log.format == LogFormat::Ebnerd) {
        log.dataset.notes.push_back("A history holds the latest " + std::to_string(builtHistory) +
                                    " clicks, at most, of that split's history.parquet, and none of the log's own.");
    }
}

void growHistories(SpooledLog& log, const Workspace* stored, const Progress& progress) {
    const ClickOrder order{log.dataset.articles};
    std::unordered_map<std::string, Clicks> byReader;
    const auto gather = [&](const Impression& impression, std::size_t /*place*/) {
        const auto [own, isNew] = byReader.try_emplace(impression.reader);
        if (isNew && stored != nullptr) {
            own->second = store::loggedClicks(*stored, impression.reader);
        }
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            const ArticleIndex article = impression.candidates[place];
            if (impression.clicked[place] != 0 && order.articles[article].missing) {
                log.unknownClicks.push_back({order.articles[article].id, impression.reader, impression.time, 0});
            } else if (impression.clicked[place] != 0) {
                own->second.push_back({article, impression.time});
            }
        }
    };
    for (const SpooledSplit& split : log.splits) {
        log.spool.forEach(split.impressions, gather, progress, "Gathering the clicks of " + split.name);
    }
    for (auto& [reader, clicks] : byReader) {
        order.sortDistinct(clicks);
        log.clicks.add(reader, clicks);
    }
    log.rewrite(
        [&](Impression& impression) { takeIn(impression, byReader.at(impression.reader), publishedDelay, order); },
        progress, "Bringing the histories up to date");
}

Clicks knownClicks(const Workspace& workspace, const DatasetSummary& dataset, const std::string& reader) {
    Clicks logged = store::loggedClicks(workspace, reader);
    const std::vector<ImpressionKey> keys = store::impressionsOf(workspace, reader);
    // Only a workspace whose histories grow has logged the clicks of all its impressions.
    Clicks shown;
    for (const ImpressionKey key : dataset.growingHistories ? std::span<const ImpressionKey>() : keys) {
        const StoredImpression impression = workspace.impression(key);
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            if (impression.clicked[place] != 0 && !workspace.article(impression.candidates[place])->missing) {
                shown.push_back({impression.candidates[place], impression.time});
            }
        }
    }
    const auto merged = [](Clicks held, const Clicks& more, Time::duration delay) {
        std::ranges::copy(lackedBy(held, more, delay), std::back_inserter(held));
        std::ranges::stable_sort(held, {}, &LoggedClick::time);
        return held;
    };
    const Clicks latest = keys.empty() ? Clicks() : historyOf(workspace.impression(keys.back()));
    const bool timed = latest.empty() || latest.front().time;
    return merged(timed ? merged(logged, latest, {}) : merged(latest, logged, {}), shown, publishedDelay);
}

ClickAddition addClicks(store::Amendment& amendment, const SpooledLog& added, bool growing, const Progress& progress) {
    const Workspace& workspace = amendment.workspace();
    const ClickOrder order{added.dataset.articles};
    const Time::duration delay = added.format == LogFormat::Tables ? Time::duration() : publishedDelay;
    store::ClickWriter writer(workspace.database());
    ClickAddition addition;
    const auto add = [&](const std::string& reader, std::span<const LoggedClick> clicks, bool addedLackThem) {
        progress.check();
        Clicks all = store::loggedClicks(workspace, reader);
        Clicks fresh = lackedBy(all, clicks, {});
        if (fresh.empty()) {
            return;
        }
        order.sortDistinct(fresh);
        all.insert(all.end(), fresh.begin(), fresh.end());
        order.sortDistinct(all);
        writer.write(reader, all);
        addition.clicks += std::ssize(fresh);
        for (const ImpressionKey key : store::impressionsAfter(workspace, reader, *fresh.front().time)) {
            if (growing && (amendment.wasStored(key) || addedLackThem)) {
                if (StoredImpression impression = workspace.impression(key); takeIn(impression, fresh, delay, order)) {
                    amendment.rewrite(impression);
                    addition.histories += amendment.wasStored(key) ? 1 : 0;
                }
            }
        }
    };
    added.clicks.forEachReader(
        [&](const std::string& reader, std::span<const LoggedClick> clicks) { add(reader, clicks, false); });
    store::addUnknownClicks(workspace.database(), added.unknownClicks);
    for (const auto& [reader, clicks] : store::takeClicksNowKnown(workspace.database())) {
        add(reader, clicks, true);
    }
    return addition;
}

} // namespace newsglass
