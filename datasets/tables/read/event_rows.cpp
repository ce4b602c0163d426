#include "datasets/tables/read/event_rows.h"

#include "datasets/files/file_names.h"
#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"
#include "datasets/tables/plan/event_columns.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;
using Mark = Mention::Mark;

constexpr std::size_t maxSplits = 100;

std::int32_t positionIn(const std::string& text, const Table& rows) {
    const auto position = numberIn<std::int32_t>(plainId(text));
    if (!position && !text.empty() && !isNoReader(text)) {
        rows.fail("the position " + excerpt(text) +
                  " is not a whole number; to do without that column, add --map position=");
    }
    return std::max(position.value_or(-1), -1);
}

/// A list's items, with a place for each null, so that it lines up with another list.
std::vector<std::string> itemsOf(const Cell& cell) {
    return cell.items ? *cell.items : cell.list(idSeparators);
}

} // namespace

EventRows::EventRows(std::span<const Layout> tables, LogDraft& draft)
    : articles(draft.articles),
      labels(tables),
      others(tables, draft.options),
      m_tables(tables),
      m_draft(draft),
      m_times(draft.options) {
    if (std::ranges::any_of(tables, [](const Layout& table) { return table.isLog() && table.needsJoin(); })) {
        m_byImpression.emplace();
    }
    std::vector<std::string> zones;
    for (std::size_t table = 0; table < tables.size(); ++table) {
        const Layout& layout = tables[table];
        for (const SourceFile& file : layout.isLog() ? std::span(layout.files) : std::span<const SourceFile>()) {
            const auto rows = layout.open(file, draft.options, draft.progress);
            const std::string split = splitNamedIn(file.name).value_or(std::string(trainSplit));
            while (rows->next()) {
                readRow(table, *rows, split);
            }
            draft.ledger.enter(file.name, layout.use).rows = rows->rows();
            draft.ledger.rows += layout.use == FileUse::Positions ? 0 : rows->rows();
            zones.push_back(layout.has(Role::Time) ? rows->zoneOf(layout.columns[Role::Time]) : "");
        }
    }
    labels.decide(draft);
    m_times.describe(zones, draft);
    if (m_byImpression) {
        joinByImpression();
    }
}

void EventRows::leaveOut(const Layout& layout, LeftOut reason) {
    layout.use == FileUse::Positions ? void(++unplacedPositions) : m_draft.ledger.leaveOut(reason);
}

void EventRows::readRow(std::size_t table, const Table& rows, const std::string& fileSplit) {
    const Layout& layout = m_tables[table];
    readMentions(layout, rows);
    if (m_row.mentions.empty() && layout.namesArticles()) {
        return leaveOut(layout, LeftOut::NoArticle);
    }
    m_row.impression = rows.id(layout.columns[Role::Impression]);
    const std::string named = rows.cell(layout.columns[Role::Split]).text;
    m_row.split = splitCode(named.empty() ? fileSplit : usualSplit(named).value_or(named));
    if (layout.has(Role::Time) && !readTime(layout, rows)) {
        return leaveOut(layout, LeftOut::NoTime);
    }
    std::string reader = rows.id(layout.columns[Role::Reader]);
    if (isNoReader(reader)) {
        reader.clear();
    }
    if (m_byImpression && !layout.needsJoin() && !m_row.impression.empty()) {
        storeForJoin(reader, false);
    }
    if (reader.empty() && layout.has(Role::Reader)) {
        return leaveOut(layout, LeftOut::NoReader);
    }
    m_row.label = labels.codeOf(table, rows);
    count(layout);
    readReaderFields(layout, rows);
    m_row.others.clear();
    others.read(table, rows, m_row.others);
    layout.needsJoin() ? storeForJoin(reader, true) : store(reader, m_row);
}

