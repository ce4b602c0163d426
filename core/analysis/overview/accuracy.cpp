#include "core/analysis/overview/accuracy.h"

#include "core/values/random.h"

#include <algorithm>

namespace newsglass::overview {
namespace {

constexpr std::size_t resamples = 1000;
/// The most groups to resample; more readers are dealt into so many at random. A reader's impressions still stay
/// together, and the cost no longer grows with the audience.
constexpr std::size_t mostGroups = 500;

using Values = std::array<double, allMetrics.size()>;
using Resampled = std::array<float, resamples>;

struct Sums {
    double impressions = 0;
    Values values{};

    void add(double count, const Values& more) {
        impressions += count;
        for (std::size_t metric = 0; metric < more.size(); ++metric) {
            values[metric] += more[metric];
        }
    }
};

/// How often each resample draws each group.
std::vector<Resampled> drawGroups(std::size_t groups) {
    std::vector<Resampled> draws(groups);
    Random random(1);
    for (std::size_t resample = 0; resample < resamples; ++resample) {
        for (std::size_t draw = 0; draw < groups; ++draw) {
            ++draws[((random.next() >> 32) * groups) >> 32][resample];
        }
    }
    return draws;
}

void addScaled(Resampled& total, const Resampled& draws, double value) {
    const auto factor = static_cast<float>(value);
#pragma clang loop vectorize(enable) interleave_count(2)
    for (std::size_t resample = 0; resample < resamples; ++resample) {
        total[resample] += factor * draws[resample];
    }
}

/// The means with their bootstrap intervals. `least` is the lowest value that there can be.
Accuracy resample(const std::vector<Sums>& groups, std::int64_t readers, double least) {
    Sums all;
    for (const Sums& group : groups) {
        all.add(group.impressions, group.values);
    }
    Accuracy accuracy{static_cast<std::int64_t>(all.impressions), readers};
    for (std::size_t metric = 0; readers > 0 && metric < allMetrics.size(); ++metric) {
        // One reader says nothing of the spread.
        accuracy.metrics[metric] = {all.values[metric] / all.impressions, least, 1};
    }
    if (readers < 2) {
        return accuracy;
    }

    static const std::vector<Resampled> drawsOfMost = drawGroups(mostGroups);
    const std::vector<Resampled> drawsOfFew = drawGroups(groups.size() == mostGroups ? 0 : groups.size());
    const std::vector<Resampled>& draws = drawsOfFew.empty() ? drawsOfMost : drawsOfFew;
    Resampled counts{};
    std::array<Resampled, allMetrics.size()> shifts{}; // From the mean, so that single precision will do.
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const auto& [impressions, values] = groups[group];
        addScaled(counts, draws[group], impressions);
        for (std::size_t metric = 0; metric < shifts.size(); ++metric) {
            addScaled(shifts[metric], draws[group], values[metric] - impressions * accuracy.metrics[metric].mean);
        }
    }
    const double widening = smallSampleWidening(std::ssize(groups));
    for (std::size_t metric = 0; metric < shifts.size(); ++metric) {
        Resampled& shift = shifts[metric];
        std::ranges::transform(shift, counts, shift.begin(), std::divides());
        Estimate& estimate = accuracy.metrics[metric];
        const auto tail = shift.begin() + resamples / 40;
        std::ranges::nth_element(shift, tail);
        estimate.low = std::max(estimate.mean + *tail * widening, least);
        std::ranges::nth_element(shift, tail, std::greater());
        estimate.high = std::min(estimate.mean + *tail * widening, 1.0);
    }
    return accuracy;
}

/// Adds the team's mean, times `sign`. False if any of it does not measure this impression.
bool addMean(Values& values, const Team& team, std::int32_t row, double sign) {
    const double weight = sign / static_cast<double>(std::max<std::size_t>(team.size(), 1));
    for (const SplitResults* member : team) {
        const ImpressionResult& outcome = member->outcomes[row];
        if (outcome.measured == 0) {
            return false;
        }
        for (std::size_t metric = 0; metric < values.size(); ++metric) {
            values[metric] += weight * outcome.metrics.*allMetrics[metric].member;
        }
    }
    return true;
}

void addSlice(std::vector<SliceAccuracy>& slices, SliceAccuracy slice, const LogTable& log, const Rows& rows,
              const Team& team, const Team& rival) {
    slice.own = accuracyOf(log, rows, team);
    if (slice.own.impressions > 0) {
        slice.lead = rival.empty() ? Accuracy() : leadOf(log, rows, team, rival);
        slices.push_back(std::move(slice));
    }
}

} // namespace

