#include "made_pictures.h"

#include <algorithm>
#include <numeric>

namespace newsglass::test {
namespace {

template <class Array>
void assign(Array& target, const std::vector<float>& values) {
    std::ranges::copy(values, target.begin());
}

} // namespace

DeepVtPicture MadePictures::deepVt() {
    DeepVtPicture picture{.channels = 64, .shortKernel = 3, .longKernel = 5, .candidate = shown_.scored.candidates[0]};
    assign(picture.candidateViews, attention(4));
    for (const float weight : attention(shown_.scored.history.size())) {
        auto& step =
            picture.steps.emplace_back(DeepVtPicture::Step{shown_.scored.history[picture.steps.size()], weight});
        for (auto* lengths : {&step.encoded, &step.shortTerm, &step.longTerm}) {
            std::ranges::transform(noise(4), lengths->begin(), [](float value) { return 1 + std::abs(value); });
        }
        for (auto* parts : {&step.contributions.encoded, &step.contributions.shortTerm, &step.contributions.longTerm}) {
            assign(*parts, noise(4, 0.05F));
        }
        step.contributions.click =
            std::accumulate(step.contributions.encoded.begin(), step.contributions.encoded.end(), 0.0F);
        for (std::size_t view = 0; view < 4; ++view) {
            const std::vector<float> shares = attention(3);
            for (std::size_t each = 0; each < 3; ++each) {
                assign(step.operatorMaps.at(each).at(view), attention(4));
                step.operatorShares.at(each).at(view) = shares[each];
            }
        }
    }
    return picture;
}

} // namespace newsglass::test
