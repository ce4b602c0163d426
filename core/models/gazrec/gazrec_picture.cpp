#include "core/models/gazrec/gazrec_picture.h"

#include "core/analysis/projection/tsne.h"
#include "core/models/gazrec/side_taps.h"
#include "core/runtime/scorer.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

constexpr int cloudSize = 64;
constexpr std::size_t nearestShown = 3;

std::vector<GazrecPicture::Neighbour> nearestTo(const GazrecMap& map, std::span<const float> vector) {
    const auto dot = [](std::span<const float> a, std::span<const float> b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
    };
    std::vector<GazrecPicture::Neighbour> nearest;
    for (int member = 0; member < std::ssize(map.members); ++member) {
        const std::span<const float> other = map.vectors[member];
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

/// The generators' vectors for other draws of the noise. They read only the reader's likings, so those stand in for
/// the history, which would be encoded anew for each draw.
Trace traceSamples(TrainedRecommender& gazrec, const Case& scored) {
    Case liking{{}, scored.candidates, scored.conditions};
    if (scored.conditions.interests.empty()) {
        for (const ArticleRef& click : historyWithout(scored.history, gazrec.window())) {
            liking.conditions.interests.push_back({click->category});
        }
    }
    std::vector<Case> draws(cloudSize, liking);
    for (int draw = 0; Case & drawn : draws) {
        drawn.conditions.draw = ++draw;
    }
    return gazrec.trace(draws, std::array{&gazrec::readerGenerated, &gazrec::articleGenerated});
}

GazrecPicture::Placement placementOf(const Trace& scored, const Trace& samples, const GazrecMaps* maps, MapSide side,
                                     bool cold) {
    const gazrec::SideTaps taps = gazrec::tapsOf(side);
    GazrecPicture::Placement placement{.cold = cold, .generated = scored[*taps.route].mean(0) > 0.5F};
    if (!maps || (*maps)[side].members.empty()) {
        return placement;
    }
    const GazrecMap& map = (*maps)[side];
    VectorSet vectors;
    vectors.add(scored[*taps.encoded].at(0));
    vectors.add(scored[*taps.generated].at(0));
    std::ranges::copy(samples[*taps.generated].values, std::back_inserter(vectors.values));
    const bool encoded = side == MapSide::Articles || !cold;
    const auto named = [&](const Layout& points) {
        return GazrecPicture::Points{
            encoded ? std::optional(points[0]) : std::nullopt, points[1], {points.begin() + 2, points.end()}};
    };
    placement.onPca = named(map.pca.place(vectors));
    if (map.onTsne) {
        placement.onTsne = named(placeOnTsne(vectors, map.vectors, map.onTsne->points));
    }
    if (encoded || placement.generated) {
        placement.nearest = nearestTo(map, vectors[placement.generated ? 1 : 0]);
    }
    return placement;
}

/// The encoder's part of each title word, plus its part of the generator's condition, which is the words' mean.
std::vector<float> titleContributions(const Contributions& parts, const Lexicon& lexicon) {
    const int article = parts.trace.candidates[0][0];
    const std::vector<Token>& title = parts.trace.articles[article].tokens[Field::Title];
    const std::vector<float>& slopes = parts.trace[gazrec::articleCondition].slopes;
    std::vector<float> sums = parts.words[article][Field::Title];
    for (std::size_t word = 0; word < title.size(); ++word) {
        const auto vector = lexicon.vectors().row(lexicon.find(title[word].word));
        sums[word] +=
            std::inner_product(vector.begin(), vector.end(), slopes.begin(), 0.0F) / static_cast<float>(title.size());
    }
    return sums;
}

} // namespace

GazrecPicture gazrecPicture(TrainedRecommender& gazrec, std::shared_ptr<const GazrecMaps> maps,
                            const Question& question) {
    using namespace gazrec;
    const Case shown = question.compared();
    const Case one{shown.history, {shown.candidates.front()}, shown.conditions};
    const Contributions parts =
        gazrec.contributions(shown, TrainedRecommender::From::Words,
                             std::array{&readerEncoded, &readerGenerated, &readerRoute, &articleEncoded,
                                        &articleGenerated, &articleRoute, &readerCondition, &articleCondition});
    const Trace& scored = parts.trace;
    const Trace samples = traceSamples(gazrec, one);
    const TrainingCorpus& corpus = gazrec.scorer().corpus();
    GazrecPicture picture{.maps = std::move(maps),
                          .articleClicks = corpus.clicksOn(one.candidates[0]->id),
                          .articleGateOn = gazrec.settingsUnder(shown.conditions)[articleGate] != "off",
                          .backbone = std::string(modelInfo(gazrec.settings()[backbone]).name),
                          .clicks = historyWithout(shown.history, gazrec.window()),
                          .clickAttention = gazrec.attentionOnClicks(one, 0),
                          .clickContributions = parts.clicks,
                          .candidate = scored.articles[scored.candidates[0][0]],
                          .titleContributions = titleContributions(parts, corpus.lexicon()),
                          .advantage = {parts.advantage, question}};
    picture.reader = placementOf(scored, samples, picture.maps.get(), MapSide::Readers, shown.history.empty());
    picture.article = placementOf(scored, samples, picture.maps.get(), MapSide::Articles, picture.articleClicks == 0);
    const std::span<const float> condition = scored[readerCondition].at(0);
    for (int category = 0; category < std::ssize(condition); ++category) {
        if (category > 0 || condition[category] > 0) {
            picture.condition.push_back({corpus.categories().names()[category], condition[category]});
            picture.interestContributions.push_back(scored[readerCondition].contribution(0, category));
        }
    }
    return picture;
}

} // namespace newsglass
