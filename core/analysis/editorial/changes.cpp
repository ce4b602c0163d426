#include "core/analysis/editorial/changes.h"

#include "core/values/checksum.h"
#include "datasets/joined.h"

#include <bit>
#include <regex>
#include <valarray>

namespace newsglass::overview {
namespace {

/// A list's measures: each category's share of the top, whether that has a click, and whether there was any click.
using Measures = std::valarray<double>;
using Group = std::pair<std::int32_t, std::int32_t>;

Measures measuresOf(const LogTable& log, std::int32_t row, std::span<const int> ranks, int top) {
    const std::size_t hit = log.categories.size();
    Measures measures(hit + 2);
    const auto places = static_cast<double>(std::min<std::size_t>(top, ranks.size()));
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        const bool listed = ranks[place] <= top;
        measures[log.categoryOf[log.candidatesOf(row)[place]]] += listed ? 1 / places : 0;
        if (log.clicked[log.offsets[row] + place] != 0) {
            measures[hit] = listed ? 1 : measures[hit];
            measures[hit + 1] = 1;
        }
    }
    return measures;
}

/// One period's lists under one model.
class PeriodLists {
public:
    PeriodLists(const Inquiry& inquiry, const SplitRanks& ranks, const Rows& rows, const Rows& otherRows, int top)
        : all_(inquiry.log.categories.size() + 2), swapEffect_(all_.size()), count_(static_cast<double>(rows.size())) {
        const LogTable& log = inquiry.log;
        const Facet& interest = log.facet("interest");
        const Facet& history = log.facet("history");
        for (const std::int32_t row : rows) {
            auto& [count, sum] =
                groups_.try_emplace({interest.valueOf[row], history.valueOf[row]}, 0, all_.size()).first->second;
            const Measures measures = measuresOf(log, row, ranks.of(row), top);
            ++count;
            sum += measures;
            all_ += measures;
        }
        if (rows != otherRows && inquiry.canRerun()) {
            swapHistories(inquiry, ranks, rows, otherRows, top);
        }
    }

    /// The mean measures, were the readers mixed as in `readers`.
    Measures mean(const PeriodLists& readers, bool swapped) const {
        Measures mean = swapped ? swapEffect_ : Measures(all_.size());
        for (const auto& [group, theirs] : readers.groups_) {
            const auto own = groups_.find(group);
            mean += theirs.first / readers.count_ *
                    (own == groups_.end() ? Measures(all_ / count_) : Measures(own->second.second / own->second.first));
        }
        return mean;
    }

private:
    void swapHistories(const Inquiry& inquiry, const SplitRanks& ranks, const Rows& rows, const Rows& otherRows,
                       int top) {
        const LogTable& log = inquiry.log;
        std::map<std::int32_t, std::int32_t> rowThen;
        for (const std::int32_t row : otherRows) {
            rowThen.emplace(log.readerOf[row], row);
        }
        Rows returning;
        std::ranges::copy_if(rows, std::back_inserter(returning), [&](std::int32_t row) {
            return rowThen.contains(log.readerOf[row]) && !std::ranges::binary_search(otherRows, row);
        });
        if (returning.empty()) {
            return;
        }
        // For each row of the sample: its number, and then its candidates' ranks.
        const auto work = [&] {
            const Rows sample = sampleRows(returning, inquiry.affordable(400, 1));
            std::vector<Case> cases;
            for (const std::int32_t row : sample) {
                cases.push_back(caseOf(inquiry, row));
                cases.back().history = caseOf(inquiry, rowThen.at(log.readerOf[row])).history;
            }
            std::vector<int> flat;
            for (auto row = sample.begin(); const std::vector<int>& each : inquiry.rank(cases, "Swapping histories")) {
                flat.push_back(*row++);
                flat.insert(flat.end(), each.begin(), each.end());
            }
            return flat;
        };
        const auto flat =
            inquiry.stored<int>("histories/" + std::to_string(checksum(otherRows, checksum(returning))), work);
        double sampled = 0;
        for (std::span left(flat); !left.empty(); ++sampled) {
            const std::int32_t row = left.front();
            const std::span<const int> logged = ranks.of(row);
            swapEffect_ +=
                measuresOf(log, row, left.subspan(1, logged.size()), top) - measuresOf(log, row, logged, top);
            left = left.subspan(1 + logged.size());
        }
        swapEffect_ *= static_cast<double>(returning.size()) / sampled / count_;
    }

