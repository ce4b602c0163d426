#include "made_pictures.h"

#include "viz/category_marks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::test {
namespace {

constexpr int layers = 3;
constexpr std::array titles{"Dawn strike brings the harbour to a standstill", "Five soups for the first cold week",
                            "Late goal sends the hosts into the final",       "Savers gain as bank lifts deposit rates",
                            "Night trains return to the coast line",          "River bank gives way after days of rain",
                            "Rail union sets date for walkout ballot",        "Comet visible before dawn this week",
                            "Veteran keeper signs for one more year",         "Season ticket prices to rise in January",
                            "Bus drivers’ pay talks end without deal"};
constexpr std::array categoryNames{"Transport", "Money", "Weather", "Sport",  "Food",      "Science",
                                   "Travel",    "Music", "Health",  "Motors", "Lifestyle", "Entertainment"};

ReadArticle read(const ArticleRef& article) {
    ReadArticle result{article};
    for (const Field field : allFields) {
        result.tokens[field] = tokenise(fieldText(*article, field), field == Field::Title ? 30 : 100);
    }
    return result;
}

template <class Array>
void assign(Array& target, const std::vector<float>& values) {
    std::ranges::copy(values, target.begin());
}

} // namespace

MadePictures::MadePictures(const PictureRecipe& recipe) : recipe_(recipe) {
    shown_.rank = 2;
    shown_.candidates = 12;
    shown_.marks = std::make_shared<viz::CategoryMarks>(QStringList(categoryNames.begin(), categoryNames.end()));
    shown_.scored.candidates = {article(0)};
    auto& history = shown_.scored.history;
    for (int click = 1; click <= recipe.clicks; ++click) {
        history.push_back(click == recipe.clicks && click >= 5 ? history.front() : article(click));
    }
}

ArticleRef MadePictures::article(int number) const {
    Article made{.id = "N" + std::to_string(number),
                 .category = categoryNames.at(number % 3 == 0 ? 0 : (number - number / 3) % recipe_.categories),
                 .title = titles.at(number % titles.size())};
    if (number > 0 && number == recipe_.clicks - 1) {
        made.title = awkwardTitle;
    }
    for (int more = 1; recipe_.longTitles && more <= 3; ++more) {
        made.title += std::string(", as ") + titles.at((number + more) % titles.size());
    }
    if (recipe_.texts) {
        made.subcategory = "labour";
        made.entities = {"Harbour Guild"};
        made.abstract = "Staff on Ærø will vote on a two-year stoppage over pay and weekend shifts.";
        made.body = "Ferry crews 🚢 began a walkout at five on Monday morning after pay talks with the port operator "
                    "broke down overnight. The union said nine in ten members had backed the stoppage in a ballot "
                    "over wages and weekend shifts. Pickets gathered at the terminal gates before sunrise while boats "
                    "stayed tied up at the quay, and traffic to the islands was halted until noon.";
    }
    return std::make_shared<const Article>(std::move(made));
}

std::vector<float> MadePictures::noise(std::size_t count, float size) {
    std::normal_distribution<float> normal;
    std::vector<float> values(count);
    std::ranges::generate(values, [&] { return size * normal(random_); });
    return values;
}

std::vector<float> MadePictures::attention(std::size_t count) {
    std::vector<float> weights = noise(count, static_cast<float>(recipe_.spread));
    std::ranges::transform(weights, weights.begin(), [](float logit) { return std::exp(logit); });
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    std::ranges::transform(weights, weights.begin(), [sum](float weight) { return weight / sum; });
    return weights;
}

