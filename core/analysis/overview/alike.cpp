#include "core/analysis/overview/alike.h"

#include "core/analysis/overview/overview_store.h"
#include "core/explain/audience.h"
#include "core/explain/driving_clicks.h"
#include "core/runtime/run_data.h"

#include <algorithm>

namespace newsglass::overview {

Alike alikeReaders(Recommender& recommender, const Workspace& workspace, const Question& question,
                   const ClickEffects& effects, const std::string& reader, const Progress& progress) {
    constexpr std::size_t mostListed = 40;
    const DrivingClicks push(effects);
    Alike alike{.split = defaultSplit(workspace, recommender.run()), .raised = push.up};
    std::ranges::transform(std::span(push.clicks).first(push.driving()), std::back_inserter(alike.clicks),
                           &ClickEffect::article);
    if (alike.clicks.empty()) {
        return alike;
    }
    std::vector<ArticleIndex> wanted;
    wanted.reserve(alike.clicks.size());
    for (const ArticleRef& click : alike.clicks) {
        wanted.push_back(workspace.findArticle(click->id).value_or(noArticle));
    }

    struct Found {
        bool strongest = false;
        bool all = false;
    };
    std::unordered_map<std::string, Found> readers;
    std::vector<Alike::Reader> withStrongest;
    const auto window = static_cast<std::size_t>(recommender.window());
    const auto visit = [&](ImpressionKey key, const std::string& id, std::span<const ArticleIndex> history) {
        progress.check();
        if (id == reader) {
            return;
        }
        const auto read = history.last(std::min(history.size(), window));
        const auto holds = [&](ArticleIndex click) { return std::ranges::find(read, click) != read.end(); };
        Found& found = readers[id];
        if (!holds(wanted.front())) {
            return;
        }
        if (!std::exchange(found.strongest, true) && ++alike.withStrongest <= std::int64_t{mostListed}) {
            withStrongest.push_back({id, key});
        }
        if (std::ranges::all_of(wanted, holds) && !std::exchange(found.all, true) &&
            ++alike.withAll <= std::int64_t{mostListed}) {
            alike.listed.push_back({id, key});
        }
    };
    store::forEachHistory(workspace, alike.split, visit);
    alike.readers = std::ssize(readers);
    if (alike.listed.empty()) {
        alike.listed = std::move(withStrongest);
    }

    for (Alike::Reader& other : alike.listed) {
        const Case shown = shownTo(workspace, workspace.impression(other.impression), question);
        other.rank = ranksOf(recommender.score(shown, {{}, progress.stop}), shown.candidates)[question.candidate];
    }
    return alike;
}

} // namespace newsglass::overview