    std::map<Group, std::pair<double, Measures>> groups_; ///< Each group's number of lists, and their sums.
    Measures all_;
    Measures swapEffect_;
    double count_;
};

constexpr std::size_t players = differenceKeys.size();

/// The shift in a value that is known for each set of the differences, as bits.
Shift shiftOf(const std::function<double(unsigned)>& valueAt) {
    constexpr std::array<double, players> weightBySize{1.0 / 4, 1.0 / 12, 1.0 / 12, 1.0 / 4};
    constexpr unsigned all = (1U << players) - 1;
    Shift shift{valueAt(0), valueAt(all)};
    for (std::size_t player = 0; player < players; ++player) {
        for (unsigned others = 0; others < all; ++others) {
            if (const unsigned with = others | 1U << player; with != others) {
                shift.parts.at(player) += weightBySize.at(std::popcount(others)) * (valueAt(with) - valueAt(others));
            }
        }
    }
    return shift;
}

/// Sets the margins, from each reader's part in the two means. For two runs on the same lists that is a paired
/// interval.
void addMargins(Changes& changes, const LogTable& log, const std::array<SplitRanks, 2>& ranks,
                const std::array<Rows, 2>& rows, int top) {
    const std::size_t hit = log.categories.size();
    std::map<std::int32_t, Measures> byReader;
    for (std::size_t side = 0; side < 2; ++side) {
        const auto end = side == 0 ? &Shift::from : &Shift::to;
        const auto clicked = std::ranges::count_if(rows.at(side), [&](std::int32_t row) {
            return measuresOf(log, row, ranks.at(side).of(row), top)[hit + 1] > 0;
        });
        for (const std::int32_t row : rows.at(side)) {
            Measures off = measuresOf(log, row, ranks.at(side).of(row), top);
            for (std::size_t category = 0; category < hit; ++category) {
                off[category] =
                    (off[category] - changes.exposure[category].*end) / static_cast<double>(rows.at(side).size());
            }
            off[hit] =
                changes.hit && off[hit + 1] > 0 ? (off[hit] - *changes.hit.*end) / static_cast<double>(clicked) : 0;
            byReader.try_emplace(log.readerOf[row], off.size()).first->second += off * (side == 0 ? -1.0 : 1.0);
        }
    }
    Measures variance(hit + 2);
    for (const auto& [reader, off] : byReader) {
        variance += off * off;
    }
    const double factor = studentT(std::max<std::int64_t>(std::ssize(byReader) - 1, 1));
    for (std::size_t category = 0; category < hit; ++category) {
        changes.exposure[category].margin = factor * std::sqrt(variance[category]);
    }
    if (changes.hit) {
        changes.hit->margin = factor * std::sqrt(variance[hit]);
    }
}

std::int64_t readersOfBoth(const LogTable& log, const std::array<Rows, 2>& rows) {
    std::vector<unsigned> sides(log.readers);
    for (unsigned side = 0; side < 2; ++side) {
        for (const std::int32_t row : rows.at(side)) {
            sides[log.readerOf[row]] |= 1U << side;
        }
    }
    return std::ranges::count(sides, 3U);
}

} // namespace

std::optional<Period> Period::parse(std::string_view text) {
    static const std::regex form(R"((\d{4}-\d\d-\d\d)(\.\.(\d{4}-\d\d-\d\d))?)");
    std::match_results<std::string_view::const_iterator> found;
    if (!std::regex_match(text.begin(), text.end(), found, form)) {
        return {};
    }
    return Period{found[1], found[found[3].matched ? 3 : 1]};
}

Rows Period::rowsIn(const LogTable& log, const Slice& slice) const {
    const Facet& day = log.facet("day");
    Slice days;
    for (const std::string& value : day.values) {
        if (first <= value && value <= last) {
            days.push_back({day.key, value});
        }
    }
    for (const std::string& end : {first, last}) {
        if (!end.empty() && std::ranges::count(day.values, end) == 0) {
            throw UsageError(log.split + " has too few readers on " + end + ", or none. Its days are " +
                             joined(day.values, ", ") + ".");
        }
    }
    Rows rows = log.rowsOf(narrowed(slice, days));
    if (rows.empty() || last < first) {
        throw UsageError("Fewer than " + std::to_string(fewestSliceReaders) + " readers are in " + text() +
                         ". The days of " + log.split + " are " + joined(day.values, ", ") + ".");
    }
    return rows;
}

Difference Shift::leader() const {
    const auto* found = std::ranges::max_element(parts, {}, [this](double part) { return total() < 0 ? -part : part; });
    return static_cast<Difference>(found - parts.begin());
}

std::int32_t Changes::mostMoved() const {
    const auto found =
        std::ranges::max_element(exposure, {}, [](const Shift& shift) { return std::abs(shift.total()); });
    return static_cast<std::int32_t>(found - exposure.begin());
}

Changes changesOf(const Inquiry& inquiry, const Situation& from, const Situation& to, int top) {
    const LogTable& log = inquiry.log;
    std::array models{inquiry, inquiry};
    models[0].subject = from.subject;
    models[1].subject = to.subject;
    const std::array ranks{splitRanksOf(models[0]), splitRanksOf(models[1])};
    const std::array rows{ranks[0].among(ranks[1].among(from.rows)), ranks[0].among(ranks[1].among(to.rows))};
    if (rows[0].empty() || rows[1].empty()) {
        throw Error("One of the two sides has no impression that both recommenders rank.");
    }
    std::vector<PeriodLists> lists; // By model, and then by period.
    lists.reserve(4);
    for (std::size_t each = 0; each < 4; ++each) {
        lists.emplace_back(models.at(each / 2), ranks.at(each / 2), rows.at(each % 2), rows.at(1 - each % 2), top);
    }
    std::vector<Measures> means;
    for (unsigned set = 0; set < 1U << players; ++set) {
        const auto sideOf = [set](Difference difference) -> std::size_t {
            return set >> static_cast<unsigned>(difference) & 1U;
        };
        const std::size_t offer = sideOf(Difference::Articles);
        means.push_back(lists[2 * sideOf(Difference::Model) + offer].mean(lists[sideOf(Difference::Readers)],
                                                                          sideOf(Difference::Histories) != offer));
    }
    Changes changes{.returning = readersOfBoth(log, rows)};
    const std::size_t hit = log.categories.size();
    for (std::size_t category = 0; category < hit; ++category) {
        changes.exposure.push_back(shiftOf([&](unsigned set) { return means[set][category]; }));
    }
    if (std::ranges::all_of(means, [&](const Measures& mean) { return mean[hit + 1] > 0; })) {
        changes.hit = shiftOf([&](unsigned set) { return means[set][hit] / means[set][hit + 1]; });
    }
    addMargins(changes, log, ranks, rows, top);
    return changes;
}

} // namespace newsglass::overview
