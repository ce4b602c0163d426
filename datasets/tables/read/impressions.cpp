#include "datasets/tables/read/impressions.h"

#include "datasets/plain_text.h"
#include "datasets/same_moment.h"
#include "datasets/tables/read/log_checks.h"
#include "datasets/tables/read/slates.h"
#include "datasets/tables/read/timeline.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

/// Learns from the whole log whether clicks without an id follow their showings, stand in their place, or are stamped a
/// moment before them.
void learnHowClicksJoin(EventRows& events, std::vector<RowKind>& kinds) {
    const Labels& labels = events.labels;
    std::vector<bool> withoutId;
    std::vector<bool> amongShowings;
    for (std::size_t code = 0; code < kinds.size(); ++code) {
        const Label& label = labels[code];
        const auto showsBeside = [&](const Label& other) {
            return other.table == label.table && other.meaning == Meaning::Shown;
        };
        withoutId.push_back(label.meaning == Meaning::Click && !kinds[code].inSlate && !kinds[code].secondary &&
                            !labels.tableOf(label).has(ColumnRole::Impression));
        amongShowings.push_back(withoutId.back() && std::ranges::any_of(labels.all(), showsBeside));
    }
    if (!labels.anyShown() || std::ranges::count(withoutId, true) == 0) {
        return;
    }
    std::int64_t inPlace = 0;
    std::int64_t early = 0;
    events.forEachReader(
        [&](const std::string& /*reader*/, const std::vector<EventRow>& rows) {
            inPlace += evidenceOfClicksInSlates(rows, [&](const EventRow& row) { return amongShowings[row.label]; });
            early += evidenceOfEarlyClicks(rows, [&](const EventRow& row) { return withoutId[row.label]; });
        },
        "Matching clicks with showings");
    for (std::size_t code = 0; code < kinds.size(); ++code) {
        kinds[code].inSlate |= amongShowings[code] && inPlace > 0;
        kinds[code].early = withoutId[code] && early > 0;
    }
}

class Assembly {
public:
    Assembly(EventRows& events, LogDraft& draft)
        : m_events(events),
          m_draft(draft),
          m_sampled(!events.labels.anyShown()),
          m_kinds(kindsOf(events.labels)),
          m_timeline(events, draft) {
        m_findings.crowded.resize(m_kinds.size());
        learnHowClicksJoin(events, m_kinds);
    }

    void run() && {
        m_events.forEachReader(
            [this](const std::string& reader, std::vector<EventRow>& rows) { addReader(reader, rows); },
            "Building the impressions");
        checkShowings(m_findings, m_events, m_draft);
        m_events.others.settle(m_draft);
        checkLosses(m_events, m_draft);
        checkLabels(m_findings, m_events, m_draft);
        if (m_builtHistories) {
            m_draft.note("Each history was built from that reader's earlier clicks, at most the latest " +
                         std::to_string(builtHistory) + ".");
        } else if (m_draft.earlier == nullptr) {
            m_draft.clicks = {}; // Histories that a column gives stay as they are.
        }
        if (m_events.unplacedPositions > 0) {
            m_draft.note("Rows of served positions that belong to no candidate: " +
                         std::to_string(m_events.unplacedPositions) + ".");
        }
        std::move(m_timeline).finish(m_sampled);
    }

private:
    bool isOfLog(const EventRow& row) const { return !m_kinds[row.label].positionsOnly; }

    void dropRepeats(std::vector<EventRow>& rows) {
        const auto repeats = std::ranges::unique(rows, [this](const EventRow& one, const EventRow& other) {
            return std::tie(one.time, one.impression, one.mentions, one.split) ==
                       std::tie(other.time, other.impression, other.mentions, other.split) &&
                   m_events.labels[one.label].value == m_events.labels[other.label].value && isOfLog(one) &&
                   isOfLog(other);
        });
        m_draft.ledger.leaveOut(LeftOut::Repeated, std::ssize(repeats));
        rows.erase(repeats.begin(), repeats.end());
    }

