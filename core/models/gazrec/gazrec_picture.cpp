#include "core/models/gazrec/gazrec_picture.h"

#include "core/models/gazrec/gazrec.h"
#include "core/models/scorer.h"

#include <ATen/ops/linalg_eigh.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace newsglass {
namespace {

constexpr int mostMembers = 600;
constexpr int cloudSize = 64;
constexpr std::size_t nearestShown = 3;

/// The taps of the reader's side, or of the article's.
struct SideTaps {
    const Tap* encoded;
    const Tap* generated;
    const Tap* route;
};

constexpr SideTaps readerTaps{&gazrec::readerEncoded, &gazrec::readerGenerated, &gazrec::readerRoute};
constexpr SideTaps articleTaps{&gazrec::articleEncoded, &gazrec::articleGenerated, &gazrec::articleRoute};

MapPoint project(const GazrecMap& map, std::span<const float> vector) {
    MapPoint point;
    for (std::size_t i = 0; i < map.centre.size(); ++i) {
        point.x += (vector[i] - map.centre[i]) * map.axes[0][i];
        point.y += (vector[i] - map.centre[i]) * map.axes[1][i];
    }
    return point;
}

void findAxes(GazrecMap& map, const Recording& real) {
    const Tensor vectors = tensorOf(real.values, {real.length(), real.columns});
    const Tensor centred = vectors - vectors.mean(0);
    const auto [spreads, directions] = at::linalg_eigh(centred.t().mm(centred)); // Smallest first.
    map.centre = valuesOf(vectors.mean(0));
    for (int axis = 0; axis < 2; ++axis) {
        const int column = std::max(0, real.columns - 1 - axis);
        map.axes[axis] = valuesOf(directions.select(1, column));
        map.variance[axis] = (spreads[column] / spreads.sum().clamp_min(1e-12)).item<float>();
    }
}

/// Places the members, each of which is one of `cases`.
void place(GazrecMap& map, Recommender& gazrec, std::vector<Case> cases, const SideTaps& taps) {
    if (cases.empty()) {
        return;
    }
    for (int draw = 1; Case & drawn : cases) {
        drawn.conditions.draw = draw++;
    }
    const Trace trace = gazrec.trace(cases, std::array{taps.encoded, taps.generated});
    const Recording& real = trace[*taps.encoded];
    findAxes(map, real);
    for (int row = 0; row < real.length(); ++row) {
        GazrecMap::Member& member = map.members[row];
        member.vector.assign(real.at(row).begin(), real.at(row).end());
        member.real = project(map, real.at(row));
        member.generated = project(map, trace[*taps.generated].at(row));
    }
}

std::string favouriteCategory(const std::vector<ArticleRef>& history) {
    std::map<std::string, int> clicks;
    for (const ArticleRef& click : history) {
        ++clicks[click->category];
    }
    return std::ranges::max_element(clicks, {}, [](const auto& entry) { return entry.second; })->first;
}

GazrecMap readerMap(Recommender& gazrec, const Workspace& workspace, const Progress& progress) {
    GazrecMap map;
    std::vector<Case> cases;
    std::set<std::string> seen;
    for (const ImpressionKey key : workspace.sampleImpressions(trainSplit, mostMembers * 3 / 2)) {
        progress.check();
        const StoredImpression impression = workspace.impression(key);
        if (std::ssize(cases) == mostMembers ||
            std::ssize(impression.history) < gazrec.settings()[gazrec::warmClicks] ||
            !seen.insert(impression.reader).second) {
            continue;
        }
        const std::vector<ArticleRef> history = historyWithout(workspace.articles(impression.history), gazrec.window());
        map.members.push_back({impression.reader, favouriteCategory(history), history.back()->title,
                               static_cast<int>(history.size()), key});
        cases.push_back({history});
    }
    place(map, gazrec, std::move(cases), readerTaps);
    return map;
}

GazrecMap articleMap(Recommender& gazrec, const Workspace& workspace) {
    std::vector<Background::Known> warm;
    std::ranges::copy_if(
        gazrec.scorer().background().corpus, std::back_inserter(warm),
        [&](const Background::Known& known) { return known.clicks >= gazrec.settings()[gazrec::warmClicks]; });
    GazrecMap map;
    std::vector<Case> cases;
    const std::size_t count = std::min<std::size_t>(warm.size(), mostMembers);
    for (std::size_t i = 0; i < count; ++i) {
        const auto& [article, clicks] = warm[i * warm.size() / count];
        if (const auto index = workspace.findArticle(article->id)) {
            map.members.push_back({article->id, article->category, article->title, clicks});
            cases.push_back({{}, {workspace.article(*index)}});
        }
    }
    place(map, gazrec, std::move(cases), articleTaps);
    return map;
}

std::vector<GazrecPicture::Neighbour> nearestTo(const GazrecMap& map, std::span<const float> vector) {
    const auto dot = [](std::span<const float> a, std::span<const float> b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
    };
    std::vector<GazrecPicture::Neighbour> nearest;
    for (int member = 0; member < std::ssize(map.members); ++member) {
        const std::vector<float>& other = map.members[member].vector;
        const float lengths = std::sqrt(dot(vector, vector) * dot(other, other));
        // The selection may itself be on the map.
        if (const float cosine = lengths > 0 ? dot(vector, other) / lengths : 0; cosine < 0.999999F) {
            nearest.push_back({member, cosine});
        }
    }
    std::ranges::stable_sort(nearest, std::greater(), &GazrecPicture::Neighbour::cosine);
    nearest.resize(std::min(nearest.size(), nearestShown));
    return nearest;
}

/// Row 0 of the trace has the fixed noise, and the others are samples.
GazrecPicture::Placement placementOf(const Trace& trace, const GazrecMap& map, const SideTaps& taps, bool cold) {
    const Recording& generated = trace[*taps.generated];
    const std::span<const float> encoded = trace[*taps.encoded].at(0);
    GazrecPicture::Placement placement{.cold = cold,
                                       .generated = trace[*taps.route].mean(0) > 0.5F,
                                       .encoded = project(map, encoded),
                                       .fixedSample = project(map, generated.at(0))};
    for (int row = 1; row < generated.length(); ++row) {
        placement.samples.push_back(project(map, generated.at(row)));
    }
    placement.nearest = nearestTo(map, placement.generated ? generated.at(0) : encoded);
    return placement;
}

} // namespace

