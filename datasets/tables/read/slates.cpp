#include "datasets/tables/read/slates.h"

#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass::tables {
namespace {

using namespace std::chrono_literals;

/// The slack in times: a slate's rows may be logged a moment apart, and a click a moment before its showing.
constexpr auto jitter = 2s;
/// How long after a showing a click on its article, or another row of its id, still belongs to it.
constexpr auto patience = 1h;
/// `patience` for a click that has both its id and one of its articles.
constexpr auto longPatience = 23h;

bool showsAny(const EventRow& row) {
    return row.mentions.empty() || !std::ranges::all_of(row.mentions, &Mention::isClicked);
}

Time startOf(const Slate& slate) {
    return slate.rows.front()->time;
}

void addLoose(const EventRow& row, std::vector<LooseClick>& clicks) {
    for (const Mention& mention : row.mentions) {
        clicks.push_back({&row, mention, &mention == row.mentions.data()});
    }
}

class Grouping {
public:
    explicit Grouping(std::span<const RowKind> kinds) : m_kinds(kinds) {}

    ReaderSlates group(std::span<const EventRow> rows) && {
        std::vector<const EventRow*> showings;
        std::vector<const EventRow*> positions;
        for (const EventRow& row : rows) {
            const RowKind& kind = m_kinds[row.label];
            kind.positionsOnly              ? positions.push_back(&row)
            : kind.inSlate || showsAny(row) ? showings.push_back(&row)
                                            : addLoose(row, m_clicks);
        }
        for (auto moment = showings.begin(); moment != showings.end();) {
            const auto end = std::find_if(moment, showings.end(), [&](const EventRow* row) {
                return row->time != (*moment)->time || row->impression != (*moment)->impression;
            });
            addMoment({moment, end});
            moment = end;
        }
        loosenLoneClicks();
        if (!m_clicks.empty() || !positions.empty()) {
            index();
        }
        std::ranges::stable_sort(m_clicks, {}, [this](const LooseClick& click) {
            return std::pair(m_kinds[click.row->label].source, click.row->time);
        });
        std::ranges::for_each(m_clicks, [this](const LooseClick& click) { join(click); });
        std::ranges::for_each(positions, [this](const EventRow* row) { place(*row); });
        return std::move(m_found);
    }

private:
    using Places = std::vector<std::size_t>;

    /// Whether a moment continues a slate. Without an id it must be just after, with other articles in other places.
    static bool goesOnFrom(Slate& slate, std::span<const EventRow* const> moment) {
        const EventRow& first = *moment.front();
        if (!first.impression.empty()) {
            return first.time - slate.last <= patience;
        }
        const auto isFurther = [&](const EventRow* row) {
            return row->mentions.size() == 1 && slate.find(row->mentions[0].article) == nullptr &&
                   (row->mentions[0].position < 0 ||
                    std::ranges::count(slate.candidates, row->mentions[0].position, &Slate::Candidate::position) == 0);
        };
        return first.time - slate.last <= jitter && slate.rows.front()->mentions.size() == 1 &&
               std::ranges::all_of(moment, isFurther);
    }

    void addMoment(std::span<const EventRow* const> moment) {
        for (const EventRow* row : moment) {
            const auto [open, isNew] = m_open.try_emplace({row->impression, row->split}, m_found.slates.size());
            if (isNew ||
                (m_found.slates[open->second].last != row->time && !goesOnFrom(m_found.slates[open->second], moment))) {
                open->second = m_found.slates.size();
                m_found.slates.emplace_back();
            }
            m_found.slates[open->second].take(*row);
        }
    }

    /// Loosens flagged clicks with neither an id nor a showing beside them: they were logged when they happened.
    void loosenLoneClicks() {
        std::erase_if(m_found.slates, [this](const Slate& slate) {
            const bool lone = slate.rows.front()->impression.empty() &&
                              std::ranges::none_of(slate.rows, [](const EventRow* row) { return showsAny(*row); });
            for (const EventRow* row : lone ? slate.rows : std::vector<const EventRow*>()) {
                addLoose(*row, m_clicks);
            }
            return lone;
        });
    }

