#include "datasets/spool.h"

namespace newsglass {

// A reader's clicks travel as the history of an impression that has nothing else.

void ClickSpool::add(const std::string& reader, std::span<const LoggedClick> clicks) {
    Impression all{.reader = reader};
    for (const LoggedClick& click : clicks) {
        if (click.time) {
            all.history.push_back(click.article);
            all.historyTimes.push_back(*click.time);
        }
    }
    if (!all.history.empty()) {
        m_readers.push_back(m_spool.add(all));
    }
}

void ClickSpool::forEachReader(const Visit& visit) const {
    std::vector<LoggedClick> clicks;
    m_spool.forEach(m_readers, [&](const Impression& all, std::size_t /*place*/) {
        clicks.clear();
        for (std::size_t click = 0; click < all.history.size(); ++click) {
            clicks.push_back({all.history[click], all.historyTimes[click]});
        }
        visit(all.reader, clicks);
    });
}

} // namespace newsglass