    void addReader(const std::string& reader, std::vector<EventRow>& rows) {
        if (m_draft.isErased(reader)) {
            m_draft.ledger.leaveOut(LeftOut::ErasedReader,
                                    std::ranges::count_if(rows, [this](const EventRow& row) { return isOfLog(row); }));
            m_findings.anySetAside = true;
            return;
        }
        ++m_readers;
        dropRepeats(rows);
        if (m_sampled) {
            m_events.unplacedPositions += std::erase_if(rows, [this](const EventRow& row) { return !isOfLog(row); });
        }
        ReaderSlates found = m_sampled ? groupClicks(rows) : findSlates(rows, m_kinds);
        m_events.unplacedPositions += found.unplacedPositions;
        m_draft.ledger.leaveOut(LeftOut::Repeated, found.repeatedClicks);
        m_findings.joined += found.repeatedClicks;
        countCrowding(found);
        countLoose(reader, found);
        const std::vector<LoggedClick> clicks = clicksOf(reader, found);
        m_draft.clicks.add(reader, clicks);
        for (Slate& slate : found.slates) {
            if (slate.candidates.empty()) {
                m_draft.ledger.leaveOut(LeftOut::NoArticle, slate.counts.shown);
            } else {
                addImpression(reader, slate, clicks);
            }
        }
    }

    void countCrowding(const ReaderSlates& found) {
        std::vector<const EventRow*> lone;
        std::ranges::transform(found.loose, std::back_inserter(lone), &LooseClick::row);
        for (const Slate& slate : m_sampled ? std::span(found.slates) : std::span<const Slate>()) {
            lone.insert(lone.end(), slate.rows.begin(), slate.rows.end());
        }
        std::ranges::sort(lone); // Back into the order of the rows.
        const auto together = [](const EventRow* one, const EventRow* other) {
            const bool dayOnly = one->time == std::chrono::floor<std::chrono::days>(one->time);
            return one->impression == other->impression &&
                   (!one->impression.empty() || (one->time == other->time && (!dayOnly || one == other)));
        };
        for (std::size_t place = 0; place < lone.size(); ++place) {
            const bool crowded = (place > 0 && together(lone[place - 1], lone[place])) ||
                                 (place + 1 < lone.size() && together(lone[place], lone[place + 1])) ||
                                 lone[place]->mentions.size() > 1;
            m_findings.crowded[lone[place]->label] += crowded ? 1 : 0;
        }
    }

    void countLoose(const std::string& reader, const ReaderSlates& found) {
        std::set<ArticleCode> shown;
        for (const Slate& slate : found.loose.empty() ? std::span<const Slate>() : std::span(found.slates)) {
            std::ranges::transform(slate.candidates, std::inserter(shown, shown.end()), &Slate::Candidate::article);
        }
        for (const LooseClick& click : found.loose) {
            const bool known = click.mention.article >= 0;
            if (!known) {
                m_draft.articles.resolveClick(m_events.articles.idOf(click.mention.article), reader, click.row->time);
            }
            if (click.countsRow) {
                ++m_findings.clicks;
                if (m_kinds[click.row->label].source != RowKind::Source::PageViews) {
                    ++m_findings.stray;
                    m_findings.strayReaders += shown.empty() ? 1 : 0;
                    if (shown.contains(click.mention.article)) {
                        ++(click.row->impression.empty() ? m_findings.strayTimes : m_findings.strayIds);
                    }
                }
                known ? void(++m_draft.ledger.historyOnly) : m_draft.ledger.leaveOut(LeftOut::UnknownArticle);
            }
        }
    }

    /// The reader's clicks on known articles, oldest first, with those of the workspace that the log does not repeat.
    std::vector<LoggedClick> clicksOf(const std::string& reader, const ReaderSlates& found) const {
        std::vector<LoggedClick> clicks;
        for (const Slate& slate : found.slates) {
            for (const Slate::Candidate& candidate : slate.candidates) {
                if (candidate.clicked && candidate.article >= 0) {
                    clicks.push_back({candidate.article, candidate.clicked});
                }
            }
        }
        for (const LooseClick& click : found.loose) {
            if (click.mention.article >= 0) {
                clicks.push_back({click.mention.article, click.row->time});
            }
        }
        std::vector<LoggedClick> stored =
            m_draft.earlier != nullptr ? m_draft.earlier->clicksOf(reader) : std::vector<LoggedClick>();
        if (!stored.empty()) {
            // A workspace may have a click under the time of its impression.
            std::set<std::pair<ArticleIndex, std::optional<Time>>> repeated;
            for (const Slate& slate : found.slates) {
                for (const Slate::Candidate& candidate : slate.candidates) {
                    repeated.emplace(candidate.clicked ? candidate.article : -1, slate.rows.front()->time);
                }
            }
            std::erase_if(stored,
                          [&](const LoggedClick& click) { return repeated.contains({click.article, click.time}); });
        }
        std::erase_if(clicks, [&](const LoggedClick& click) {
            return std::ranges::any_of(stored, [&](const LoggedClick& known) {
                return known.article == click.article && known.time && isSameMoment(*known.time, *click.time);
            });
        });
        const auto timed = std::ranges::stable_partition(stored, [](const LoggedClick& click) { return !click.time; });
        clicks.insert(clicks.end(), timed.begin(), timed.end());
        const auto key = [this](const LoggedClick& click) {
            return std::tie(click.time, m_events.articles.idOf(click.article));
        };
        std::ranges::sort(clicks, {}, key);
        clicks.erase(std::ranges::unique(clicks, {}, key).begin(), clicks.end());
        clicks.insert(clicks.begin(), stored.begin(), timed.begin());
        return clicks;
    }