CastPicture::Reading MadePictures::reading(const ArticleRef& article) {
    CastPicture::Reading result{.text = read(article)};
    std::vector<int> body(result.text.tokens[Field::Body].size());
    std::iota(body.begin(), body.end(), 0);
    if (!body.empty()) {
        result.contextField = Field::Body;
    }
    for (const float weight : attention(result.text.tokens[Field::Title].size())) {
        auto& word = result.title.emplace_back(CastPicture::TitleWord{weight, {{}}});
        std::ranges::shuffle(body, random_);
        for (const int token : std::span(body).first(std::min<std::size_t>(body.size(), 10))) {
            word.context.push_back({token});
        }
        for (int head = 0; head < recipe_.heads; ++head) {
            const std::vector<float> weights = attention(word.context.size());
            for (std::size_t place = 0; place < weights.size(); ++place) {
                word.context[place].heads.push_back(weights[place]);
            }
        }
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

DeepVtPicture MadePictures::deepVt() {
    DeepVtPicture picture{.channels = 64, .shortKernel = 3, .longKernel = 5, .candidate = shown_.scored.candidates[0]};
    assign(picture.candidateViews, attention(4));
    for (const float weight : attention(shown_.scored.history.size())) {
        auto& step =
            picture.steps.emplace_back(DeepVtPicture::Step{shown_.scored.history[picture.steps.size()], weight});
        for (auto* lengths : {&step.encoded, &step.shortTerm, &step.longTerm}) {
            std::ranges::transform(noise(4), lengths->begin(), [](float value) { return 1 + std::abs(value); });
        }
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

std::vector<DigatPicture::Edge> MadePictures::edges(int nodes, const std::function<bool(int, int)>& joined) {
    std::vector<DigatPicture::Edge> result;
    for (int from = 0; from < nodes; ++from) {
        const std::size_t first = result.size();
        for (int to = 0; to < nodes; ++to) {
            if (from == to || joined(std::min(from, to), std::max(from, to))) {
                result.push_back({from, to});
            }
        }
        for (int layer = 0; layer < layers; ++layer) {
            std::size_t edge = first;
            for (const float weight : attention(result.size() - first)) {
                result[edge++].attention.push_back(weight);
            }
        }
    }
    return result;
}

DigatPicture MadePictures::digat() {
    DigatPicture picture{
        .news = {{shown_.scored.candidates[0], 0}}, .similarity = "mean word vectors", .clicks = shown_.scored.history};
    for (int node = 1; node <= recipe_.neighbours; ++node) {
        picture.news.push_back({article(300 + 3 * node), node <= 5 ? 1 : 2});
    }
    picture.newsEdges =
        edges(recipe_.neighbours + 1, [](int low, int high) { return low == (high <= 5 ? 0 : 1 + high % 5); });
    for (const ArticleRef& click : picture.clicks) {
        const auto topic = std::ranges::find(picture.topics, click->category) - picture.topics.begin();
        if (topic == std::ssize(picture.topics)) {
            picture.topics.push_back(click->category);
        }
        picture.topicOfClick.push_back(static_cast<int>(topic));
    }
    const int clicks = recipe_.clicks;
    const auto topicOf = [&](int node) { return node < clicks ? picture.topicOfClick[node] : node - clicks; };
    picture.readerEdges = edges(clicks + static_cast<int>(picture.topics.size()),
                                [&](int low, int high) { return low >= clicks || topicOf(low) == topicOf(high); });
    for (int index = 0; index <= layers; ++index) {
        const float size = 0.2F * static_cast<float>(index + 1);
        auto& stage = picture.stages.emplace_back(DigatPicture::Stage{attention(2)[0],
                                                                      attention(recipe_.neighbours),
                                                                      attention(picture.topics.size()),
                                                                      {},
                                                                      noise(64, size),
                                                                      noise(64, size)});
        stage.neighbourWeights.insert(stage.neighbourWeights.begin(), 0);
        for (const int topic : picture.topicOfClick) {
            stage.clickWeights.push_back(1 / static_cast<float>(std::ranges::count(picture.topicOfClick, topic)));
        }
    }
    return picture;
}

FumPicture MadePictures::fum() {
    FumPicture picture{.heads = recipe_.heads, .fineAdvantage = 1.12F, .coarseAdvantage = -0.37F, .references = 11};
    const std::vector<float> fine = attention(recipe_.clicks);
    const std::vector<float> coarse = attention(recipe_.clicks);
    picture.clicks.resize(recipe_.clicks);
    std::vector<FumPicture::Word*> words;
    for (int index = 0; index < recipe_.clicks; ++index) {
        auto& click = picture.clicks[index] = {read(shown_.scored.history[index]), {}, fine[index], coarse[index]};
        for (const Field field : {Field::Title, Field::Abstract, Field::Entities, Field::Labels}) {
            for (int token = 0; token < std::ssize(click.text.tokens[field]); ++token) {
                click.words.push_back({field, token});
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
