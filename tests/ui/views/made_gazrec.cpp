#include "made_pictures.h"

#include <algorithm>
#include <cmath>

namespace newsglass::test {

GazrecPicture MadePictures::gazrec() {
    const auto near = [this](int category, float scatter) {
        const std::vector<float> offset = noise(2, scatter);
        const auto angle = static_cast<float>(category);
        return MapPoint{std::cos(angle) + offset[0], std::sin(angle) + offset[1]};
    };
    auto maps = std::make_shared<GazrecMaps>();
    GazrecPicture picture{.maps = maps, .articleGateOn = true, .backbone = "NRMS"};
    for (auto [map, placement] : {std::pair(&maps->readers, &picture.reader), {&maps->articles, &picture.article}}) {
        const int members = recipe_.neighbours > 0 ? 300 : 0;
        map->pca.variance = {0.31F, 0.18F};
        map->population = 4 * members;
        map->vectors.width = 64;
        map->onPca.points.resize(2 * members);
        for (int index = 0; index < members; ++index) {
            const int category = index % recipe_.categories;
            map->members.push_back(
                {article(index)->id, categoryNames.at(category), article(index)->title, 10 + index % 30, 1000 + index});
            map->onPca.points[index] = near(category, 0.22F);
            map->onPca.points[members + index] = near(category, 0.15F);
        }
        placement->onPca = {near(1, 0.2F), near(0, 0.1F)};
        std::generate_n(std::back_inserter(placement->onPca.samples), 64, [&] { return near(0, 0.1F); });
        if (!map->members.empty()) {
            placement->nearest = {{13, 0.93F}, {7, 0.9F}, {25, 0.86F}};
            map->match = VectorMatch{0.62, 0.91};
        }
    }
    picture.article.cold = picture.article.generated = true;
    if (recipe_.clicks == 0) {
        picture.reader.cold = picture.reader.generated = true;
        picture.reader.onPca.encoded.reset();
    }
    for (const float share : attention(recipe_.categories)) {
        picture.condition.push_back({categoryNames.at(picture.condition.size()), std::sqrt(share)});
    }
    picture.clicks = shown_.scored.history;
    picture.clickAttention = attention(picture.clicks.size());
    picture.clickContributions = noise(picture.clicks.size(), 0.1F);
    picture.interestContributions = noise(picture.condition.size(), 0.1F);
    picture.candidate = read(shown_.scored.candidates[0]);
    picture.titleContributions = noise(picture.candidate.tokens[Field::Title].size(), 0.1F);
    return picture;
}

} // namespace newsglass::test
