#include "core/models/fum/fum_picture.h"

#include "core/models/fum/fum.h"
#include "core/runtime/word_cuts.h"

#include <algorithm>

namespace newsglass {
namespace {

bool isMuted(const Conditions& conditions, fum::Path path) {
    return std::ranges::any_of(conditions.interventions, [mute = fum::mutePath(path)](const Intervention& other) {
        return other.model == mute.model && lowerCase(other.text()) == mute.text();
    });
}

} // namespace

FumPicture fumPicture(TrainedRecommender& fum, const Question& question) {
    const Case traced = question.compared();
    constexpr std::array taps{&fum::queryPool,  &fum::keyPool,    &fum::wordPool,     &fum::finePool,
                              &fum::coarsePool, &fum::fineReader, &fum::coarseReader, &articleVectors};
    const Contributions parts = fum.contributions(traced, TrainedRecommender::From::Words, taps);
    const Trace& trace = parts.trace;
    const Recording& query = trace[fum::queryPool];
    const Recording& key = trace[fum::keyPool];
    const Recording& pooling = trace[fum::wordPool];
    const WordCuts masks(fum, traced.conditions, fum::wordPool);

    FumPicture picture{.heads = query.columns,
                       .fineAdvantage = trace[fum::fineReader].contribution(0),
                       .coarseAdvantage = trace[fum::coarseReader].contribution(0),
                       .advantage = {parts.advantage, question},
                       .masks = masks.interventions(),
                       .fineMuted = isMuted(traced.conditions, fum::Path::Fine),
                       .coarseMuted = isMuted(traced.conditions, fum::Path::Coarse)};
    for (int click = 0; click < std::ssize(trace.histories[0]); ++click) {
        // Only the coarse path reads a click's vector.
        const float coarse = trace[articleVectors].contribution(click);
        picture.clicks.push_back({.text = trace.articles[trace.histories[0][click]],
                                  .fineWeight = trace[fum::finePool].mean(click),
                                  .coarseWeight = trace[fum::coarsePool].mean(click),
                                  .fineContribution = parts.clicks[click] - coarse,
                                  .coarseContribution = coarse});
    }
    for (int word = 0; word < query.length(); ++word) {
        const Item& item = query.member(word);
        picture.clicks[item.click].words.push_back({item.field,
                                                    item.word,
                                                    {query.at(word).begin(), query.at(word).end()},
                                                    {key.at(word).begin(), key.at(word).end()},
                                                    pooling.mean(word),
                                                    masks.cutOf(trace.articles[item.article], item.field, item.word),
                                                    parts.words[item.article][item.field][item.word]});
    }
    return picture;
}

} // namespace newsglass
