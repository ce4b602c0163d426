#include "datasets/demo/simulated_reader.h"

#include "datasets/demo/prose.h"

#include <algorithm>

namespace newsglass::demo {

SimulatedReader::SimulatedReader(const Newspaper& paper, const Settings& settings, Random& random)
    : m_paper(paper), m_settings(settings), m_read(paper.articles.size()), m_instalments(paper.stories) {
    const auto subcategories = random.permutation(paper.categoryOf.size());
    const auto another = [&] { return subcategories.at(m_interests.size()); };
    for (int i = 0; i < settings.steadyInterests; ++i) {
        m_interests.push_back({.subcategory = another()});
    }
    for (int i = 0; i < settings.passingInterests; ++i) {
        const Time change = settings.start + std::chrono::days(random.within(settings.driftDay));
        m_interests.push_back({.subcategory = another(), .until = change});
        m_interests.push_back({.subcategory = another(), .from = change});
    }
    if (random.chance(settings.townFollowers)) {
        m_town = int(random.below(prose().towns.size()));
    }
}

void SimulatedReader::click(ArticleIndex article, Time time) {
    m_history.push_back(article);
    m_historyTimes.push_back(time);
    m_read[article] = true;
    if (const auto story = m_paper.traits[article].story) {
        m_instalments[*story].push_back(article);
    }
}

bool SimulatedReader::follows(int story) const {
    const auto& read = m_instalments[story];
    if (read.empty() || std::ssize(read) >= m_settings.instalmentsRead) {
        return false;
    }
    return m_history.end() - std::ranges::find(m_history, read.front()) <= m_settings.window;
}

double SimulatedReader::clickChance(ArticleIndex article, Time time) const {
    const Traits& traits = m_paper.traits[article];
    bool likesSubcategory = false;
    bool likesCategory = false;
    for (const Interest& interest : m_interests) {
        if (interest.from <= time && time < interest.until) {
            likesSubcategory = likesSubcategory || interest.subcategory == traits.subcategory;
            likesCategory = likesCategory || m_paper.categoryOf[interest.subcategory] == traits.category;
        }
    }
    if (traits.story) {
        if (follows(*traits.story)) {
            return m_settings.followUpClick;
        }
        return likesSubcategory ? m_settings.likedStoryClick : m_settings.strayClick;
    }
    if (likesSubcategory) {
        return m_settings.interestClick;
    }
    if (m_town && m_town == traits.town) {
        return m_settings.townClick;
    }
    return likesCategory ? m_settings.siblingClick : m_settings.strayClick;
}

} // namespace newsglass::demo
