#include "core/models/cast/cast_picture.h"

#include "core/models/cast/cast.h"
#include "core/runtime/word_cuts.h"

namespace newsglass {
namespace {

/// CAST's reading of one article. A ban only masks logits, so `unbanned` has the same edges as the trace.
CastPicture::Reading readingOf(const Trace& trace, int article, const WordCuts& bans, const Recording* unbanned) {
    CastPicture::Reading reading{trace.articles[article]};
    for (const Field field : {Field::Abstract, Field::Body}) {
        if (!reading.text.tokens[field].empty()) {
            reading.contextField = field;
        }
    }
    if (const auto field = reading.contextField; field && unbanned != nullptr) {
        for (int token = 0; token < std::ssize(reading.text.tokens[*field]); ++token) {
            reading.bans.push_back(bans.cutOf(reading.text, *field, token));
        }
    }
    reading.contribution = trace[articleVectors].contribution(article);
    const Recording& pool = trace[cast::titlePool];
    const Recording& context = trace[cast::contextAttention];
    for (int word = pool.offsets[article]; word < pool.offsets[article + 1]; ++word) {
        CastPicture::TitleWord& title =
            reading.title.emplace_back(CastPicture::TitleWord{pool.mean(word), pool.contribution(word)});
        for (int edge = context.offsets[word]; edge < context.offsets[word + 1]; ++edge) {
            const Item& seen = context.member(edge);
            title.context.push_back(
                {seen.field == Field::Title ? -1 : seen.word, {context.at(edge).begin(), context.at(edge).end()}});
            for (int head = 0; head < context.columns; ++head) {
                title.context.back().contributions.push_back(context.contribution(edge, head));
            }
            if (unbanned != nullptr) {
                title.context.back().unbanned.assign(unbanned->at(edge).begin(), unbanned->at(edge).end());
            }
        }
    }
    return reading;
}

} // namespace

CastPicture castPicture(TrainedRecommender& cast, const Question& question) {
    constexpr std::array taps{&cast::contextAttention, &cast::titlePool, &articleVectors, &cast::historyAttention};
    const Case shown = question.compared();
    const Contributions parts = cast.contributions(shown, TrainedRecommender::From::Words, taps);
    const Trace& trace = parts.trace;
    const WordCuts bans(cast, shown.conditions, cast::contextAttention);
    std::optional<Trace> without;
    if (!bans.interventions().empty()) {
        Case lifted = shown;
        for (const Intervention& ban : bans.interventions()) {
            std::erase(lifted.conditions.interventions, ban);
        }
        without = cast.contributions(lifted, TrainedRecommender::From::Words, taps).trace;
    }
    const Recording* unbanned = without ? &(*without)[cast::contextAttention] : nullptr;
    CastPicture picture{.heads = trace[cast::contextAttention].columns,
                        .contextWords = cast.settingsUnder(shown.conditions)[cast::contextWords],
                        .trainedContextWords = cast.settings()[cast::contextWords],
                        .bans = bans.interventions(),
                        .candidate = readingOf(trace, trace.candidates[0][0], bans, unbanned),
                        .clickAttention = cast.clickAttention(trace),
                        .advantage = {parts.advantage, question}};
    for (const int click : trace.histories[0]) {
        picture.clicks.push_back(readingOf(trace, click, bans, unbanned));
    }
    return picture;
}

} // namespace newsglass
