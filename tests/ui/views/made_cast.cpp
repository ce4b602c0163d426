#include "made_pictures.h"

#include <algorithm>
#include <numeric>

namespace newsglass::test {

CastPicture::Reading MadePictures::reading(const ArticleRef& article) {
    CastPicture::Reading result{.text = read(article)};
    std::vector<int> body(result.text.tokens[Field::Body].size());
    std::iota(body.begin(), body.end(), 0);
    if (!body.empty()) {
        result.contextField = Field::Body;
    }
    for (const float weight : attention(result.text.tokens[Field::Title].size())) {
        auto& word = result.title.emplace_back(CastPicture::TitleWord{weight, 0, {{}}});
        std::ranges::shuffle(body, random_);
        for (const int token : std::span(body).first(std::min<std::size_t>(body.size(), 10))) {
            word.context.push_back({token});
        }
        for (int head = 0; head < recipe_.heads; ++head) {
            const std::vector<float> weights = attention(word.context.size());
            for (std::size_t place = 0; place < weights.size(); ++place) {
                word.context[place].heads.push_back(weights[place]);
                word.contribution += word.context[place].contributions.emplace_back(noise(1, 0.01F)[0]);
            }
        }
        result.contribution += word.contribution;
    }
    return result;
}

CastPicture MadePictures::cast() {
    CastPicture picture{.heads = recipe_.heads, .contextWords = 10, .candidate = reading(shown_.scored.candidates[0])};
    for (const ArticleRef& click : shown_.scored.history) {
        picture.clicks.push_back(reading(click));
    }
    picture.clickAttention = attention(picture.clicks.size());
    return picture;
}

} // namespace newsglass::test
