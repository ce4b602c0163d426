#include "core/models/fum/fum_picture.h"

#include "core/models/fum/fum.h"
#include "core/runtime/word_cuts.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// One path's part of the advantage. The score is a dot product with the two readers' sum, so it splits exactly.
float advantageAlong(const Trace& trace, const Tap& path) {
    const std::span<const float> reader = trace[path].at(0);
    const std::vector<int>& candidates = trace.candidates[0];
    float advantage = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const float score = std::inner_product(reader.begin(), reader.end(),
                                               trace[fum::articleVectors].at(candidates[i]).begin(), 0.0F);
        advantage += i == 0 ? score : -score / static_cast<float>(candidates.size() - 1);
    }
    return advantage;
}

bool isMuted(const Conditions& conditions, fum::Path path) {
    return std::ranges::any_of(conditions.interventions, [mute = fum::mutePath(path)](const Intervention& other) {
        return other.model == mute.model && lowerCase(other.text()) == mute.text();
    });
}

} // namespace

FumPicture fumPicture(TrainedRecommender& fum, const Question& question) {
    const Case traced = question.compared();
    constexpr std::array taps{&fum::queryPool,  &fum::keyPool,    &fum::wordPool,     &fum::finePool,
                              &fum::coarsePool, &fum::fineReader, &fum::coarseReader, &fum::articleVectors};
    const Trace trace = fum.trace(std::span(&traced, 1), taps);
    const Recording& query = trace[fum::queryPool];
    const Recording& key = trace[fum::keyPool];
    const Recording& pooling = trace[fum::wordPool];
    const WordCuts masks(fum, traced.conditions, fum::wordPool);

    FumPicture picture{.heads = query.columns,
                       .fineAdvantage = advantageAlong(trace, fum::fineReader),
                       .coarseAdvantage = advantageAlong(trace, fum::coarseReader),
                       .references = static_cast<int>(traced.candidates.size()) - 1,
                       .masks = masks.interventions(),
                       .fineMuted = isMuted(traced.conditions, fum::Path::Fine),
                       .coarseMuted = isMuted(traced.conditions, fum::Path::Coarse)};
    for (int click = 0; click < std::ssize(trace.histories[0]); ++click) {
        picture.clicks.push_back({.text = trace.articles[trace.histories[0][click]],
                                  .fineWeight = trace[fum::finePool].mean(click),
                                  .coarseWeight = trace[fum::coarsePool].mean(click)});
    }
    for (int word = 0; word < query.length(); ++word) {
        const Item& item = query.member(word);
        picture.clicks[item.click].words.push_back({item.field,
                                                    item.word,
                                                    {query.at(word).begin(), query.at(word).end()},
                                                    {key.at(word).begin(), key.at(word).end()},
                                                    pooling.mean(word),
                                                    masks.cutOf(trace.articles[item.article], item.field, item.word)});
    }
    return picture;
}

} // namespace newsglass
