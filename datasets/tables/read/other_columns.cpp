#include "datasets/tables/read/other_columns.h"

#include "datasets/files/file_names.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

constexpr std::size_t maxValues = 10'000;
constexpr std::size_t longestValue = 500;

/// Whether a column repeats the time, an article's field or an id, and so is nothing to slice by.
bool isRedundant(const Layout& table, int column) {
    const std::string& name = table.names[column];
    const auto isNamedFor = [&](ColumnRole role) { return !columnsNamedFor(role, {&name, 1}).empty(); };
    const auto isPartition = [&](const Partition& partition) { return partition.column == name; };
    return name.empty() || isNamedFor(ColumnRole::Time) || isNamedFor(ColumnRole::Article) ||
           isAmong(normalised(name), "date eventdate dt ds hourmin eventid") ||
           (isAmong(normalised(name), "year month day hour") &&
            std::ranges::any_of(partitionsOf(table.files.front().name), isPartition));
}

bool hasRole(const Layout& table, int column) {
    return std::ranges::any_of(table.columns.rolesOf(column),
                               [&](ColumnRole role) { return isOfLog(role) || table.has(ColumnRole::Title); });
}

} // namespace

bool hasIdentifyingName(const std::string& name) {
    const std::string whole = normalised(name);
    const bool ofPerson = hasWord(name, "user reader visitor customer subscriber member account client device first "
                                        "last full session network domain advertising");
    return !columnsNamedFor(ColumnRole::Reader, {&name, 1}).empty() ||
           hasWord(name, "email ip ipaddress address cookie fingerprint username surname birthday birthdate dob "
                         "latitude longitude lat lon lng idfa msisdn ssn") ||
           (ofPerson && hasWord(name, "id userid uuid guid name hash key")) ||
           isAmong(whole, "mail phone phonenumber telephone firstname lastname fullname useragent login sessionid");
}

bool isAddress(std::string_view text) {
    const std::size_t at = text.find('@');
    return (at != std::string_view::npos && at > 0 && text.find('.', at) != std::string_view::npos) ||
           (std::ranges::count(text, '.') == 3 && text.find_first_not_of("0123456789.") == std::string_view::npos);
}

OtherColumns::OtherColumns(std::span<const Layout> tables, const LogOptions& options) : m_sources(tables.size()) {
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const Layout& layout = tables[table];
        for (int column = 0; layout.isLog() && column < std::ssize(layout.names); ++column) {
            const std::string& name = layout.names[column];
            const bool asked = placeOf(options.keep, name) >= 0;
            if (hasRole(layout, column) || (!asked && isRedundant(layout, column))) {
                continue;
            }
            auto own = std::ranges::find(m_columns, name, &Column::name);
            if (own == m_columns.end()) {
                own = m_columns.insert(own, {name, asked});
                own->fate = asked                              ? ColumnFate::Kept
                            : hasIdentifyingName(name)         ? ColumnFate::Identifies
                            : placeOf(options.drop, name) >= 0 ? ColumnFate::Dropped
                                                               : ColumnFate::Kept;
            }
            m_sources[table].emplace_back(column, own - m_columns.begin());
        }
    }
}

void OtherColumns::Column::add(const Cell& cell, std::uint32_t own, std::vector<OtherValue>& row) {
    const auto [entry, isNew] = codes.try_emplace(cell.text, values.size());
    if (isNew) {
        values.push_back({cell.text, cell.text.size() < 40 ? wordOfLabel(cell.text) : LabelWord::Unknown});
        if (!asked && isAddress(cell.text)) {
            fate = ColumnFate::Identifies;
        } else if (!asked && (values.size() > maxValues || cell.text.size() > longestValue)) {
            fate = ColumnFate::TooManyValues;
        } else if (!asked && cell.items && cell.items->size() > 1) {
            fate = ColumnFate::Varies;
        }
    }
    row.push_back({own, entry->second});
}

void OtherColumns::read(std::size_t table, const Table& rows, std::vector<OtherValue>& values) {
    for (const auto& [column, own] : m_sources[table]) {
        if (m_columns[own].fate == ColumnFate::Kept) {
            if (const Cell cell = rows.cell(column); !cell.text.empty()) {
                m_columns[own].add(cell, own, values);
            }
        }
    }
}

bool OtherColumns::less(std::span<const OtherValue> one, std::span<const OtherValue> other) const {
    const auto texts = [this](std::span<const OtherValue> values) {
        std::vector<std::pair<std::string_view, std::string_view>> all;
        for (const auto& [column, value] : values) {
            if (m_columns[column].fate == ColumnFate::Kept) {
                all.emplace_back(m_columns[column].name, m_columns[column].values[value].text);
            }
        }
        return all;
    };
    return texts(one) < texts(other);
}