    void index() {
        for (std::size_t place = 0; const Slate& slate : m_found.slates) {
            m_byId[slate.rows.front()->impression].push_back(place);
            for (const Slate::Candidate& candidate : slate.candidates) {
                m_byArticle[candidate.article].push_back(place);
            }
            ++place;
        }
    }

    /// The latest of these slates that had begun by then, or else the one that begins within `slack`.
    Slate* latestOf(const Places& places, Time time, Time::duration slack) {
        const auto next = std::ranges::upper_bound(
            places, time, {}, [this](std::size_t place) { return startOf(m_found.slates[place]); });
        Slate* before = next == places.begin() ? nullptr : &m_found.slates[next[-1]];
        Slate* after = next == places.end() ? nullptr : &m_found.slates[*next];
        const bool early = after != nullptr && startOf(*after) - time <= slack;
        return early && (before == nullptr || time - before->last > patience) ? after : before;
    }

    Slate* slateOf(const LooseClick& click) {
        const EventRow& row = *click.row;
        if (!row.impression.empty()) {
            Slate* slate = latestOf(m_byId[row.impression], row.time, patience);
            if (slate != nullptr &&
                row.time - slate->last <= (slate->find(click.mention.article) != nullptr ? longPatience : patience)) {
                return slate;
            }
        }
        const Time time = m_kinds[row.label].early ? row.time + jitter : row.time;
        Slate* slate = latestOf(m_byArticle[click.mention.article], time, row.time + jitter - time);
        const bool otherId = slate != nullptr && !row.impression.empty() && !slate->rows.front()->impression.empty();
        return slate != nullptr && !otherId && row.time - slate->last <= patience ? slate : nullptr;
    }

    void join(const LooseClick& click) {
        Slate* slate = slateOf(click);
        const RowKind& kind = m_kinds[click.row->label];
        if (slate != nullptr && (kind.secondary || (kind.source != RowKind::Source::OwnColumn &&
                                                    m_kinds[slate->rows.front()->label].tableMarksClicks))) {
            // It may repeat a click that the slate has, but must not overrule the slate's own labels.
            const Slate::Candidate* candidate = slate->find(click.mention.article);
            slate = candidate != nullptr && candidate->clicked ? slate : nullptr;
        }
        if (slate == nullptr) {
            m_found.loose.push_back(click);
            return;
        }
        const Slate::Candidate* known = slate->find(click.mention.article);
        const bool again = known != nullptr && known->clicked && click.row->mentions.size() == 1;
        slate->take(click.mention, std::max(click.row->time, startOf(*slate)));
        if (click.countsRow) {
            slate->rows.push_back(click.row);
            ++(again ? m_found.repeatedClicks : slate->counts.clicks);
        }
    }

    void place(const EventRow& row) {
        Slate* slate = latestOf(m_byId[row.impression], row.time, patience);
        bool placed = false;
        for (const Mention& mention : row.mentions) {
            if (Slate::Candidate* candidate = slate != nullptr ? slate->find(mention.article) : nullptr) {
                candidate->position = mention.position;
                placed = true;
            }
        }
        m_found.unplacedPositions += placed ? 0 : 1;
    }

    std::span<const RowKind> m_kinds;
    ReaderSlates m_found;
    std::vector<LooseClick> m_clicks;
    std::map<std::pair<std::string_view, int>, std::size_t> m_open; ///< The latest slate of each id and split.
    std::unordered_map<std::string_view, Places> m_byId;
    std::unordered_map<ArticleCode, Places> m_byArticle;
};

} // namespace

Slate::Candidate* Slate::find(ArticleCode article) {
    const auto found = std::ranges::find(candidates, article, &Candidate::article);
    return found == candidates.end() ? nullptr : &*found;
}

void Slate::take(const Mention& mention, Time time) {
    Candidate* candidate = find(mention.article);
    if (candidate == nullptr) {
        if (candidates.size() == maxCandidates) {
            throw Error("The impression of " + isoTime(time) + " UTC has more candidates than the limit of " +
                        std::to_string(maxCandidates) + ".");
        }
        candidate = &candidates.emplace_back(mention.article);
    }
    candidate->position = candidate->position < 0 ? mention.position : candidate->position;
    if (mention.isClicked() && !candidate->clicked) {
        candidate->clicked = time;
    }
}