bool EventRows::readTime(const Layout& layout, const Table& rows) {
    const std::string text =
        timeText(rows.cell(layout.columns[Role::Time]).text, rows.cell(layout.columns[Role::Date]).text);
    const Stamp stamp = isBlankTime(text) ? Stamp() : m_times.read(text, rows);
    if (!isPlausible(stamp)) {
        return false;
    }
    m_row.time = stamp.dayFirst ? *stamp.dayFirst : *stamp.monthFirst;
    m_row.daysLaterIfMonthFirst =
        static_cast<std::int16_t>((stamp.monthFirst.value_or(m_row.time) - m_row.time) / std::chrono::days(1));
    m_row.zoned = stamp.zoned;
    return true;
}

Time EventRows::timeOf(const EventRow& row) const {
    return m_times.resolve({row.time, row.time + std::chrono::days(row.daysLaterIfMonthFirst), row.zoned});
}

void EventRows::readList(const Layout& layout, const Table& rows) {
    const std::vector<std::string> ids = itemsOf(rows.cell(layout.columns[Role::Shown]));
    const std::vector<std::string> flags = itemsOf(rows.cell(layout.listsLabels ? layout.columns[Role::Clicked] : -1));
    const std::vector<std::string> positions = itemsOf(rows.cell(layout.columns[Role::Position]));
    if (!flags.empty() && flags.size() != ids.size()) {
        rows.fail("the row lists " + std::to_string(ids.size()) + " articles, but " + std::to_string(flags.size()) +
                  " labels");
    }
    const bool saidElsewhere = layout.has(Role::Article) || layout.has(Role::ClickedIds) || layout.listsLabels;
    for (std::size_t place = 0; place < ids.size(); ++place) {
        std::string id = rows.idIn(ids[place]);
        Mark mark = !flags.empty() && labelOf(flags[place]) == "1" ? Mark::Clicked
                    : saidElsewhere                                ? Mark::Shown
                                                                   : Mark::ByLabel;
        if (const auto clicked = labelSuffixOf(id); clicked && !saidElsewhere && !articles.isKnown(id)) {
            mark = *clicked ? Mark::Clicked : Mark::Shown;
            id.resize(id.size() - 2);
        }
        if (const auto article = articles.codeOf(id)) {
            m_row.mentions.push_back(
                {*article, positions.size() == ids.size() ? positionIn(positions[place], rows) : -1, mark});
        }
    }
}

void EventRows::readMentions(const Layout& layout, const Table& rows) {
    m_row.mentions.clear();
    const bool listed = layout.has(Role::Shown);
    if (listed) {
        readList(layout, rows);
    }
    if (const auto article = articles.codeOf(rows.id(layout.columns[Role::Article]))) {
        const bool labelled = layout.has(Role::Clicked) && !layout.listsLabels;
        const Mark mark = labelled                       ? Mark::ByLabel
                          : listed                       ? Mark::Clicked
                          : layout.has(Role::ClickedIds) ? Mark::Shown
                                                         : Mark::ByLabel;
        const bool placed = layout.has(Role::Position) && m_row.mentions.empty();
        m_row.mentions.push_back(
            {*article, placed ? positionIn(rows.cell(layout.columns[Role::Position]).text, rows) : -1, mark});
    }
    if (layout.has(Role::ClickedIds)) {
        for (const std::string& id : rows.cell(layout.columns[Role::ClickedIds]).list(idSeparators)) {
            const auto article =
                isNoReader(id) && !articles.isKnown(id) ? std::nullopt : articles.codeOf(rows.idIn(id));
            if (article) {
                m_row.mentions.push_back({.article = *article, .mark = Mark::Clicked});
            }
        }
    }
    if (m_row.mentions.size() > maxCandidates) {
        rows.fail("the impression has more candidates than the limit of " + std::to_string(maxCandidates));
    }
}

