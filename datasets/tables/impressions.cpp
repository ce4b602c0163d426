#include "datasets/tables/impressions.h"

#include "datasets/plain_text.h"
#include "datasets/tables/sampling.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Row = Moment::Row;
using Clicks = std::unordered_map<std::string, std::vector<LoggedClick>>;

bool isClick(const Row& row) {
    return row.clicked.value_or(false);
}

bool says(const Row& row) {
    return row.clicked.has_value();
}

/// An article that has two rows, as when it was shown and then clicked, becomes one with the time of the click.
void mergeRepeats(std::vector<Row>& rows) {
    std::unordered_map<std::string, std::size_t> places;
    std::vector<Row> merged;
    for (Row& row : rows) {
        const auto [place, isNew] = places.try_emplace(row.article, merged.size());
        if (isNew) {
            merged.push_back(std::move(row));
            continue;
        }
        Row& kept = merged[place->second];
        kept.position = kept.position < 0 ? row.position : kept.position;
        if (isClick(row) && !isClick(kept)) {
            kept.clicked = true;
            kept.time = row.time;
        }
    }
    rows = std::move(merged);
}

/// Without any flag, every row is a click.
void flagAll(std::deque<Moment>& moments) {
    for (Moment& moment : moments) {
        if (!moment.impression.id.empty() && moment.rows.size() > 1) {
            throw Error("The impression " + excerpt(moment.impression.id) +
                        " has several rows, but no column says which were clicked; name it with --map clicked=COLUMN, "
                        "or, if every row is a click, add --map impression=.");
        }
        for (Row& row : moment.rows) {
            row.clicked = true;
        }
    }
}

/// Each reader's clicks on known articles, oldest first.
Clicks clicksOf(const std::deque<Moment>& moments, const LogDraft& draft) {
    Clicks clicks;
    for (const Moment& moment : moments) {
        const std::string& reader = moment.impression.reader;
        const auto [own, isNew] = clicks.try_emplace(reader);
        if (isNew && draft.earlier != nullptr) {
            own->second = draft.earlier->clicksOf(reader);
        }
        for (const Row& row : moment.rows) {
            if (const auto article = draft.articles.indexOf(row.article); article && isClick(row)) {
                own->second.push_back({*article, row.time});
            }
        }
    }
    for (auto& [reader, own] : clicks) {
        std::ranges::stable_sort(own, {}, &LoggedClick::time);
    }
    return clicks;
}

void takeShown(Moment& moment, ArticleTable& articles) {
    Impression& impression = moment.impression;
    const bool placed = std::ranges::all_of(moment.rows, [](const Row& row) { return row.position >= 0; });
    for (const Row& row : moment.rows) {
        impression.candidates.push_back(articles.resolveCandidate(row.article));
        impression.clicked.push_back(isClick(row) ? 1 : 0);
        if (placed) {
            impression.positions.push_back(row.position);
        }
    }
}

/// Its clicks on known articles, counting the others.
std::vector<ArticleIndex> knownClicks(const Moment& moment, ArticleTable& articles) {
    std::vector<ArticleIndex> known;
    for (const Row& row : moment.rows) {
        if (const auto article = isClick(row) ? articles.resolveClick(row.article) : std::nullopt) {
            known.push_back(*article);
        }
    }
    return known;
}

/// Moments that got no candidates are left out. Those without an id are numbered.
void sortIntoSplits(std::deque<Moment>& moments, bool named, LogDraft& draft) {
    Dataset& dataset = draft.dataset;
    std::set<std::string> flagged;
    std::int64_t number = 0;
    for (Moment& moment : moments) {
        const std::int64_t clicks = std::ranges::count_if(moment.rows, isClick);
        draft.ledger.rows += std::ssize(moment.rows);
        if (moment.impression.candidates.empty()) {
            draft.ledger.historyOnly += std::ssize(moment.rows);
            continue;
        }
        if (!draft.admit(moment.impression, {std::ssize(moment.rows) - clicks, clicks})) {
            continue;
        }
        const std::string& name = moment.split;
        auto split = std::ranges::find(dataset.splits, name, &Split::name);
        if (split == dataset.splits.end()) {
            if (dataset.splits.size() == 100) {
                throw Error("The log names more than 100 splits; to do without that column, add --map split=.");
            }
            split = dataset.splits.insert(split, {name});
        }
        if (std::ranges::any_of(moment.rows, says)) {
            flagged.insert(name);
        }
        if (!named) {
            moment.impression.id = std::to_string(++number);
        }
        split->impressions.push_back(std::move(moment.impression));
    }
    for (Split& split : dataset.splits) {
        split.labelled = flagged.contains(split.name);
        for (Impression& impression : split.labelled ? std::span<Impression>() : split.impressions) {
            impression.clicked.clear();
        }
    }
}

} // namespace

void makeImpressions(std::deque<Moment> moments, LogDraft& draft) {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(moments, [&](const Moment& moment) { return holds(moment); });
    };
    for (Moment& moment : moments) {
        mergeRepeats(moment.rows);
    }
    if (!any([](const Moment& moment) { return std::ranges::any_of(moment.rows, says); })) {
        flagAll(moments);
    }
    const auto clicks = [](const Moment& moment) { return std::ranges::count_if(moment.rows, isClick); };
    const auto passesOver = [&](const Moment& moment) { return clicks(moment) < std::ssize(moment.rows); };
    if (!any(clicks)) {
        throw Error(moments.empty() ? "The log has no rows."
                                    : "No row of the log is a click; if every row is one, add --map clicked=.");
    }
    const bool sampled = !any([&](const Moment& moment) { return clicks(moment) > 0 && passesOver(moment); });
    const bool named = !sampled && any([](const Moment& moment) { return !moment.impression.id.empty(); });

    const Clicks byReader = clicksOf(moments, draft);
    std::vector<Impression*> impressions;
    std::int64_t visits = 0;
    for (Moment& moment : moments) {
        Impression& impression = moment.impression;
        if (sampled) {
            impression.candidates = knownClicks(moment, draft.articles);
        } else if (!impression.id.empty() || (!named && passesOver(moment))) {
            takeShown(moment, draft.articles);
        } else {
            visits += std::ssize(moment.rows);
            knownClicks(moment, draft.articles);
        }
        if (!impression.candidates.empty()) {
            impressions.push_back(&impression);
            if (!moment.givesHistory) {
                giveHistory(impression, byReader.at(impression.reader));
            }
        }
    }
    if (impressions.empty()) {
        throw Error("No article that the log names, such as " + excerpt(moments.front().rows.front().article) +
                    ", is in the articles table. Do the two use the same ids?");
    }
    if (any([](const Moment& moment) { return !moment.givesHistory; })) {
        draft.note("Each history was built from that reader's earlier clicks, at most the latest " +
                   std::to_string(builtHistory) + ".");
    }
    if (visits > 0) {
        draft.note("Rows that belong to no impression: " + std::to_string(visits) +
                   ". Their clicks count in histories only.");
    }
    if (sampled) {
        sampleCandidates(impressions, byReader, draft);
    }
    const bool everyId = std::ranges::none_of(impressions, [](const Impression* one) { return one->id.empty(); });
    sortIntoSplits(moments, everyId, draft);
}

} // namespace newsglass::tables
