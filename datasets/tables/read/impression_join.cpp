#include "datasets/plain_text.h"
#include "datasets/tables/read/event_rows.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using namespace std::chrono_literals;

/// A row that has its impression's reader and time, or one that lacks either.
struct Joined {
    std::string reader;
    EventRow row;
    Time time; ///< Settled, if it has one.
};

/// The opening that a row belongs to, of those with its id, which are in order of time. Null if there is none.
const Joined* openingOf(const Joined& orphan, const Layout& table, std::span<const Joined> openings) {
    if (table.has(ColumnRole::Time)) {
        const auto later = std::ranges::upper_bound(openings, orphan.time, {}, &Joined::time);
        const auto nearest = later == openings.begin() ? later : later - 1;
        return nearest != openings.end() && std::chrono::abs(orphan.time - nearest->time) < 23h ? &*nearest : nullptr;
    }
    const Joined* found = nullptr;
    for (const Joined& opening : openings) {
        if (table.has(ColumnRole::Reader) && opening.reader != orphan.reader) {
            continue;
        }
        if (found != nullptr && (found->reader != opening.reader || opening.time - found->time > 12h)) {
            throw OpenQuestion(OpenQuestion::Topic::Columns,
                               "The id " + excerpt(orphan.row.impression) + " stands for several impressions, and " +
                                   table.path() + " has no time to tell which is meant.",
                               "Name its time with --map time=COLUMN, or import the files of one day at a time.");
        }
        found = found != nullptr ? found : &opening;
    }
    return found;
}

} // namespace

void EventRows::storeForJoin(const std::string& reader, bool needsJoin) {
    m_packed.clear();
    Pack{m_packed}(
        needsJoin, reader,
        needsJoin ? m_row
                  : EventRow{m_row.time, m_row.daysLaterIfMonthFirst, m_row.zoned, m_row.impression, 0, m_row.split});
    if (needsJoin || std::exchange(m_lastOpening, m_packed) != m_packed) {
        m_byImpression->add({stableHash(m_row.impression), m_row.impression, m_packed});
    }
}

void EventRows::joinByImpression() {
    std::string id;
    std::vector<Joined> openings;
    std::vector<Joined> orphans;
    const auto join = [&] {
        std::ranges::sort(openings, {}, [](const Joined& one) { return std::tie(one.time, one.reader); });
        for (Joined& orphan : orphans) {
            Label& label = labels[orphan.row.label];
            const Layout& table = labels.tableOf(label);
            const Joined* opening = openingOf(orphan, table, openings);
            if (opening == nullptr || opening->reader.empty()) {
                leaveOut(table, opening == nullptr ? LeftOut::UnknownImpression : LeftOut::NoReader);
                --label.rows;
                continue;
            }
            EventRow& row = orphan.row;
            row.split = opening->row.split;
            if (!table.has(ColumnRole::Time)) {
                std::tie(row.time, row.daysLaterIfMonthFirst, row.zoned) =
                    std::tie(opening->row.time, opening->row.daysLaterIfMonthFirst, opening->row.zoned);
            }
            store(opening->reader, row);
        }
        openings.clear();
        orphans.clear();
    };
    const auto take = [&](const DiskSort::Record& record) {
        if (record.key != id) {
            join();
            id = record.key;
        }
        bool needsJoin = false;
        Joined one;
        Unpack{std::to_address(record.content.begin())}(needsJoin, one.reader, one.row);
        one.time = timeOf(one.row);
        (needsJoin ? orphans : openings).push_back(std::move(one));
    };
    m_byImpression->forEach(take, m_draft.progress, "Joining the tables");
    join();
    m_byImpression.reset();
}

} // namespace newsglass::tables
