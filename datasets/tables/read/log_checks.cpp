#include "datasets/tables/read/log_checks.h"

#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using Topic = OpenQuestion::Topic;

std::string share(std::int64_t part, std::int64_t whole) {
    return std::to_string(part) + " of " + std::to_string(whole);
}

std::vector<std::string> valuesMeaning(Meaning meaning, const Labels& labels) {
    std::vector<std::string> values;
    for (const Label& label : labels.all()) {
        if (label.meaning == meaning && !label.isIdle()) {
            values.push_back(label.value);
        }
    }
    std::ranges::sort(values);
    keepDistinct(values);
    return values;
}

void checkLoneClicks(const Findings& findings, const EventRows& events) {
    const Labels& labels = events.labels;
    const std::string rival = labels.anyShown() ? "" : events.others.likelyLabel();
    for (std::size_t code = 0; code < labels.all().size(); ++code) {
        const Label& label = labels[code];
        if (label.meaning != Meaning::Click || label.stated) {
            continue;
        }
        const std::string file = labels.tableOf(label).path();
        const std::string advice = "Name it with --map clicked=" + (rival.empty() ? "COLUMN" : rival) +
                                   ". If every row is a click, add --clicks " + label.value +
                                   "; if another table has the clicks, --shown " + label.value + ".";
        if ((label.isName || label.word == LabelWord::View) && 2 * findings.crowded[code] > label.rows) {
            throw OpenQuestion(Topic::Labels,
                               "The rows of " + file +
                                   " come several at a time, as showings do, but no column says which were clicked.",
                               advice);
        }
        if (!rival.empty()) {
            throw OpenQuestion(Topic::Labels,
                               "Every row of " + file + " would be read as a click, but the column " + excerpt(rival) +
                                   " may be what says which were clicked.",
                               advice);
        }
    }
}

void checkSpareIds(const Layout& table, const LogOptions& options) {
    std::vector<std::string> singles;
    for (const int column : table.spareIds) {
        const std::string& name = table.names[column];
        if (!table.columns.rolesOf(column).empty() || placeOf(options.drop, name) >= 0) {
            continue;
        }
        if (holdsLists(table, column)) {
            throw OpenQuestion(
                Topic::Columns,
                "In " + table.path() + ", " + excerpt(name) + " lists articles, which may be those that were shown.",
                "If they are, add --map shown=" + name + ". To sample candidates instead, add --drop " + name + ".");
        }
        singles.push_back(name);
    }
    if (singles.size() > 1) {
        throw OpenQuestion(Topic::Columns,
                           "In " + table.path() + ", the columns " + joined(singles, ", ") +
                               " hold articles. If those were shown, export them as one column of lists.",
                           "Name that with --map shown=COLUMN. To sample candidates instead, add --drop " +
                               joined(singles, ",") + ".");
    }
}

std::string whyStray(const Findings& findings) {
    const auto most = [&](std::int64_t part) { return 2 * part > findings.stray; };
    return share(findings.stray, findings.stray + findings.joined) + " clicks join no showing" +
           (most(findings.strayReaders) ? ", mostly because their readers were shown nothing. Do clicks and showings "
                                          "use the same ids for readers?"
            : most(findings.strayTimes) ? ", mostly because their times are not in the hour after one. Are clicks and "
                                          "showings in the same time zone?"
            : most(findings.strayIds)
                ? ", mostly because their impression ids or times match none. Do clicks and showings use the same ids?"
                : ". Do clicks and showings cover the same pages and days, with the same ids?");
}

/// Checks that few clicks miss their showing, since each leaves that showing marked as not clicked.
void checkStrayClicks(const Findings& findings, const Labels& labels, const LogOptions& options) {
    constexpr std::int64_t byChance = 4; // As where an export begins between a showing and its click.
    if (findings.stray > byChance && findings.stray > (findings.stray + findings.joined) / 10 &&
        !options.allowLeftOut && labels.anyShown()) {
        throw OpenQuestion(
            Topic::LeftOut, whyStray(findings),
            "Mend the export, or name other columns with --map. If those clicks were made elsewhere, add "
            "--allow-left-out, and they count in histories only.");
    }
}

} // namespace

void checkShowings(const Findings& findings, const EventRows& events, const LogDraft& draft) {
    const bool sampled = !events.labels.anyShown();
    // A day may be one impression, as with a newsletter, but hardly where articles or clicks recur in it.
    const bool recurring = findings.severalClicks > 0 || draft.ledger.leftOut.contains(LeftOut::Repeated);
    for (const Label& label : events.labels.all()) {
        const Layout& table = events.labels.tableOf(label);
        if (sampled) {
            checkSpareIds(table, draft.options);
        } else if (recurring && label.meaning == Meaning::Shown && table.daysOnly &&
                   !table.has(ColumnRole::Impression) && !table.has(ColumnRole::Shown)) {
            throw OpenQuestion(
                Topic::Columns,
                table.path() +
                    " has only dates and no impression id, so nothing tells a reader's impressions of one day apart.",
                "Name a column that does with --map impression=COLUMN. To make one impression of each reader's day, "
                "add --map time=" +
                    table.names[table.columns[ColumnRole::Time]] + ".");
        }
    }
}

