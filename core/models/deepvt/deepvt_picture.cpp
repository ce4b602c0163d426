#include "core/models/deepvt/deepvt_picture.h"

#include "core/models/deepvt/deepvt.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

constexpr int views = DeepVtPicture::views.size();

DeepVtPicture::PerView lengths(const Recording& recording, int owner) {
    DeepVtPicture::PerView result{};
    for (int view = 0; view < views; ++view) {
        const std::span<const float> vector = recording.at(owner * views + view);
        result[view] = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0F));
    }
    return result;
}

DeepVtPicture::PerView weights(const Recording& pool, int owner) {
    DeepVtPicture::PerView result{};
    std::ranges::copy(pool.weights(owner), result.begin());
    return result;
}

DeepVtPicture::PerView contributions(const Recording& recording, int owner) {
    DeepVtPicture::PerView result{};
    for (int view = 0; view < views; ++view) {
        result[view] = recording.contribution(owner * views + view);
    }
    return result;
}

DeepVtPicture::Step stepOf(const Trace& trace, int click) {
    const int article = trace.histories[0][click];
    DeepVtPicture::Step step{.article = trace.articles[article].article,
                             .attention = trace[deepvt::timePool].mean(click),
                             .encoded = lengths(trace[deepvt::encodedViews], article),
                             .shortTerm = lengths(trace[deepvt::shortTerm], click),
                             .longTerm = lengths(trace[deepvt::longTerm], click),
                             .viewWeights = weights(trace[deepvt::viewPool], click)};
    step.contributions = {.encoded = contributions(trace[deepvt::encodedViews], article),
                          .shortTerm = contributions(trace[deepvt::shortTerm], click),
                          .longTerm = contributions(trace[deepvt::longTerm], click)};
    step.contributions.click =
        std::accumulate(step.contributions.encoded.begin(), step.contributions.encoded.end(), 0.0F);
    const Recording& maps = trace[deepvt::operatorAttention];
    for (int view = 0; view < views; ++view) {
        const int row = click * views + view;
        const std::vector<float> shares = trace[deepvt::operatorPool].weights(row);
        for (std::size_t op = 0; op < shares.size(); ++op) {
            step.operatorShares[op][view] = shares[op];
            for (int edge = maps.offsets[row]; edge < maps.offsets[row + 1]; ++edge) {
                step.operatorMaps[op][view][maps.member(edge).part] = maps.at(edge)[op];
                step.contributions.operatorMaps[op][view][maps.member(edge).part] =
                    maps.contribution(edge, static_cast<int>(op));
            }
        }
    }
    return step;
}

} // namespace

DeepVtPicture deepVtPicture(TrainedRecommender& deepVt, const Question& question) {
    constexpr std::array taps{&deepvt::encodedViews, &deepvt::shortTerm, &deepvt::longTerm, &deepvt::operatorAttention,
                              &deepvt::operatorPool, &deepvt::viewPool,  &deepvt::timePool, &deepvt::candidatePool};
    const Contributions parts = deepVt.contributions(question.compared(), TrainedRecommender::From::Words, taps);
    const Trace& trace = parts.trace;
    const int article = trace.candidates[0][0];
    DeepVtPicture picture{.channels = trace[deepvt::encodedViews].columns,
                          .shortKernel = deepvt::kernelSize(deepVt.settings()[deepvt::shortReach]),
                          .longKernel = deepvt::kernelSize(deepVt.settings()[deepvt::longReach]),
                          .candidate = trace.articles[article].article,
                          .candidateViews = weights(trace[deepvt::candidatePool], article),
                          .candidateContributions = contributions(trace[deepvt::candidatePool], article),
                          .advantage = {parts.advantage, question}};
    for (int click = 0; click < std::ssize(trace.histories[0]); ++click) {
        picture.steps.push_back(stepOf(trace, click));
    }
    return picture;
}

} // namespace newsglass
