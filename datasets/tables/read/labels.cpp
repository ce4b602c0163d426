#include "datasets/tables/read/labels.h"

#include "datasets/files/file_names.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::tables {
namespace {

constexpr std::size_t maxLabels = 2'000;

bool lists(std::span<const std::string> values, const Label& label) {
    return std::ranges::any_of(values, [&](const std::string& value) {
        return label.isName ? tableNameOf(value) == label.value && !numberIn<double>(value)
                            : labelOf(value) == label.value;
    });
}

std::string columnOf(const Layout& table) {
    return table.names[table.columns[ColumnRole::Clicked]];
}

[[noreturn]] void askAbout(const Label& label, const Layout& table) {
    const std::string rows = " (" + std::to_string(label.rows) + (label.rows == 1 ? " row)" : " rows)");
    throw OpenQuestion(OpenQuestion::Topic::Labels,
                       (label.isName
                            ? "Nothing says whether the rows of " + table.path() + rows + " are clicks, showings"
                            : "In the column " + excerpt(columnOf(table)) + " of " + table.path() + ", " +
                                  excerpt(label.value) + rows + " could mean a click, a showing") +
                           " or something else.",
                       "Name " + excerpt(label.value) +
                           " in --clicks, --shown or --ignore, or name the label's column with --map clicked=COLUMN.");
}

} // namespace

std::uint16_t Labels::codeOf(std::size_t table, const Table& rows) {
    const Layout& layout = m_tables[table];
    const bool isName = !layout.has(ColumnRole::Clicked) || layout.listsLabels;
    std::string text = isName ? std::string() : rows.cell(layout.columns[ColumnRole::Clicked]).text;
    if (const auto known = m_codes[table].find(text); known != m_codes[table].end()) {
        return known->second;
    }
    const std::string value = isName ? layout.name : labelOf(text);
    auto label =
        std::ranges::find_if(m_labels, [&](const Label& one) { return one.table == table && one.value == value; });
    if (label == m_labels.end()) {
        if (m_labels.size() >= maxLabels && !isName) {
            rows.fail("the column " + excerpt(columnOf(layout)) +
                      " has too many values to say what was clicked; name " +
                      "another with --map clicked=COLUMN, or none with --map clicked=");
        }
        label = m_labels.insert(label, {table, value, isName, isName ? wordOfTableName(value) : wordOfLabel(text)});
    }
    const auto code = static_cast<std::uint16_t>(label - m_labels.begin());
    if (m_codes[table].size() < maxLabels) { // The times of clicks are all one label.
        m_codes[table].emplace(std::move(text), code);
    }
    return code;
}

bool Labels::anyShown() const {
    return std::ranges::any_of(m_labels, [this](const Label& label) {
        return tableOf(label).use != FileUse::Positions && label.meaning != Meaning::Ignored &&
               (label.markedShown > 0 || (label.meaning == Meaning::Shown && label.unmarked > 0));
    });
}

bool Labels::anyClick() const {
    return std::ranges::any_of(m_labels, [](const Label& label) {
        return label.meaning != Meaning::Ignored && (label.markedClicked > 0 || label.meaning == Meaning::Click);
    });
}

bool Labels::marksClicks(std::size_t table) const {
    return std::ranges::any_of(m_labels, [&](const Label& label) {
        return label.table == table && (label.markedClicked > 0 || (label.meaning == Meaning::Click && !label.isName));
    });
}

bool Labels::hasWord(std::size_t table, LabelWord word) const {
    return std::ranges::any_of(m_labels,
                               [&](const Label& label) { return label.table == table && label.word == word; });
}

void Labels::takeStated(const LogOptions& options) {
    for (Label& label : m_labels) {
        const bool allClicks =
            label.isName && tableOf(label).isStated(ColumnRole::Clicked) && label.word != LabelWord::Shown;
        label.meaning = lists(options.clicks, label)    ? Meaning::Click
                        : lists(options.shown, label)   ? Meaning::Shown
                        : lists(options.ignored, label) ? Meaning::Ignored
                        : allClicks && !label.isIdle()  ? Meaning::Click
                                                        : Meaning::Open;
        label.stated = label.expected = label.meaning != Meaning::Open;
    }
}

/// What a label's word means whatever the rest of the log is like.
Meaning Labels::plainMeaning(const Label& label) const {
    const auto isStatedClick = [&](const Label& other) {
        return other.table == label.table && other.stated && other.meaning == Meaning::Click;
    };
    if (label.isIdle() || tableOf(label).use == FileUse::Positions) {
        return Meaning::Shown;
    }
    if (saysShown(label.word)) {
        return !label.isName || canBeShowings(label) ? Meaning::Shown : Meaning::Open;
    }
    // Beside page views, a "click" may be on anything.
    const bool rivalled = hasWord(label.table, LabelWord::Click) && hasWord(label.table, LabelWord::Read);
    if (saysClick(label.word)) {
        return std::ranges::any_of(m_labels, isStatedClick) ? Meaning::Ignored
               : rivalled                                   ? Meaning::Open
                                                            : Meaning::Click;
    }
    const bool other = label.word == LabelWord::Other || label.word == LabelWord::Automatic;
    return other && !label.isName ? Meaning::Ignored : Meaning::Open;
}

