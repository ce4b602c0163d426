#include "datasets/tables/event_rows.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/split_folders.h"

#include <algorithm>
#include <utility>

namespace newsglass::tables {
namespace {

std::optional<bool> flagIn(const Table& table, int column) {
    const std::string word = asciiLower(table.cell(column).text);
    // A flag that has been through floating point, with either decimal mark: 1.0, 1,0 or 1e+00.
    std::string digits = word;
    std::ranges::replace(digits, ',', '.');
    if (const auto number = numberIn<double>(digits); number == 0 || number == 1) {
        return number == 1;
    }
    const auto isAmong = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, word) != words.end();
    };
    if (isAmong({"true", "t", "yes", "y", "x", "click", "clicked"})) {
        return true;
    }
    if (isAmong({"false", "f", "no", "n", "impression", "shown", "view"})) {
        return false;
    }
    if (!word.empty()) {
        table.fail(excerpt(word) + " in the column " + excerpt(table.columns()[column]) +
                   " does not say whether the article was clicked, as 1 or 0, true or false, or yes or no would; name "
                   "another column with --map clicked=COLUMN, or none with --map clicked=");
    }
    return std::nullopt;
}

std::int32_t positionIn(const Table& table, int column) {
    const std::string text = table.id(column);
    const std::int32_t position = numberIn<std::int32_t>(text).value_or(-1);
    if (!text.empty() && position < 0) {
        table.fail("the position " + excerpt(text) +
                   " is not a whole number; to do without that column, add --map position=");
    }
    return position;
}

std::string requiredId(const Table& table, const Columns& columns, ColumnRole role) {
    std::string id = table.id(columns[role]);
    if (id.empty()) {
        table.fail("the " + std::string(roleName(role)) + " is empty");
    }
    return id;
}

} // namespace

void EventRows::read(Table& table, const std::string& split, bool holdsArticles) {
    const Columns columns(table.columns(), m_draft.options.columns);
    std::vector<bool> used(table.columns().size());
    for (int index = 0; index < roleCount; ++index) {
        if (const auto role = static_cast<ColumnRole>(index); columns.has(role) && (holdsArticles || isOfLog(role))) {
            used[columns[role]] = true;
        }
    }
    std::vector<std::pair<int, std::size_t>> extras;
    for (int column = 0; column < std::ssize(used); ++column) {
        if (const std::string& name = table.columns()[column]; !used[column] && !name.empty()) {
            extras.emplace_back(column, std::ranges::find(m_extras, name, &Extra::name) - m_extras.begin());
            if (extras.back().second == m_extras.size()) {
                m_extras.push_back({name});
            }
        }
    }

    while (table.next()) {
        if (++m_rows > maxRows) {
            table.fail("the log has more rows than the limit of " + std::to_string(maxRows));
        }
        const Stamp stamp = stampIn(table, columns);
        Moment& moment = momentOf(table, columns, split, stamp);
        if (moment.rows.size() == maxCandidates) {
            table.fail("the impression has more candidates than the limit of " + std::to_string(maxCandidates));
        }
        moment.rows.push_back({.article = requiredId(table, columns, ColumnRole::Article),
                               .stamp = stamp,
                               .clicked = flagIn(table, columns[ColumnRole::Clicked]),
                               .position = positionIn(table, columns[ColumnRole::Position])});
        Impression& impression = moment.impression;
        if (impression.interests.empty()) {
            impression.interests = table.cell(columns[ColumnRole::Interests]).list(";|,");
        }
        if (columns.has(ColumnRole::History) && impression.history.empty() &&
            (!std::exchange(moment.givesHistory, true) || !table.cell(columns[ColumnRole::History]).text.empty())) {
            const std::vector<std::string> ids = table.cell(columns[ColumnRole::History]).list(";|, ");
            if (ids.size() > maxHistory) {
                table.fail("the history has more clicks than the limit of " + std::to_string(maxHistory));
            }
            for (const std::string& id : ids) {
                if (const auto article = m_draft.articles.resolveClick(table.idIn(id))) {
                    impression.history.push_back(*article);
                }
            }
        }
        for (const auto& [column, extra] : extras) {
            keepExtra(moment, extra, table.cell(column).text);
        }
    }
}

Stamp EventRows::stampIn(const Table& table, const Columns& columns) {
    const std::string time = table.cell(columns[ColumnRole::Time]).text;
    const bool clockOnly = columns.has(ColumnRole::Date) && time.find(':') <= 2;
    return m_times.read(clockOnly ? table.cell(columns[ColumnRole::Date]).text + " " + time : time, table);
}

Moment& EventRows::momentOf(const Table& table, const Columns& columns, const std::string& split, const Stamp& stamp) {
    const std::string named = table.cell(columns[ColumnRole::Split]).text;
    Moment moment{
        {.id = table.id(columns[ColumnRole::Impression]), .reader = requiredId(table, columns, ColumnRole::Reader)},
        named.empty() ? split : usualSplit(named).value_or(named)};
    const Impression& own = moment.impression;
    const Time time = stamp.dayFirst ? *stamp.dayFirst : *stamp.monthFirst;
    const std::string key =
        moment.split + '\0' + own.id +
        (own.id.empty() ? '\0' + own.reader + '\0' + std::to_string(time.time_since_epoch().count()) : "");
    const auto [place, isNew] = m_places.try_emplace(key, m_moments.size());
    if (isNew) {
        return m_moments.emplace_back(std::move(moment));
    }
    Moment& found = m_moments[place->second];
    if (found.impression.reader != own.reader) {
        table.fail("the impression " + excerpt(own.id) + " was shown to " + excerpt(found.impression.reader) +
                   " in an earlier row, but to " + excerpt(own.reader) +
                   " here; to tell impressions by reader and time instead, add --map impression=");
    }
    return found;
}

void EventRows::keepExtra(Moment& moment, std::size_t extra, std::string value) {
    std::vector<std::string>& kept = moment.impression.extras;
    kept.resize(m_extras.size());
    if (kept[extra].empty()) {
        kept[extra] = std::move(value);
    } else if (!value.empty()) {
        ++m_extras[extra].repeats;
        m_extras[extra].differences += value == kept[extra] ? 0 : 1;
    }
}

std::deque<Moment> EventRows::finish() && {
    std::vector<std::string> dropped;
    for (const Extra& extra : m_extras) {
        (extra.varies() ? dropped : m_draft.dataset.extraColumns).push_back(extra.name);
    }
    for (Moment& moment : m_moments) {
        for (Moment::Row& row : moment.rows) {
            row.time = m_times.resolve(row.stamp);
        }
        moment.impression.time = std::ranges::min_element(moment.rows, {}, &Moment::Row::time)->time;
        std::vector<std::string> all = std::exchange(moment.impression.extras, {});
        all.resize(m_extras.size());
        for (std::size_t extra = 0; extra < all.size(); ++extra) {
            if (!m_extras[extra].varies()) {
                moment.impression.extras.push_back(std::move(all[extra]));
            }
        }
    }
    if (!dropped.empty()) {
        m_draft.note("These columns differ within an impression, so they were not kept: " + joined(dropped, ", ") +
                     ".");
    }
    if (auto note = m_times.zoneNote()) {
        m_draft.note(std::move(*note));
    }
    return std::move(m_moments);
}

} // namespace newsglass::tables
