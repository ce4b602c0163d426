#include "core/store/id_order.h"

#include "core/store/sql.h"

#include <algorithm>
#include <numeric>

namespace newsglass {

void sortCandidates(const Workspace& workspace, Impression& impression) {
    const std::vector<ArticleRef> articles = workspace.articles(impression.candidates);
    std::vector<std::size_t> order(articles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t place) {
        return std::pair(std::string_view(articles[place]->id),
                         !impression.clicked.empty() && impression.clicked[place] != 0);
    });
    const auto rearrange = [&](auto& list) {
        const auto before = list;
        for (std::size_t place = 0; place < list.size(); ++place) {
            list[place] = before[order[place]];
        }
    };
    rearrange(impression.candidates);
    rearrange(impression.clicked);
    rearrange(impression.positions);
}

std::size_t firstClicked(const Impression& impression) {
    const auto found = std::ranges::find(impression.clicked, 1);
    return found == impression.clicked.end() ? 0 : found - impression.clicked.begin();
}

std::vector<std::int32_t> placesById(const Workspace& workspace) {
    const auto keys =
        sql::column<ArticleIndex>(sql::query(workspace.database(), "SELECT key FROM articles ORDER BY id"));
    std::vector<std::int32_t> places(keys.size());
    for (std::int32_t place = 0; const ArticleIndex key : keys) {
        places.at(key) = place++;
    }
    return places;
}

} // namespace newsglass
