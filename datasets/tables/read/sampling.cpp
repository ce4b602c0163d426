#include "datasets/tables/read/sampling.h"

#include "datasets/files/disk_sort.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <utility>

namespace newsglass::tables {
namespace {

constexpr auto lifetime = std::chrono::hours(24);
/// The fewest live articles. In a quiet log, articles stay live for longer rather than leave fewer.
constexpr std::size_t leastLive = 3 * sampledCandidates;
/// Candidates are drawn first from so many of the latest clicks and publications, which are what was on the page. Drawn
/// evenly from the whole day they are mostly stale, so a model learns which articles were new: the next day's
/// negatives.
constexpr std::size_t latestSigns = 100;

} // namespace

Sampler::Sampler(const LogDraft& draft)
    : m_articles(draft.articles.all()), m_signs(m_articles.size()), m_takenBy(m_articles.size()) {
    if (draft.earlier != nullptr && draft.earlier->timedClicks) {
        m_coming = draft.earlier->timedClicks();
    }
    for (ArticleIndex article = 0; article < std::ssize(m_articles); ++article) {
        if (m_articles[article].published) {
            m_coming.push_back({article, m_articles[article].published});
        }
    }
    std::ranges::sort(m_coming, std::greater(),
                      [this](const LoggedClick& sign) { return std::tie(sign.time, m_articles[sign.article].id); });
}

std::vector<ArticleIndex>::iterator Sampler::placeOf(ArticleIndex article) {
    return std::ranges::lower_bound(m_live, m_articles[article].id, idLess,
                                    [this](ArticleIndex live) -> const std::string& { return m_articles[live].id; });
}

void Sampler::keepAlive(const LoggedClick& sign) {
    // In one order and once each, whether a click is of this log, was stored before, or both.
    const auto keyOf = [this](const LoggedClick& each) { return std::tie(each.time, m_articles[each.article].id); };
    const auto place = std::ranges::lower_bound(m_recent, keyOf(sign), {}, keyOf);
    if (place != m_recent.end() && keyOf(*place) == keyOf(sign)) {
        return;
    }
    m_recent.insert(place, sign);
    if (m_signs[sign.article]++ == 0) {
        m_live.insert(placeOf(sign.article), sign.article);
    }
}

void Sampler::moveTo(Time now) {
    for (; !m_coming.empty() && m_coming.back().time <= now; m_coming.pop_back()) {
        keepAlive(m_coming.back());
    }
    for (; !m_recent.empty() && m_recent.front().time < now - lifetime; m_recent.pop_front()) {
        const ArticleIndex article = m_recent.front().article;
        if (m_signs[article] == 1 && m_live.size() <= leastLive) {
            break;
        }
        if (--m_signs[article] == 0) {
            m_live.erase(placeOf(article));
        }
    }
}

void Sampler::fill(Impression& impression) {
    moveTo(impression.time);
    const std::vector<ArticleIndex> clicks = impression.candidates;
    ++m_impressions;
    for (const auto* own : {&clicks, &std::as_const(impression.history)}) {
        std::ranges::for_each(*own, [this](ArticleIndex article) { m_takenBy[article] = m_impressions; });
    }
    std::vector<ArticleIndex>& candidates = impression.candidates;
    std::uint64_t state = stableHash(impression.reader, impression.time.time_since_epoch().count());
    const auto below = [&](std::size_t count) { return (state = stableHash({}, state)) % count; };
    const std::size_t tries = m_live.empty() ? 0 : 20 * sampledCandidates;
    for (std::size_t draws = 0; candidates.size() < clicks.size() + sampledCandidates && draws < tries; ++draws) {
        if (const ArticleIndex drawn =
                draws < tries / 2
                    ? m_recent[m_recent.size() - 1 - below(std::min(latestSigns, m_recent.size()))].article
                    : m_live[below(m_live.size())];
            std::exchange(m_takenBy[drawn], m_impressions) != m_impressions) {
            candidates.push_back(drawn);
        }
    }
    for (std::size_t count = candidates.size(); count > 1; --count) {
        std::swap(candidates[count - 1], candidates[below(count)]);
    }
    impression.sampled = true;
    impression.clicked.clear();
    for (const ArticleIndex candidate : candidates) {
        impression.clicked.push_back(std::ranges::count(clicks, candidate) > 0 ? 1 : 0);
    }
    std::ranges::for_each(clicks, [&](ArticleIndex article) { keepAlive({article, impression.time}); });
}

std::string Sampler::note() {
    return "The log does not say what readers passed over, so each click got up to " +
           std::to_string(sampledCandidates) +
           " unclicked candidates that were never shown, sampled from the articles published or clicked in the day "
           "before it, the latest first.";
}

} // namespace newsglass::tables
