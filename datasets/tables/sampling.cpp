#include "datasets/tables/sampling.h"

#include "datasets/demo/random.h"

#include <algorithm>
#include <utility>

namespace newsglass::tables {
namespace {

constexpr auto lifetime = std::chrono::hours(24);
/// In a quiet log, articles stay live for longer rather than leave fewer than this.
constexpr std::size_t leastLive = 3 * sampledCandidates;

/// The articles that were published or clicked within a lifetime of the present, which only moves on.
class LiveArticles {
public:
    LiveArticles(std::vector<LoggedClick> signs, std::size_t articles) : m_signs(std::move(signs)), m_states(articles) {
        std::ranges::sort(m_signs, {}, [](const LoggedClick& sign) { return std::pair(sign.time, sign.article); });
    }

    const std::vector<ArticleIndex>& at(Time now) {
        for (; m_next < m_signs.size() && m_signs[m_next].time <= now; ++m_next) {
            State& state = m_states[m_signs[m_next].article];
            state.latest = m_next;
            if (!state.place) {
                state.place = m_live.size();
                m_live.push_back(m_signs[m_next].article);
            }
        }
        for (; m_live.size() > leastLive && m_signs[m_oldest].time < now - lifetime; ++m_oldest) {
            if (State& state = m_states[m_signs[m_oldest].article]; state.latest == m_oldest) {
                m_states[m_live.back()].place = state.place;
                m_live[*std::exchange(state.place, std::nullopt)] = m_live.back();
                m_live.pop_back();
            }
        }
        return m_live;
    }

private:
    struct State {
        std::size_t latest = 0;           ///< Of its signs so far.
        std::optional<std::size_t> place; ///< In `m_live`.
    };

    std::vector<LoggedClick> m_signs;
    std::vector<State> m_states;
    std::vector<ArticleIndex> m_live;
    std::size_t m_oldest = 0;
    std::size_t m_next = 0;
};

} // namespace

void sampleCandidates(std::vector<Impression*> impressions,
                      const std::unordered_map<std::string, std::vector<LoggedClick>>& clicks, LogDraft& draft) {
    const std::vector<Article>& articles = draft.articles.all();
    std::vector<LoggedClick> signs;
    for (ArticleIndex article = 0; article < std::ssize(articles); ++article) {
        if (articles[article].published) {
            signs.push_back({article, articles[article].published});
        }
    }
    std::unordered_map<std::string_view, std::vector<ArticleIndex>> read;
    for (const auto& [reader, own] : clicks) {
        std::ranges::copy_if(own, std::back_inserter(signs),
                             [](const LoggedClick& click) { return click.time.has_value(); });
        std::ranges::transform(own, std::back_inserter(read[reader]), &LoggedClick::article);
        std::ranges::sort(read[reader]);
    }
    LiveArticles live(std::move(signs), articles.size());

    demo::Random random(1);
    std::ranges::stable_sort(impressions, {}, [](const Impression* one) { return std::tie(one->time, one->reader); });
    for (Impression* impression : impressions) {
        draft.progress.check();
        const std::vector<ArticleIndex>& pool = live.at(impression->time);
        const std::vector<ArticleIndex>& own = read.at(impression->reader);
        std::vector<ArticleIndex>& candidates = impression->candidates;
        const std::size_t full = candidates.size() + sampledCandidates;
        // Nothing may be live yet when a log's first article is shown, as its click comes later.
        const std::size_t tries = pool.empty() ? 0 : 20 * sampledCandidates;
        for (std::size_t draws = 0; candidates.size() < full && draws < tries; ++draws) {
            const ArticleIndex drawn = pool[random.below(std::ssize(pool))];
            if (!std::ranges::binary_search(own, drawn) && std::ranges::find(candidates, drawn) == candidates.end()) {
                candidates.push_back(drawn);
            }
        }
        // Ties keep their order, so a click in first place would flatter every model.
        random.shuffle(candidates);
        impression->sampled = true;
        for (const ArticleIndex candidate : candidates) {
            impression->clicked.push_back(std::ranges::binary_search(own, candidate) ? 1 : 0);
        }
    }
    draft.note("The log does not say what readers passed over, so each click got up to " +
               std::to_string(sampledCandidates) +
               " unclicked candidates that were never shown, sampled from the articles published or clicked in the day "
               "before it.");
}

} // namespace newsglass::tables
