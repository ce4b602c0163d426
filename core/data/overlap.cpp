#include "core/data/overlap.h"

#include "datasets/same_moment.h"

namespace newsglass {
namespace {

/// The longest that a click may come after its showing.
constexpr auto reach = std::chrono::hours(1);
/// The furthest that a zone lies from UTC.
constexpr auto widestOffset = std::chrono::hours(14);

/// What the log itself says was offered: of sampled candidates, only the clicked ones. Ascending.
std::vector<ArticleIndex> offered(const Impression& impression, bool clicksOnly) {
    std::vector<ArticleIndex> articles;
    for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
        if (!clicksOnly || impression.clicked.empty() || impression.clicked[place] != 0) {
            articles.push_back(impression.candidates[place]);
        }
    }
    std::ranges::sort(articles);
    return articles;
}

/// Whether the two are the same impression, but read in different zones.
bool isShifted(const Impression& stored, const Impression& logged) {
    const auto shift = std::chrono::abs(stored.time - logged.time);
    const auto zones = std::chrono::round<std::chrono::duration<std::int64_t, std::ratio<1800>>>(shift);
    return zones.count() > 0 && std::chrono::abs(shift - zones) < std::chrono::seconds(1) && stored.id == logged.id &&
           !stored.sampled && stored.candidates.size() > 2 && offered(stored, false) == offered(logged, false) &&
           offered(stored, true) == offered(logged, true);
}

bool isWhollySame(const Impression& stored, const Impression& logged) {
    const bool sampled = stored.sampled || logged.sampled;
    return isSameMoment(stored.time, logged.time) && offered(stored, sampled) == offered(logged, sampled);
}

/// Whether one impression is a part of the other. An id that its log had already used is stored with a number after it.
bool isPartlySame(const Impression& stored, const Impression& logged) {
    const std::vector<ArticleIndex> ours = offered(stored, false);
    const std::vector<ArticleIndex> theirs = offered(logged, false);
    return std::chrono::abs(stored.time - logged.time) <= reach && !stored.sampled && !logged.sampled &&
           (stored.id == logged.id || stored.id.starts_with(logged.id + '#')) && ours.size() != theirs.size() &&
           (std::ranges::includes(ours, theirs) || std::ranges::includes(theirs, ours));
}

/// Gives `stored` the candidates and the clicks of both. Returns whether it lacked any.
bool complete(Impression& stored, const Impression& logged) {
    if (stored.sampled || logged.sampled || stored.clicked.empty() || logged.clicked.empty()) {
        return false;
    }
    const Impression before = stored;
    if (logged.candidates.size() > stored.candidates.size()) {
        stored.candidates = logged.candidates;
        stored.positions = logged.positions;
    }
    const std::vector<ArticleIndex> ours = offered(before, true);
    const std::vector<ArticleIndex> theirs = offered(logged, true);
    stored.clicked.clear();
    for (const ArticleIndex candidate : stored.candidates) {
        stored.clicked.push_back(
            std::ranges::binary_search(ours, candidate) || std::ranges::binary_search(theirs, candidate) ? 1 : 0);
    }
    return stored != before;
}

} // namespace

Overlap::Overlap(const Workspace& workspace, const DatasetSummary& dataset)
    : workspace_(workspace),
      last_(dataset.splits.empty() ? Time() : std::ranges::max(dataset.splits, {}, &SplitSummary::last).last),
      near_(workspace.database(),
            "SELECT key FROM impressions WHERE reader = ?1 AND time BETWEEN ?2 AND ?3 "
            "AND (abs(time - ?4) < 1000000 OR id = ?5 OR instr(id, ?5 || '#') = 1) ORDER BY id <> ?5, key") {}

bool Overlap::isStored(const Impression& impression) {
    if (impression.time > last_ + widestOffset + reach) {
        return false;
    }
    std::vector<ImpressionKey> keys;
    near_.with(impression.reader, Time(impression.time - widestOffset), Time(impression.time + widestOffset),
               impression.time, impression.id);
    while (near_.step()) {
        keys.push_back(near_.integer(0));
    }
    for (const ImpressionKey key : keys) {
        StoredImpression stored = workspace_.impression(key);
        if (isShifted(stored, impression)) {
            throw Error(
                "Impression " + impression.id + " is already stored, but " +
                std::to_string(
                    std::chrono::round<std::chrono::minutes>(std::chrono::abs(stored.time - impression.time)).count()) +
                " minutes apart from this log's. Give the zone of this log's times with --zone.");
        }
        if ((isWhollySame(stored, impression) || isPartlySame(stored, impression)) && matched_.insert(key).second) {
            if (complete(stored, impression)) {
                completed_.push_back(std::move(stored));
            }
            return true;
        }
    }
    return false;
}

} // namespace newsglass