void checkIds(const EventRows& events, const LogDraft& draft) {
    std::int64_t named = 0;
    std::int64_t unknown = 0;
    for (const Label& label : events.labels.all()) {
        named += label.meaning == Meaning::Ignored ? 0 : label.withArticles;
        unknown += label.meaning == Meaning::Ignored ? 0 : label.withUnknown;
    }
    if (unknown > 0 && (unknown == named || (2 * unknown > named && !draft.options.allowLeftOut))) {
        throw OpenQuestion(unknown == named ? Topic::Columns : Topic::LeftOut,
                           "In " + share(unknown, named) + " rows the log names an id, such as " +
                               excerpt(events.articles.firstUnknown()) +
                               ", that is not in the articles table. Do the two use the same ids?",
                           std::string("Name their columns with --map article=COLUMN --map id=COLUMN") +
                               (unknown == named ? "." : ", or go on with --allow-left-out."));
    }
}

void checkLabels(const Findings& findings, const EventRows& events, const LogDraft& draft) {
    if (findings.anySetAside && findings.impressions == 0) {
        return;
    }
    const Labels& labels = events.labels;
    if (findings.clicks == 0) {
        throw OpenQuestion(Topic::Labels, "No row of the log is a click.",
                           "Name the column that marks clicks with --map clicked=COLUMN, or its values with --clicks.");
    }
    checkLoneClicks(findings, events);
    const bool stated = std::ranges::any_of(
        labels.all(), [](const Label& label) { return label.stated && label.meaning == Meaning::Shown; });
    const bool scattered = (2 * findings.single > findings.impressions && 2 * findings.mixed < findings.clicks) ||
                           findings.stray > 9 * findings.mixed;
    // A small addition, read by its recipe, may by chance have no click on anything that it shows.
    const bool excused =
        stated && draft.earlier != nullptr && 2 * findings.single <= findings.impressions && findings.clicks < 20;
    if (labels.anyShown() && (findings.mixed == 0 ? !excused : scattered && !stated)) {
        const std::string shown = joined(valuesMeaning(Meaning::Shown, labels), ",");
        std::string advice =
            "If another column, or none, tells impressions apart, add --map impression=COLUMN or --map impression=.";
        const std::string alone = shown.empty() ? "" : " To use the clicks alone, add --ignore " + shown + ".";
        const auto hasIds = [&](const Label& label) { return labels.tableOf(label).has(ColumnRole::Impression); };
        const bool single = 2 * findings.single > findings.impressions;
        if (!single && findings.stray > findings.joined) {
            throw OpenQuestion(Topic::Columns, whyStray(findings),
                               "Mend the export, or name other columns with --map." + alone);
        }
        if (std::ranges::count(labels.all(), LabelWord::View, &Label::word) > 0) {
            advice = "If it means read, add --clicks " + shown + "," +
                     joined(valuesMeaning(Meaning::Click, labels), ",") + ". " + advice;
        }
        throw OpenQuestion(
            Topic::Labels,
            (single && std::ranges::any_of(labels.all(), hasIds) ? "Most impression ids join no two rows. " : "") +
                (shown.empty() ? "In the log, " : "If " + excerpt(shown) + " means shown and not clicked, then ") +
                share(findings.mixed, findings.impressions) +
                " impressions have both a clicked and an unclicked article.",
            advice + alone);
    }
    checkStrayClicks(findings, labels, draft.options);
}

void checkLosses(const EventRows& events, const LogDraft& draft) {
    const Ledger& ledger = draft.ledger;
    // Front pages have no article, and some events are known to be beside the point.
    std::map<LeftOut, std::int64_t> lost = ledger.leftOut;
    std::int64_t aside =
        10 * lost[LeftOut::NoArticle] > 9 * ledger.rows ? 0 : std::exchange(lost[LeftOut::NoArticle], 0);
    for (const Label& label : events.labels.all()) {
        if (label.meaning == Meaning::Ignored && label.expected) {
            lost[LeftOut::OtherEvent] -= label.rows;
            aside += label.rows;
        }
    }
    std::int64_t total = 0;
    std::vector<std::string> parts;
    for (const auto& [reason, rows] : lost) {
        if (rows > 0 && reason != LeftOut::Repeated && reason != LeftOut::ErasedReader) {
            total += rows;
            parts.push_back(std::string(reasonName(reason)) + ": " + std::to_string(rows));
        }
    }
    if (3 * total > ledger.rows - aside && !draft.options.allowLeftOut) {
        throw OpenQuestion(Topic::LeftOut,
                           share(total, ledger.rows) + " rows of the log would be left out (" + joined(parts, "; ") +
                               ").",
                           "Check the plan with --dry-run. If it is right, add --allow-left-out.");
    }
}

} // namespace newsglass::tables
