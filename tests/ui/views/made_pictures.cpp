#include "made_pictures.h"

#include "viz/canvas/category_marks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::test {
namespace {

constexpr std::array titles{"Dawn strike brings the harbour to a standstill", "Five soups for the first cold week",
                            "Late goal sends the hosts into the final",       "Savers gain as bank lifts deposit rates",
                            "Night trains return to the coast line",          "River bank gives way after days of rain",
                            "Rail union sets date for walkout ballot",        "Comet visible before dawn this week",
                            "Veteran keeper signs for one more year",         "Season ticket prices to rise in January",
                            "Bus drivers’ pay talks end without deal"};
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

ReadArticle MadePictures::read(const ArticleRef& article) {
    ReadArticle result{article};
    for (const Field field : allFields) {
        result.tokens[field] = tokenise(fieldText(*article, field), field == Field::Title ? 30 : 100);
    }
    return result;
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

} // namespace newsglass::test
