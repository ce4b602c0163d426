#include "datasets/demo/planted_signals.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace newsglass::demo {
namespace {

struct AddedClick {
    Time time;
    ArticleIndex article = 0;
    std::ptrdiff_t place = 0; ///< Among the clicks of its impression.
};

/// What is known of a reader while their impressions are changed in order.
struct Reader {
    std::set<ArticleIndex> everRead; ///< At any time of the log.
    std::set<ArticleIndex> everShown;
    std::size_t clicks = 0; ///< In the whole log, with repeats.
    std::vector<AddedClick> added;
    std::vector<ArticleIndex> passed;
};

class Planter {
public:
    Planter(const Simulation& log, const Newspaper& paper, const Settings& settings, Random& random)
        : m_paper(paper), m_settings(settings), m_random(random) {
        for (const Split* split : {&log.train, &log.dev}) {
            for (const Impression& impression : split->impressions) {
                Reader& reader = m_readers[impression.reader];
                reader.everRead.insert(impression.history.begin(), impression.history.end());
                reader.everShown.insert(impression.candidates.begin(), impression.candidates.end());
                reader.clicks = impression.history.size();
                for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
                    if (impression.clicked[place] != 0) {
                        reader.everRead.insert(impression.candidates[place]);
                        ++reader.clicks;
                    }
                }
            }
        }
    }

    /// Changes an impression, and the true chance of a click on each candidate.
    void plant(Impression& impression, std::vector<double>& chances) {
        Reader& reader = m_readers.at(impression.reader);
        for (const auto& [time, article, own] : reader.added) {
            const auto place =
                std::ranges::lower_bound(impression.historyTimes, time) - impression.historyTimes.begin() + own;
            impression.history.insert(impression.history.begin() + place, article);
            impression.historyTimes.insert(impression.historyTimes.begin() + place, time);
        }
        // From the end, and never the first few, so that some candidates stay unclicked.
        std::size_t free = impression.candidates.size();
        const auto offer = [&](ArticleIndex article, double chance) {
            if (reader.everRead.contains(article) || std::ranges::count(impression.candidates, article) > 0) {
                return;
            }
            do {
                --free;
            } while (free > fewestKept && (impression.clicked[free] != 0 || isStory(impression.candidates[free])));
            if (free <= fewestKept) {
                free = fewestKept + 1;
                return;
            }
            impression.candidates[free] = article;
            chances[free] = chance;
            if (m_random.chance(chance)) {
                impression.clicked[free] = 1;
                reader.everRead.insert(article);
                reader.added.push_back(
                    {impression.time, article, std::ranges::count(std::span(impression.clicked).first(free), 1)});
                ++reader.clicks;
            }
        };
        const auto [trending, ignored] = promotedAt(impression.time);
        // One more click must not push the cause of a follow-up out of the window.
        if (m_random.chance(m_settings.promotedShown) && std::cmp_less(reader.clicks, m_settings.window) &&
            !reader.everShown.contains(trending)) {
            offer(trending, m_settings.trendingClick);
        }
        if (m_random.chance(m_settings.promotedShown)) {
            offer(ignored, 0);
        }
        for (int repeat = 0; repeat < 3 && !reader.passed.empty() && m_random.chance(m_settings.shownAgain); ++repeat) {
            offer(reader.passed[m_random.below(std::ssize(reader.passed))], 0);
        }
        reader.passed.clear();
        for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
            if (impression.clicked[place] == 0 && !isStory(impression.candidates[place])) {
                reader.passed.push_back(impression.candidates[place]);
            }
        }
    }

private:
    static constexpr std::size_t fewestKept = 4;

    bool isStory(ArticleIndex article) const { return m_paper.traits[article].story.has_value(); }

    /// The two newest articles of the days before that are no part of a story.
    std::array<ArticleIndex, 2> promotedAt(Time time) const {
        const Time midnight = std::chrono::floor<std::chrono::days>(time);
        auto article = static_cast<ArticleIndex>(m_paper.articles.size());
        std::array<ArticleIndex, 2> promoted{};
        for (ArticleIndex& next : promoted) {
            do {
                --article;
            } while (article > 0 && (m_paper.articles[article].published >= midnight || isStory(article)));
            next = article;
        }
        // Or the newer would always be the one.
        if (promoted[0] % 2 == 0) {
            std::swap(promoted[0], promoted[1]);
        }
        return promoted;
    }

    const Newspaper& m_paper;
    const Settings& m_settings;
    Random& m_random;
    std::map<std::string, Reader> m_readers;
};

} // namespace

void plantSignals(Simulation& log, const Newspaper& paper, const Settings& settings, Random& random) {
    Planter planter(log, paper, settings, random);
    for (Impression& impression : log.train.impressions) {
        std::vector<double> chances(impression.candidates.size());
        planter.plant(impression, chances);
    }
    for (std::size_t place = 0; place < log.dev.impressions.size(); ++place) {
        planter.plant(log.dev.impressions[place], log.devChances[place]);
    }
}

} // namespace newsglass::demo
