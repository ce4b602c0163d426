#include "made_pictures.h"

#include <algorithm>

namespace newsglass::test {

FumPicture MadePictures::fum() {
    FumPicture picture{.heads = recipe_.heads, .fineAdvantage = 1.12F, .coarseAdvantage = -0.37F};
    picture.advantage.value = 0.75;
    picture.advantage.references = 11;
    const std::vector<float> fine = attention(recipe_.clicks);
    const std::vector<float> coarse = attention(recipe_.clicks);
    picture.clicks.resize(recipe_.clicks);
    std::vector<FumPicture::Word*> words;
    for (int index = 0; index < recipe_.clicks; ++index) {
        auto& click = picture.clicks[index] = {
            read(shown_.scored.history[index]), {}, fine[index], coarse[index], noise(1, 0.1F)[0], noise(1, 0.1F)[0]};
        for (const Field field : {Field::Title, Field::Abstract, Field::Entities, Field::Labels}) {
            for (int token = 0; token < std::ssize(click.text.tokens[field]); ++token) {
                click.words.push_back({.field = field, .token = token, .contribution = noise(1, 0.01F)[0]});
            }
        }
        const std::vector<float> pooling = attention(click.words.size());
        for (std::size_t word = 0; word < pooling.size(); ++word) {
            words.emplace_back(&click.words[word])->pooling = pooling[word];
        }
    }
    for (int head = 0; head < recipe_.heads; ++head) {
        const std::vector<float> query = attention(words.size());
        const std::vector<float> key = attention(words.size());
        for (std::size_t word = 0; word < words.size(); ++word) {
            words[word]->query.push_back(query[word]);
            words[word]->key.push_back(key[word]);
        }
    }
    return picture;
}

} // namespace newsglass::test
