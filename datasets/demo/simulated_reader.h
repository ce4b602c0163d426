#pragma once

#include "datasets/demo/newspaper.h"

namespace newsglass::demo {

/// One reader's hidden tastes and the clicks so far.
class SimulatedReader {
public:
    SimulatedReader(const Newspaper& paper, const Settings& settings, Random& random);

    void click(ArticleIndex article, Time time);

    const std::vector<ArticleIndex>& history() const { return m_history; }
    const std::vector<Time>& historyTimes() const { return m_historyTimes; }
    bool hasRead(ArticleIndex article) const { return m_read[article]; }

    /// The instalments of a story that were read, oldest first.
    const std::vector<ArticleIndex>& instalments(int story) const { return m_instalments[story]; }

    /// Whether the reader has begun the story and still wants more of it.
    bool follows(int story) const;

    /// The chance of a click on an unread article that is shown at `time`.
    double clickChance(ArticleIndex article, Time time) const;

private:
    struct Interest {
        int subcategory = 0;
        Time from = Time::min();
        Time until = Time::max();
    };

    const Newspaper& m_paper;
    const Settings& m_settings;
    std::vector<Interest> m_interests;
    std::optional<int> m_town;
    std::vector<ArticleIndex> m_history;
    std::vector<Time> m_historyTimes;
    std::vector<bool> m_read;
    std::vector<std::vector<ArticleIndex>> m_instalments;
};

} // namespace newsglass::demo
