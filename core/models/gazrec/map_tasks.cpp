#include "core/analysis/projection/neighbours.h"
#include "core/analysis/projection/tsne.h"
#include "core/models/gazrec/gazrec_findings.h"
#include "core/models/gazrec/gazrec_store.h"
#include "core/models/gazrec/side_taps.h"
#include "core/runtime/scorer.h"
#include "core/store/workspace.h"
#include "core/values/random.h"

#include <algorithm>

namespace newsglass {
namespace {

constexpr std::size_t mostMembers = 600;
constexpr std::size_t readersAtOnce = 6;
constexpr std::size_t articlesAtOnce = 60;
/// The first member's noise draw: past those of a picture's samples, which would otherwise each shadow a member.
constexpr int firstDraw = 1000;

/// A sample that is the same for every run, so that two runs' maps show the same members.
template <class Item>
std::vector<Item> sampleOf(std::vector<Item> all) {
    Random(1).shuffle(all);
    all.resize(std::min(all.size(), mostMembers));
    return all;
}

std::string favouriteCategory(const std::vector<ArticleRef>& history) {
    std::map<std::string, int> clicks;
    for (const ArticleRef& click : history) {
        ++clicks[click->category];
    }
    return std::ranges::max_element(clicks, {}, [](const auto& entry) { return entry.second; })->first;
}

/// One map, while its members' vectors come in.
struct Draft {
    GazrecMap map;
    VectorSet generated;

    /// Adds members' vectors to the map. Each case is a member's, and gets its own draw of the noise.
    void trace(TrainedRecommender& gazrec, std::vector<Case> cases, MapSide side) {
        for (int draw = firstDraw + generated.size(); Case & drawn : cases) {
            drawn.conditions.draw = draw++;
        }
        const gazrec::SideTaps taps = gazrec::tapsOf(side);
        const Trace trace = gazrec.trace(cases, std::array{taps.encoded, taps.generated});
        for (int row = 0; row < std::ssize(cases); ++row) {
            map.vectors.add(trace[*taps.encoded].at(row));
            generated.add(trace[*taps.generated].at(row));
        }
    }

    void project() {
        if (map.members.empty()) {
            return;
        }
        const VectorSet real = map.vectors;
        std::ranges::copy(generated.values, std::back_inserter(map.vectors.values));
        if (!std::ranges::all_of(map.vectors.values, [](float value) { return std::isfinite(value); })) {
            throw Error("This run’s vectors are not all finite.");
        }
        map.pca = fitPca(real);
        map.onPca.points = map.pca.place(map.vectors);
    }

    void judge() {
        if (!map.members.empty()) {
            const VectorSet distances = squaredDistances(map.vectors, map.vectors);
            map.match = matchOf(distances);
            map.onPca.neighboursKept = neighboursKept(distances, map.onPca.points);
        }
    }
};

class MappingTask : public GazrecTask {
protected:
    double step(const Context& context) override {
        if (!sampled_) {
            takeSamples(context);
        } else if (readers_.map.members.size() < readerKeys_.size()) {
            addReaders(context);
        } else if (articles_.map.members.size() < warmArticles_.size()) {
            addArticles(context);
        } else if (closingSteps_ < 4) {
            Draft& draft = closingSteps_ < 2 ? readers_ : articles_;
            closingSteps_++ % 2 == 0 ? draft.project() : draft.judge();
        } else {
            auto maps = std::make_shared<GazrecMaps>(GazrecMaps{std::move(readers_.map), std::move(articles_.map)});
            store::keepGazrecMaps(context.workspace, context.findings.basis, *maps);
            context.findings.maps = std::move(maps);
            return 1;
        }
        const auto steps = [](std::size_t readers, std::size_t articles) {
            return static_cast<double>(readers) / readersAtOnce + static_cast<double>(articles) / articlesAtOnce;
        };
        return (steps(readers_.map.members.size(), articles_.map.members.size()) + closingSteps_) /
               (steps(readerKeys_.size(), warmArticles_.size()) + 5);
    }

private:
    void takeSamples(const Context& context) {
        const int warm = context.gazrec.settings()[gazrec::warmClicks];
        if (census_.advance(context.workspace, context.gazrec.run().data, warm)) {
            return;
        }
        std::vector<ImpressionKey> keys;
        keys.reserve(census_.impressions.size());
        for (const auto& [reader, latest] : census_.impressions) {
            keys.push_back(latest.key);
        }
        readers_.map.population = std::ssize(keys);
        readerKeys_ = sampleOf(std::move(keys));

        std::ranges::copy_if(context.gazrec.scorer().corpus().articles(), std::back_inserter(warmArticles_),
                             [&](const KnownArticles::Known& known) { return known.clicks >= warm; });
        articles_.map.population = std::ssize(warmArticles_);
        warmArticles_ = sampleOf(std::move(warmArticles_));
        sampled_ = true;
    }

    void addReaders(const Context& context) {
        auto& members = readers_.map.members;
        std::vector<Case> cases;
        while (cases.size() < readersAtOnce && members.size() < readerKeys_.size()) {
            const StoredImpression impression = context.workspace.impression(readerKeys_[members.size()]);
            const auto history =
                historyWithout(context.workspace.articles(impression.history), context.gazrec.window());
            members.push_back({impression.reader, favouriteCategory(history), history.back()->title,
                               static_cast<int>(history.size()), impression.key});
            cases.push_back({history});
        }
        readers_.trace(context.gazrec, std::move(cases), MapSide::Readers);
    }

    void addArticles(const Context& context) {
        auto& members = articles_.map.members;
        std::vector<Case> cases;
        while (cases.size() < articlesAtOnce && members.size() < warmArticles_.size()) {
            const auto& [known, clicks] = warmArticles_[members.size()];
            // The run's own copy has only some of the fields.
            const auto index = context.workspace.findArticle(known->id);
            members.push_back({known->id, known->category, known->title, clicks});
            cases.push_back({{}, {index ? context.workspace.article(*index) : known}});
        }
        articles_.trace(context.gazrec, std::move(cases), MapSide::Articles);
    }

    store::WarmReaders census_;
    bool sampled_ = false;
    std::vector<ImpressionKey> readerKeys_;
    std::vector<KnownArticles::Known> warmArticles_;
    Draft readers_;
    Draft articles_;
    int closingSteps_ = 0;
};

class TsneTask : public GazrecTask {
public:
    explicit TsneTask(MapSide side) : side_(side) {}

protected:
    double step(const Context& context) override {
        constexpr double beforeKeeping = 0.99;
        if (!tsne_) {
            const GazrecMap& map = (*context.findings.maps)[side_];
            tsne_.emplace(squaredDistances(map.vectors, map.vectors), map.onPca.points, context.gazrec.run().seed);
            return 0;
        }
        if (const double done = tsne_->step(); done < 1) {
            return beforeKeeping * done;
        }
        auto maps = std::make_shared<GazrecMaps>(*context.findings.maps);
        (*maps)[side_].onTsne = MapPlane{tsne_->layout(), neighboursKept(tsne_->distances(), tsne_->layout())};
        store::keepGazrecMaps(context.workspace, context.findings.basis, *maps);
        context.findings.maps = std::move(maps);
        return 1;
    }

private:
    MapSide side_;
    std::optional<Tsne> tsne_;
};

} // namespace

std::unique_ptr<GazrecTask> mappingTask() {
    return std::make_unique<MappingTask>();
}

std::unique_ptr<GazrecTask> tsneTask(MapSide side) {
    return std::make_unique<TsneTask>(side);
}

} // namespace newsglass
