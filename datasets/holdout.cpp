#include "datasets/holdout.h"

#include "datasets/time_text.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace newsglass {

std::vector<std::size_t> latestOf(const Spool& spool, std::span<const Spool::Entry> impressions, std::size_t count) {
    if (count == 0) {
        return {};
    }
    std::vector<Time> times(impressions.size());
    std::ranges::transform(impressions, times.begin(), &Spool::Entry::time);
    const auto boundary = times.end() - static_cast<std::ptrdiff_t>(count);
    std::ranges::nth_element(times, boundary);

    std::vector<std::size_t> latest;
    std::vector<std::tuple<std::string, std::string, std::size_t>> onBoundary;
    for (std::size_t place = 0; place < impressions.size(); ++place) {
        if (impressions[place].time > *boundary) {
            latest.push_back(place);
        } else if (impressions[place].time == *boundary) {
            onBoundary.emplace_back("", "", place);
        }
    }
    std::vector<Spool::Entry> entries(onBoundary.size());
    std::ranges::transform(onBoundary, entries.begin(),
                           [&](const auto& each) { return impressions[std::get<2>(each)]; });
    spool.forEach(entries, [&](const Impression& impression, std::size_t i) {
        onBoundary[i] = {impression.reader, impression.id, std::get<2>(onBoundary[i])};
    });
    std::ranges::sort(onBoundary);
    for (const auto& [reader, id, place] : std::span(onBoundary).last(count - latest.size())) {
        latest.push_back(place);
    }
    std::ranges::sort(latest);
    return latest;
}

void holdOutDev(SpooledLog& log) {
    SpooledSplit& train = log.splits.front();
    train.name = trainSplit;
    if (train.impressions.size() < 2) {
        log.dataset.notes.emplace_back("The only split has a single impression, so there is no dev split.");
        return;
    }
    auto all = std::exchange(train.impressions, {});
    const std::size_t devCount = std::max<std::size_t>(1, all.size() / 5);

    const std::vector<std::size_t> latest = latestOf(log.spool, all, devCount);
    SpooledSplit dev{.name = std::string(devSplit)};
    for (std::size_t row = 0; row < all.size(); ++row) {
        (std::ranges::binary_search(latest, row) ? dev : train).impressions.push_back(all[row]);
    }
    const Time firstOfDev = std::ranges::min(dev.impressions, {}, &Spool::Entry::time).time;
    log.splits.push_back(std::move(dev));
    log.dataset.notes.push_back("There is only one split, so its last 20% by time (" + std::to_string(devCount) +
                                " of " + std::to_string(all.size()) + " impressions, from " +
                                Zone(log.dataset.zone).text(firstOfDev) + ") became dev.");
}

} // namespace newsglass