Accuracy accuracyOf(const LogTable& log, const Rows& rows, const Team& team) {
    return leadOf(log, rows, team, {});
}

std::optional<double> contentAucOf(const Rows& rows, const Team& team) {
    double sum = 0;
    double measured = 0;
    for (const SplitResults* member : team) {
        for (const std::int32_t row : rows) {
            sum += member->outcomes[row].contentAuc;
            measured += member->outcomes[row].measured;
        }
    }
    return measured > 0 ? std::optional(sum / measured) : std::nullopt;
}

Accuracy leadOf(const LogTable& log, const Rows& rows, const Team& team, const Team& other) {
    // The first readers get a group each, so that none is empty and a small audience is resampled exactly.
    std::vector<std::int16_t> groupOf(log.readers, -1);
    std::vector<Sums> groups(mostGroups);
    std::int64_t readers = 0;
    Random random(2);
    for (std::size_t place = 0; place < rows.size(); ++place) {
        // A slice's rows lie too far apart for the processor to guess the next.
        const std::int32_t ahead = rows[std::min(place + 16, rows.size() - 1)];
        for (const Team* side : {&team, &other}) {
            for (const SplitResults* member : *side) {
                __builtin_prefetch(&member->outcomes[ahead].metrics);
                __builtin_prefetch(&member->outcomes[ahead].measured);
            }
        }
        const std::int32_t row = rows[place];
        Values values{};
        if (!addMean(values, team, row, 1) || !addMean(values, other, row, -1)) {
            continue;
        }
        std::int16_t& group = groupOf[log.readerOf[row]];
        if (group < 0) {
            group = static_cast<std::int16_t>(std::cmp_less(readers, mostGroups) ? readers : random.below(mostGroups));
            ++readers;
        }
        groups[group].add(1, values);
    }
    groups.resize(std::min<std::size_t>(readers, mostGroups));
    return resample(groups, readers, other.empty() ? 0 : -1);
}

std::vector<SliceAccuracy> accuracyBy(const LogTable& log, const Slice& within, const Facet& facet, const Team& team,
                                      const Team& rival) {
    std::vector<SliceAccuracy> slices;
    for (std::size_t value = 0; const Rows& part : log.divide(within, log.rowsOf(within), facet)) {
        const std::string& name = facet.values[value++];
        addSlice(slices, {log.nameOf({facet.key, name}), {{facet.key, name}}}, log, part, team, rival);
    }
    return slices;
}

std::vector<SliceAccuracy> accuracyBy(const LogTable& log, const Slice& within, std::vector<SavedFilter> filters,
                                      const Team& team, const Team& rival) {
    std::vector<SliceAccuracy> slices;
    for (const auto& [name, slice] : log.nameable(std::move(filters))) {
        addSlice(slices, {name, slice}, log, log.rowsOf(narrowed(within, slice)), team, rival);
    }
    return slices;
}

std::vector<SliceAccuracy> weakest(std::vector<SliceAccuracy> slices, const Accuracy& whole, std::size_t metric) {
    std::erase_if(slices, [&](const SliceAccuracy& slice) {
        return std::cmp_less(slice.own.readers, fewestSliceReaders) ||
               slice.own.metrics[metric].mean >= whole.metrics[metric].mean;
    });
    std::ranges::stable_sort(slices, {}, [&](const SliceAccuracy& slice) { return slice.own.metrics[metric].high; });
    const auto repeats = std::ranges::unique(slices, {}, [&](const SliceAccuracy& slice) {
        return std::pair(slice.own.impressions, slice.own.metrics[metric].mean);
    });
    slices.resize(std::min<std::size_t>(slices.size() - repeats.size(), 3));
    std::ranges::stable_sort(slices, {}, [&](const SliceAccuracy& slice) { return slice.own.metrics[metric].mean; });
    return slices;
}

Picks worstFirst(const Rows& rows, const SplitResults& results, std::size_t metric, const SplitResults* rival) {
    const Team own{&results};
    const Team other = rival ? Team{rival} : Team();
    Picks picks;
    for (const std::int32_t row : rows) {
        if (Values values{}; addMean(values, own, row, 1) && addMean(values, other, row, -1)) {
            picks.push_back({row, results.outcomes[row].click, values.at(metric)});
        }
    }
    std::ranges::stable_sort(
        picks, {}, [&](const Pick& pick) { return std::pair(pick.value, -results.outcomes[pick.row].clickRank); });
    return picks;
}

} // namespace newsglass::overview