std::vector<OtherValue> OtherColumns::valuesOf(std::span<const EventRow* const> rows, std::int64_t reader) {
    std::vector<OtherValue> firsts;
    for (const EventRow* row : rows) {
        for (const OtherValue& given : row->others) {
            Column& column = m_columns[given.column];
            Value& value = column.values[given.value];
            value.readers += std::exchange(value.lastReader, reader) == reader ? 0 : 1;
            column.lastClicker = saysClick(value.word) ? reader : column.lastClicker;
            column.lastNonClicker =
                saysShown(value.word) || value.word == LabelWord::View ? reader : column.lastNonClicker;
            column.mixedForAReader |= column.lastClicker == reader && column.lastNonClicker == reader;
            if (const auto first = std::ranges::find(firsts, given.column, &OtherValue::column);
                first != firsts.end()) {
                ++column.repeats;
                column.differences += *first == given ? 0 : 1;
            } else if (column.fate == ColumnFate::Kept) {
                firsts.push_back(given);
            }
        }
    }
    return firsts;
}

std::string OtherColumns::likelyLabel() const {
    const auto found = std::ranges::find_if(m_columns, [](const Column& column) {
        const auto isNumber = [](const Value& value) { return value.word == LabelWord::Number; };
        return column.mixedForAReader && column.values.size() <= 30 && std::ranges::none_of(column.values, isNumber) &&
               !hasWord(column.name, "mobile device app platform subscriber subscribed logged sso premium paywall "
                                     "weekend new returning variant group session first last active bounce entrance "
                                     "entrances referrer debug cookie cookies features consent");
    });
    return found == m_columns.end() ? "" : found->name;
}

ColumnFate OtherColumns::Column::finalFate() const {
    if (fate != ColumnFate::Kept || asked) {
        return fate;
    }
    // A stray value does not count.
    if (differences > std::max<std::int64_t>(1, repeats / 100)) {
        return ColumnFate::Varies;
    }
    std::int64_t held = 0;
    std::int64_t holdings = 0;
    std::int64_t alone = 0;
    std::int64_t rare = 0;
    for (const Value& value : values) {
        held += value.readers > 0 ? 1 : 0;
        holdings += value.readers;
        alone += value.readers == 1 ? 1 : 0;
        rare += value.readers < 10 ? value.readers : 0;
    }
    // In a log of a few readers every value is rare, so there it takes values that are one reader's own.
    const bool identifies = (held >= 3 && 5 * alone > 4 * holdings) || (held >= 20 && 2 * rare > holdings);
    return identifies ? ColumnFate::Identifies : held == 0 ? ColumnFate::Unread : ColumnFate::Kept;
}

void OtherColumns::settle(LogDraft& draft) {
    std::map<ColumnFate, std::vector<std::string>> byFate;
    for (Column& column : m_columns) {
        column.fate = column.finalFate();
        column.place = byFate[column.fate].size();
        byFate[column.fate].push_back(column.name);
    }
    for (std::size_t table = 0; table < m_sources.size(); ++table) {
        for (const auto& [column, own] : m_sources[table]) {
            draft.tables[table].columns[column].fate = m_columns[own].fate;
        }
    }
    draft.dataset.extraColumns = byFate[ColumnFate::Kept];
    m_kept = draft.dataset.extraColumns.size();
    // A smaller log, added later, could not tell as well which columns single readers out.
    const auto remember = [&](ColumnFate fate, std::vector<std::string>& list) {
        list.insert(list.end(), byFate[fate].begin(), byFate[fate].end());
        keepDistinct(list);
    };
    remember(ColumnFate::Kept, draft.recipe.keep);
    for (const auto& [fate, why] : {std::pair(ColumnFate::Identifies, "could identify readers"),
                                    std::pair(ColumnFate::TooManyValues, "have too many values to slice by"),
                                    std::pair(ColumnFate::Varies, "differ within an impression")}) {
        remember(fate, draft.recipe.drop);
        if (!byFate[fate].empty()) {
            draft.note(std::string("These columns ") + why + ", so they were not kept: " + joined(byFate[fate], ", ") +
                       ".");
        }
    }
}

std::vector<std::string> OtherColumns::textsOf(std::span<const OtherValue> values) const {
    std::vector<std::string> texts(m_kept);
    for (const auto& [own, value] : values) {
        if (const Column& column = m_columns[own]; column.fate == ColumnFate::Kept) {
            texts[column.place] = column.values[value].text;
        }
    }
    return texts;
}

} // namespace newsglass::tables
