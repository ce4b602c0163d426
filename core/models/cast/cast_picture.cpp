#include "core/models/cast/cast_picture.h"

#include "core/models/cast/cast.h"

namespace newsglass {
namespace {

CastPicture::Reading readingOf(const Trace& trace, int article) {
    CastPicture::Reading reading{trace.articles[article]};
    for (const Field field : {Field::Abstract, Field::Body}) {
        if (!reading.text.tokens[field].empty()) {
            reading.contextField = field;
        }
    }
    const Recording& pool = trace[cast::titlePool];
    const Recording& context = trace[cast::contextAttention];
    for (int word = pool.offsets[article]; word < pool.offsets[article + 1]; ++word) {
        CastPicture::TitleWord& title = reading.title.emplace_back(CastPicture::TitleWord{pool.mean(word)});
        for (int edge = context.offsets[word]; edge < context.offsets[word + 1]; ++edge) {
            const Item& seen = context.member(edge);
            title.context.push_back(
                {seen.field == Field::Title ? -1 : seen.word, {context.at(edge).begin(), context.at(edge).end()}});
        }
    }
    return reading;
}

} // namespace

CastPicture castPicture(Recommender& cast, const Case& shown, std::size_t candidate) {
    const Trace trace = cast.trace(shown, candidate);
    CastPicture picture{.heads = trace[cast::contextAttention].columns,
                        .contextWords = cast.settingsUnder(shown.conditions)[cast::contextWords],
                        .candidate = readingOf(trace, trace.candidates[0][0]),
                        .clickAttention = cast.clickAttention(trace)};
    for (const int click : trace.histories[0]) {
        picture.clicks.push_back(readingOf(trace, click));
    }
    return picture;
}

} // namespace newsglass