    void takeCandidates(Slate& slate, Impression& impression) {
        const ArticleCodes& codes = m_events.articles;
        std::ranges::sort(slate.candidates, idLess,
                          [&](const Slate::Candidate& one) -> const std::string& { return codes.idOf(one.article); });
        const bool placed = !m_sampled && std::ranges::all_of(slate.candidates, [](const Slate::Candidate& one) {
            return one.position >= 0;
        });
        for (const auto& [article, position, clicked] : slate.candidates) {
            impression.candidates.push_back(article >= 0 ? article
                                                         : m_draft.articles.resolveCandidate(codes.idOf(article)));
            impression.clicked.push_back(clicked ? 1 : 0);
            if (clicked && article < 0) {
                m_draft.articles.keepUnknownClick({codes.idOf(article), impression.reader, *clicked, 0});
            }
            if (placed) {
                impression.positions.push_back(position);
            }
        }
    }

    void takeReaderFields(const Slate& slate, std::span<const LoggedClick> clicks, Impression& impression) {
        const EventRow* withHistory = nullptr;
        for (const EventRow* row : slate.rows) {
            impression.interests = impression.interests.empty() ? row->interests : impression.interests;
            if (m_events.labels.tableOf(m_events.labels[row->label]).has(ColumnRole::History) &&
                (withHistory == nullptr || withHistory->history.empty())) {
                withHistory = row;
            }
        }
        if (withHistory == nullptr) {
            m_builtHistories = true;
            giveHistory(impression, clicks);
            return;
        }
        for (const ArticleCode article : withHistory->history) {
            article >= 0 ? impression.history.push_back(article)
                         : void(m_draft.articles.resolveClick(m_events.articles.idOf(article)));
        }
    }

    void addImpression(const std::string& reader, Slate& slate, std::span<const LoggedClick> clicks) {
        const EventRow& first = *slate.rows.front();
        Timeline::Entry entry{{.id = m_sampled ? "" : first.impression, .reader = reader, .time = first.time},
                              first.split,
                              slate.counts,
                              m_events.others.valuesOf(slate.rows, m_readers)};
        takeCandidates(slate, entry.impression);
        takeReaderFields(slate, clicks, entry.impression);
        entry.labelled = slate.counts.clicks > 0 || std::ranges::any_of(slate.rows, [this](const EventRow* row) {
                             const Label& label = m_events.labels[row->label];
                             return !label.isName && label.word != LabelWord::Blank;
                         });
        const auto clicked = std::ranges::count(entry.impression.clicked, 1);
        ++m_findings.impressions;
        m_findings.severalClicks += clicked > 1 ? 1 : 0;
        m_findings.single += slate.candidates.size() == 1 ? 1 : 0;
        m_findings.mixed += clicked > 0 && clicked < std::ssize(slate.candidates) ? 1 : 0;
        m_findings.clicks += slate.counts.clicks;
        m_findings.joined += slate.counts.clicks;
        m_timeline.add(entry);
    }

    EventRows& m_events;
    LogDraft& m_draft;
    bool m_sampled;
    std::vector<RowKind> m_kinds;
    Timeline m_timeline;
    Findings m_findings;
    std::int64_t m_readers = 0;
    bool m_builtHistories = false;
};

} // namespace

void makeImpressions(EventRows& events, LogDraft& draft) {
    if (draft.ledger.rows == 0) {
        throw Error("The log has no rows.");
    }
    for (const Label& label : events.labels.all()) {
        if (label.meaning == Meaning::Ignored && events.labels.tableOf(label).use != FileUse::Positions) {
            draft.ledger.leaveOut(LeftOut::OtherEvent, label.rows);
        }
    }
    checkIds(events, draft);
    Assembly(events, draft).run();
}

} // namespace newsglass::tables
