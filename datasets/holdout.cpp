#include "datasets/holdout.h"

#include "datasets/time_text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace newsglass {

void holdOutDev(SpooledLog& log) {
    SpooledSplit& train = log.splits.front();
    train.name = trainSplit;
    if (train.impressions.size() < 2) {
        log.dataset.notes.emplace_back("The only split has a single impression, so there is no dev split.");
        return;
    }
    auto all = std::exchange(train.impressions, {});
    const std::size_t devCount = std::max<std::size_t>(1, all.size() / 5);

    const auto timeAndRow = [&](std::size_t row) { return std::pair(all[row].time, row); };
    std::vector<std::size_t> rows(all.size());
    std::iota(rows.begin(), rows.end(), 0);
    const auto boundary = rows.end() - static_cast<std::ptrdiff_t>(devCount);
    std::ranges::nth_element(rows, boundary, {}, timeAndRow);
    const auto firstOfDev = timeAndRow(*boundary);

    SpooledSplit dev{.name = std::string(devSplit)};
    for (std::size_t row = 0; row < all.size(); ++row) {
        SpooledSplit& split = timeAndRow(row) < firstOfDev ? train : dev;
        split.impressions.push_back(all[row]);
    }
    log.splits.push_back(std::move(dev));
    log.dataset.notes.push_back("There is only one split, so its last 20% by time (" + std::to_string(devCount) +
                                " of " + std::to_string(all.size()) + " impressions, from " +
                                isoTime(firstOfDev.first) + ") became dev.");
}

} // namespace newsglass