void EventRows::readReaderFields(const Layout& layout, const Table& rows) {
    m_row.interests.clear();
    m_row.history.clear();
    if (layout.has(Role::Interests)) {
        m_row.interests = rows.cell(layout.columns[Role::Interests]).list(";|,");
    }
    if (layout.has(Role::History)) {
        const std::vector<std::string> ids = rows.cell(layout.columns[Role::History]).list(idSeparators);
        if (ids.size() > maxHistory) {
            rows.fail("the history has more clicks than the limit of " + std::to_string(maxHistory));
        }
        for (const std::string& id : ids) {
            if (const auto article = articles.codeOf(rows.idIn(id))) {
                m_row.history.push_back(*article);
            }
        }
    }
}

std::uint8_t EventRows::splitCode(const std::string& name) {
    const auto place = static_cast<std::size_t>(std::ranges::find(splits, name) - splits.begin());
    if (place == maxSplits) {
        throw Error("The log names more than " + std::to_string(maxSplits) +
                    " splits; to do without that column, add --map split=.");
    }
    if (place == splits.size()) {
        splits.push_back(name);
    }
    return static_cast<std::uint8_t>(place);
}

void EventRows::count(const Layout& layout) {
    Label& label = labels[m_row.label];
    ++label.rows;
    for (const Mention& mention : m_row.mentions) {
        ++(mention.mark == Mark::ByLabel ? label.unmarked
           : mention.isClicked()         ? label.markedClicked
                                         : label.markedShown);
    }
    if (layout.namesArticles()) {
        ++label.withArticles;
        label.withUnknown +=
            std::ranges::all_of(m_row.mentions, [](const Mention& one) { return one.article < 0; }) ? 1 : 0;
    }
}

void EventRows::store(const std::string& reader, const EventRow& row) {
    m_packed.clear();
    Pack{m_packed}(row);
    m_byReader.add({stableHash(reader), reader, m_packed});
}

bool EventRows::comesBefore(const EventRow& one, const EventRow& other) const {
    if (one.time != other.time || one.impression != other.impression) {
        return std::tie(one.time, one.impression) < std::tie(other.time, other.impression);
    }
    // Codes are given in the order of the files, so it is what they stand for that counts.
    const auto named = [this](const Mention& mention) {
        return std::tuple<const std::string&, Mark, int>(articles.idOf(mention.article), mention.mark,
                                                         mention.position);
    };
    if (one.mentions != other.mentions) {
        return std::ranges::lexicographical_compare(one.mentions, other.mentions, {}, named, named);
    }
    const auto rest = [this](const EventRow& row) {
        return std::tie(splits[row.split], labels[row.label].value, labels[row.label].table, row.interests);
    };
    const auto id = [this](ArticleCode code) -> const std::string& { return articles.idOf(code); };
    return rest(one) != rest(other)       ? rest(one) < rest(other)
           : one.history != other.history ? std::ranges::lexicographical_compare(one.history, other.history, {}, id, id)
                                          : others.less(one.others, other.others);
}

void EventRows::forEachReader(const std::function<void(const std::string&, std::vector<EventRow>&)>& visit,
                              std::string_view stage) {
    std::string reader;
    std::vector<EventRow> rows;
    const auto deliver = [&] {
        if (!rows.empty()) {
            std::ranges::sort(rows,
                              [this](const EventRow& one, const EventRow& other) { return comesBefore(one, other); });
            visit(reader, rows);
            rows.clear();
        }
    };
    const auto take = [&](const DiskSort::Record& record) {
        if (record.key != reader) {
            deliver();
            reader = record.key;
        }
        EventRow row;
        Unpack{std::to_address(record.content.begin())}(row);
        if (const Meaning meaning = labels[row.label].meaning; meaning != Meaning::Ignored) {
            row.time = timeOf(row);
            for (Mention& mention : row.mentions) {
                mention.mark = mention.mark != Mark::ByLabel ? mention.mark
                               : meaning == Meaning::Click   ? Mark::Clicked
                                                             : Mark::Shown;
            }
            rows.push_back(std::move(row));
        }
    };
    m_byReader.forEach(take, m_draft.progress, stage);
    deliver();
}

} // namespace newsglass::tables
