#include "datasets/demo/simulation.h"

#include "datasets/demo/planted_signals.h"
#include "datasets/demo/schedule.h"
#include "datasets/demo/simulated_reader.h"

#include <algorithm>

namespace newsglass::demo {
namespace {

using Weights = std::vector<std::int64_t>;

class Simulator {
public:
    Simulator(const Newspaper& paper, const Settings& settings, Random& random)
        : m_paper(paper), m_settings(settings), m_random(random), m_instalments(paper.stories) {
        m_readers.reserve(settings.readers);
        for (int reader = 0; reader < settings.readers; ++reader) {
            m_readers.emplace_back(paper, settings, random);
        }
    }

    Simulation run() {
        Simulation result;
        for (const Arrival& arrival : schedule(m_settings, m_random)) {
            advanceTo(arrival.time);
            SimulatedReader& reader = m_readers[arrival.reader];
            if (arrival.kind == Arrival::Kind::DirectVisit) {
                visit(reader);
                continue;
            }
            std::vector<double> chances;
            Impression impression = show(reader, chances);
            Split& split = m_now < m_settings.devStart ? result.train : result.dev;
            impression.id = std::to_string(split.impressions.size() + 1);
            impression.reader = paddedId('R', arrival.reader + 1);
            split.impressions.push_back(std::move(impression));
            if (&split == &result.dev) {
                result.devChances.push_back(std::move(chances));
            }
        }
        return result;
    }

private:
    void advanceTo(Time time) {
        using std::chrono::hours;
        const bool sameHour = floor<hours>(time) == floor<hours>(m_now);
        m_now = time;
        if (sameHour) {
            return;
        }
        // The front page is made up once an hour.
        while (m_freshness.size() < m_paper.articles.size() && *m_paper.articles[m_freshness.size()].published < time) {
            if (const auto story = m_paper.traits[m_freshness.size()].story) {
                m_instalments[*story].push_back(ArticleIndex(m_freshness.size()));
            }
            m_freshness.push_back(0);
        }
        for (std::size_t article = 0; article < m_freshness.size(); ++article) {
            const std::int64_t age = (time - *m_paper.articles[article].published) / hours(1);
            const std::int64_t decay = 1000 * m_settings.freshHours / (m_settings.freshHours + age);
            m_freshness[article] = decay * decay;
        }
    }

    /// How often each article is offered. Begun stories are left out: only followUps() continues them, so that
    /// the planted record covers every click that a story caused.
    Weights offerWeights(const SimulatedReader& reader) const {
        Weights weights = m_freshness;
        for (const ArticleIndex article : reader.history()) {
            withdraw(article, weights);
        }
        return weights;
    }

    void withdraw(ArticleIndex article, Weights& weights) const {
        weights[article] = 0;
        if (const auto story = m_paper.traits[article].story) {
            for (const ArticleIndex instalment : m_instalments[*story]) {
                weights[instalment] = 0;
            }
        }
    }

    /// For each story that the reader follows, the newest instalment, if it is unread.
    std::vector<ArticleIndex> followUps(const SimulatedReader& reader) const {
        std::vector<ArticleIndex> found;
        for (int story = 0; story < m_paper.stories; ++story) {
            if (reader.follows(story) && !reader.hasRead(m_instalments[story].back())) {
                found.push_back(m_instalments[story].back());
            }
        }
        return found;
    }

    bool hasRoomForStory(const SimulatedReader& reader) const {
        int open = 0;
        for (int story = 0; story < m_paper.stories; ++story) {
            open += reader.follows(story) ? 1 : 0;
        }
        return open < m_settings.openStories;
    }

    void visit(SimulatedReader& reader) {
        if (!reader.history().empty() && m_random.chance(m_settings.rereadVisit)) {
            const ArticleIndex again = reader.history()[m_random.below(std::ssize(reader.history()))];
            if (!m_paper.traits[again].story) {
                reader.click(again, m_now);
                return;
            }
        }
        const bool startsStory = m_random.chance(m_settings.storyVisit) && hasRoomForStory(reader);
        Weights weights = offerWeights(reader);
        for (ArticleIndex article = 0; article < std::ssize(weights); ++article) {
            const bool eligible = weights[article] > 0 && m_paper.traits[article].story.has_value() == startsStory;
            weights[article] *= eligible ? std::int64_t(1000 * reader.clickChance(article, m_now)) : 0;
        }
        if (const auto article = m_random.weighted(weights)) {
            reader.click(*article, m_now);
        }
    }

    std::vector<ArticleIndex> drawCandidates(const SimulatedReader& reader) {
        std::vector<ArticleIndex> candidates;
        for (const ArticleIndex followUp : followUps(reader)) {
            if (m_random.chance(m_settings.followUpShown)) {
                candidates.push_back(followUp);
            }
        }
        Weights weights = offerWeights(reader);
        for (const int count = m_random.within(m_settings.candidates); std::ssize(candidates) < count;) {
            candidates.push_back(m_random.weighted(weights).value());
            withdraw(candidates.back(), weights);
        }
        m_random.shuffle(candidates);
        return candidates;
    }

    Impression show(SimulatedReader& reader, std::vector<double>& chances) {
        Impression impression{.time = m_now, .history = reader.history(), .historyTimes = reader.historyTimes()};
        // As in MIND, only impressions with a click are logged.
        while (std::ranges::count(impression.clicked, 1) == 0) {
            impression.candidates = drawCandidates(reader);
            impression.clicked.clear();
            chances.clear();
            for (const ArticleIndex candidate : impression.candidates) {
                chances.push_back(reader.clickChance(candidate, m_now));
                impression.clicked.push_back(m_random.chance(chances.back()) ? 1 : 0);
            }
        }
        for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
            if (impression.clicked[place] == 0) {
                continue;
            }
            const ArticleIndex article = impression.candidates[place];
            if (const auto story = m_paper.traits[article].story; story && !reader.instalments(*story).empty()) {
                impression.planted.push_back({article, reader.instalments(*story)});
            }
            reader.click(article, m_now);
        }
        return impression;
    }

    const Newspaper& m_paper;
    const Settings& m_settings;
    Random& m_random;
    std::vector<SimulatedReader> m_readers;
    Time m_now;
    Weights m_freshness;                                  ///< For each article published so far.
    std::vector<std::vector<ArticleIndex>> m_instalments; ///< Each story's instalments published so far.
};

} // namespace

Simulation simulate(const Newspaper& paper, const Settings& settings, Random& random) {
    Simulation log = Simulator(paper, settings, random).run();
    plantSignals(log, paper, settings, random);
    return log;
}

} // namespace newsglass::demo