Meaning Labels::meaningOfValue(const Label& label, bool shown, bool clicks) const {
    const auto has = [&](LabelWord word) { return hasWord(label.table, word); };
    const bool flags = has(LabelWord::Yes) || has(LabelWord::No);
    switch (label.word) {
    case LabelWord::Click:
        return shown ? Meaning::Click : m_analytics ? Meaning::Ignored : Meaning::Open;
    case LabelWord::Read:
        return shown || m_analytics ? Meaning::Click : Meaning::Open;
    case LabelWord::View:
        return !clicks ? Meaning::Click : !shown ? Meaning::Shown : Meaning::Open;
    case LabelWord::Blank:
        if (has(LabelWord::Yes) && has(LabelWord::No)) {
            return Meaning::Open; // Where "no" is spelt out, a gap may be a lost click.
        }
        return flags ||
                       !(has(LabelWord::Shown) || has(LabelWord::View) || has(LabelWord::Read) || has(LabelWord::Other))
                   ? Meaning::Shown
                   : Meaning::Ignored;
    case LabelWord::Number:
        if (label.value == "-1") {
            return has(LabelWord::Yes) && !has(LabelWord::No) ? Meaning::Shown : Meaning::Open;
        }
        // A count of clicks.
        return has(LabelWord::No) && numberIn<unsigned>(label.value) &&
                       newsglass::hasWord(columnOf(tableOf(label)), "click clicks")
                   ? Meaning::Click
                   : Meaning::Open;
    default:
        // Without a word for showings, an unknown one might be it.
        return !flags && clicks && (shown || m_analytics || has(LabelWord::View)) ? Meaning::Ignored : Meaning::Open;
    }
}

Meaning Labels::meaningOfName(const Label& label, bool shown, bool clicks) const {
    const auto isOther = [](const Label& one) { return one.word == LabelWord::Other; };
    if (isOther(label) && !std::ranges::all_of(m_labels, isOther)) {
        return Meaning::Ignored;
    }
    if (!clicks) {
        return Meaning::Click;
    }
    if (!tableOf(label).hasSlates() && !saysShown(label.word)) {
        return label.word == LabelWord::View && !shown ? Meaning::Open : Meaning::Click;
    }
    return canBeShowings(label) ? Meaning::Shown : Meaning::Open;
}

bool Labels::canBeShowings(const Label& name) const {
    const Layout& table = tableOf(name);
    const auto isTest = [](const SourceFile& file) { return splitNamedIn(file.name) == testSplit; };
    const auto isLabelled = [this](const Label& other) {
        const auto isFlag = [&](LabelWord word) { return hasWord(other.table, word); };
        return other.markedShown > 0
                   ? other.markedClicked > 0
                   : !other.isName && saysClick(other.word) &&
                         (isFlag(LabelWord::No) || isFlag(LabelWord::Shown) || isFlag(LabelWord::Blank));
    };
    const auto isClickTable = [](const Label& other) { return other.isName && other.word == LabelWord::Click; };
    return std::ranges::all_of(table.files, isTest) || std::ranges::none_of(m_labels, isLabelled) ||
           std::ranges::any_of(m_labels, isClickTable);
}

void Labels::reopenFrequentWords() {
    std::int64_t clicks = 0;
    for (const Label& label : m_labels) {
        clicks += label.meaning == Meaning::Click ? label.rows : 0;
    }
    for (Label& label : m_labels) {
        if (label.meaning == Meaning::Ignored && label.word == LabelWord::Unknown && !label.stated && label.rows > 1 &&
            20 * label.rows > clicks) {
            label.meaning = Meaning::Open;
        }
    }
}

void Labels::decide(LogDraft& draft) {
    m_analytics = std::ranges::any_of(m_tables, [](const Layout& table) {
        return placeOf(table.names, "user_pseudo_id") >= 0 || placeOf(table.names, "domain_userid") >= 0;
    });
    takeStated(draft.options);
    for (Label& label : m_labels) {
        label.meaning = label.stated ? label.meaning : plainMeaning(label);
        label.expected |= m_analytics || label.isName || label.word == LabelWord::Automatic;
    }
    const bool shown = anyShown();
    const bool clicks = anyClick() || std::ranges::count(m_labels, LabelWord::Read, &Label::word) > 0;
    const bool ignoreRest = std::ranges::count(draft.options.ignored, "*") > 0;
    for (Label& label : m_labels) {
        if (label.meaning == Meaning::Open) {
            label.meaning = label.isName ? meaningOfName(label, shown, clicks) : meaningOfValue(label, shown, clicks);
        }
        if (ignoreRest && (label.meaning == Meaning::Open || label.meaning == Meaning::Ignored)) {
            label.meaning = Meaning::Ignored;
            label.expected = true;
        }
    }
    if (!ignoreRest && anyShown()) {
        reopenFrequentWords();
    }
    record(draft);
    std::vector<Label> open;
    std::ranges::copy_if(m_labels, std::back_inserter(open),
                         [](const Label& label) { return label.meaning == Meaning::Open; });
    if (!open.empty()) {
        const Label commonest =
            std::ranges::max(open, {}, [](const Label& label) { return std::tie(label.rows, label.value); });
        askAbout(commonest, tableOf(commonest));
    }
}

void Labels::record(LogDraft& draft) const {
    std::vector<Label> sorted = m_labels;
    std::ranges::sort(sorted, {}, [](const Label& label) { return std::tuple(-label.rows, label.value); });
    LogOptions& recipe = draft.recipe;
    for (const Label& label : sorted) {
        if (label.isIdle() || tableOf(label).use == FileUse::Positions) {
            continue;
        }
        draft.tables[label.table].labels.push_back({label.value, label.meaning, label.rows});
        // A recipe has one meaning for a value. What was only taken to be another event is judged anew each time.
        const auto differs = [&](const Label& other) {
            return other.value == label.value && other.meaning != label.meaning;
        };
        if ((label.meaning == Meaning::Click || label.meaning == Meaning::Shown) &&
            std::ranges::none_of(sorted, differs)) {
            (label.meaning == Meaning::Click ? recipe.clicks : recipe.shown).push_back(label.value);
        }
    }
    keepDistinct(recipe.clicks);
    keepDistinct(recipe.shown);
}

} // namespace newsglass::tables
