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
        map->centre.resize(64);
        map->variance = {0.31F, 0.18F};
        for (int index = 0; recipe_.neighbours > 0 && index < 300; ++index) {
            const int category = index % recipe_.categories;
            map->members.push_back({article(index)->id, categoryNames.at(category), article(index)->title,
                                    10 + index % 30, 1000 + index, near(category, 0.22F), near(category, 0.15F)});
        }
        placement->encoded = near(1, 0.2F);
        placement->fixedSample = near(0, 0.1F);
        std::generate_n(std::back_inserter(placement->samples), 64, [&] { return near(0, 0.1F); });
        if (!map->members.empty()) {
            placement->nearest = {{13, 0.93F}, {7, 0.9F}, {25, 0.86F}};
        }
    }
    picture.article.cold = picture.article.generated = true;
    if (recipe_.clicks == 0) {
        picture.reader.cold = picture.reader.generated = true;
        picture.reader.encoded.reset();
    }
    for (const float share : attention(recipe_.categories)) {
        picture.condition.push_back({categoryNames.at(picture.condition.size()), std::sqrt(share)});
    }
    return picture;
}

} // namespace newsglass::test