std::shared_ptr<const GazrecMaps> gazrecMaps(Recommender& gazrec, const Workspace& workspace,
                                             const Progress& progress) {
    GazrecMap readers = readerMap(gazrec, workspace, progress);
    progress.check();
    return std::make_shared<GazrecMaps>(GazrecMaps{std::move(readers), articleMap(gazrec, workspace)});
}

GazrecPicture gazrecPicture(Recommender& gazrec, std::shared_ptr<const GazrecMaps> maps, const Case& shown,
                            std::size_t candidate) {
    std::vector<Case> draws(1 + cloudSize, {shown.history, {shown.candidates.at(candidate)}, shown.conditions});
    for (int draw = 1; draw <= cloudSize; ++draw) {
        draws[draw].conditions.draw = draw;
    }
    const Trace trace =
        gazrec.trace(draws, std::array{readerTaps.encoded, readerTaps.generated, readerTaps.route, articleTaps.encoded,
                                       articleTaps.generated, articleTaps.route, &gazrec::readerCondition});
    const Background& background = gazrec.scorer().background();
    GazrecPicture picture{.maps = std::move(maps),
                          .articleClicks = background.clicksOn(shown.candidates[candidate]->id),
                          .articleGateOn = gazrec.settings()[gazrec::articleGate] != "off",
                          .backbone = std::string(modelInfo(gazrec.settings()[gazrec::backbone]).name)};
    picture.reader = placementOf(trace, picture.maps->readers, readerTaps, shown.history.empty());
    picture.article = placementOf(trace, picture.maps->articles, articleTaps, picture.articleClicks == 0);
    if (shown.history.empty()) {
        picture.reader.encoded.reset();
    }
    const std::span<const float> condition = trace[gazrec::readerCondition].at(0);
    for (int category = 0; category < std::ssize(condition); ++category) {
        if (category > 0 || condition[category] > 0) {
            picture.condition.push_back({background.categories.names()[category], condition[category]});
        }
    }
    return picture;
}

} // namespace newsglass