void Slate::take(const EventRow& row) {
    rows.push_back(&row);
    last = row.time;
    std::ranges::for_each(row.mentions, [&](const Mention& mention) { take(mention, row.time); });
    ++(std::ranges::any_of(row.mentions, &Mention::isClicked) ? counts.clicks : counts.shown);
}

std::vector<RowKind> kindsOf(const Labels& labels) {
    using Source = RowKind::Source;
    std::vector<RowKind> kinds;
    bool otherClicks = false;
    for (const Label& label : labels.all()) {
        const bool pageViews =
            label.word == LabelWord::Read || (label.isName && !label.isIdle() && label.word != LabelWord::Click);
        kinds.push_back(
            {.positionsOnly = labels.tableOf(label).use == FileUse::Positions,
             .inSlate = labels.tableOf(label).listsLabels ||
                        (!label.isName && (label.word == LabelWord::Yes || label.word == LabelWord::Number)),
             .tableMarksClicks = labels.marksClicks(label.table),
             .source = pageViews                         ? Source::PageViews
                       : label.isName && !label.isIdle() ? Source::ClickTable
                                                         : Source::OwnColumn});
        otherClicks |= label.markedClicked > 0 || (!pageViews && label.meaning == Meaning::Click);
    }
    for (std::size_t code = 0; RowKind & kind : kinds) {
        kind.secondary = kind.source == Source::PageViews && otherClicks;
        if (!labels[code++].isName && !kind.secondary) {
            kind.source = Source::OwnColumn;
        }
    }
    return kinds;
}

ReaderSlates findSlates(std::span<const EventRow> rows, std::span<const RowKind> kinds) {
    return Grouping(kinds).group(rows);
}

ReaderSlates groupClicks(std::span<const EventRow> rows) {
    ReaderSlates found;
    for (const EventRow& row : rows) {
        if (std::ranges::none_of(row.mentions, [](const Mention& mention) { return mention.article >= 0; })) {
            row.mentions.empty() ? found.slates.emplace_back().take(row) : addLoose(row, found.loose);
            continue;
        }
        if (found.slates.empty() || found.slates.back().last != row.time ||
            found.slates.back().rows[0]->split != row.split) {
            found.slates.emplace_back();
        }
        found.slates.back().take(row);
        std::erase_if(found.slates.back().candidates, [](const Slate::Candidate& one) { return one.article < 0; });
    }
    return found;
}

std::int64_t evidenceOfClicksInSlates(std::span<const EventRow> rows,
                                      const std::function<bool(const EventRow&)>& isOfTable) {
    std::unordered_map<ArticleCode, Time> lastShown;
    std::optional<Time> lastShowing;
    std::int64_t evidence = 0;
    auto ahead = rows.begin();
    for (const EventRow& click : rows) {
        for (; ahead != rows.end() && ahead->time <= click.time + jitter; ++ahead) {
            for (const Mention& mention : ahead->mentions) {
                if (!mention.isClicked()) {
                    lastShowing = lastShown[mention.article] = ahead->time;
                }
            }
        }
        if (!showsAny(click) && isOfTable(click)) {
            const auto shown = lastShown.find(click.mentions[0].article);
            evidence += shown != lastShown.end() && click.time - shown->second <= patience ? -1
                        : lastShowing >= click.time - jitter                               ? 1
                                                                                           : 0;
        }
    }
    return evidence;
}

std::int64_t evidenceOfEarlyClicks(std::span<const EventRow> rows,
                                   const std::function<bool(const EventRow&)>& isOfTable) {
    std::unordered_map<ArticleCode, std::vector<Time>> showings;
    for (const EventRow& row : rows) {
        for (const Mention& mention : row.mentions) {
            if (!mention.isClicked()) {
                showings[mention.article].push_back(row.time);
            }
        }
    }
    std::int64_t evidence = 0;
    for (const EventRow& click : rows) {
        if (!showsAny(click) && isOfTable(click)) {
            const std::vector<Time>& times = showings[click.mentions[0].article];
            const auto next = std::ranges::upper_bound(times, click.time);
            evidence += next != times.end() && *next - click.time <= jitter ? 1 : 0;
            evidence -= next != times.begin() && click.time - next[-1] <= patience ? 1 : 0;
        }
    }
    return evidence;
}

} // namespace newsglass::tables
