#include "datasets/demo/schedule.h"

#include <algorithm>
#include <cmath>

namespace newsglass::demo {

std::vector<Arrival> schedule(const Settings& settings, Random& random) {
    using namespace std::chrono_literals;
    const auto newcomersAmong = [&](int impressions) { return int(std::lround(impressions * settings.coldShare)); };
    const int trainNewcomers = newcomersAmong(settings.trainImpressions);
    const int devNewcomers = newcomersAmong(settings.devImpressions);
    const int regulars = settings.readers - trainNewcomers - devNewcomers;

    std::vector<Arrival> arrivals;
    std::vector<std::int64_t> activity(settings.readers);
    std::vector<Time> joined(settings.readers, settings.start);
    for (int reader = 0; reader < settings.readers; ++reader) {
        const bool joinsInDev = reader >= regulars + trainNewcomers;
        const Time first = joinsInDev ? random.daytime(settings.devStart, settings.end)
                                      : random.daytime(settings.trainStart, settings.devStart);
        arrivals.push_back({first, reader});
        if (reader >= regulars) {
            joined[reader] = first;
            activity[reader] = settings.visits.low / 3;
            continue;
        }
        const int visits = random.within(random.chance(settings.heavyReaders) ? settings.heavyVisits : settings.visits);
        activity[reader] = std::min(visits, settings.visits.high);
        // Visits begin once there is something to choose from, and the first makes sure that no regular is cold.
        const Time opening = settings.start + std::chrono::days(3);
        for (int visit = 0; visit < visits; ++visit) {
            const Time time = random.daytime(opening, visit == 0 ? settings.trainStart : settings.end);
            arrivals.push_back({time, reader, Arrival::Kind::DirectVisit});
        }
    }

    const auto addReturns = [&](int count, Time from, Time to) {
        while (count > 0) {
            const Arrival arrival{random.daytime(from, to), *random.weighted(activity)};
            if (arrival.time > joined[arrival.reader]) {
                arrivals.push_back(arrival);
                --count;
            }
        }
    };
    addReturns(settings.trainImpressions - regulars - trainNewcomers, settings.trainStart, settings.devStart);
    addReturns(settings.devImpressions - devNewcomers, settings.devStart, settings.end);

    // Distinct times keep every click of a history strictly before its impression.
    std::ranges::sort(arrivals, {},
                      [](const Arrival& arrival) { return std::tuple(arrival.time, arrival.reader, arrival.kind); });
    for (std::size_t i = 1; i < arrivals.size(); ++i) {
        arrivals[i].time = std::max(arrivals[i].time, arrivals[i - 1].time + 1s);
    }
    return arrivals;
}

} // namespace newsglass::demo
