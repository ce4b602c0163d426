#include "core/models/word_start.h"

#include "core/models/word_input.h"

namespace newsglass {
namespace {

/// A word's leaning is discounted as if it had also stood in this many headlines that say nothing.
constexpr double doubt = 2;
/// Leaning lengthens the vectors, which this takes back.
constexpr double shortening = 0.8;

/// [words, categories]: how often each of the leading words stands in a training headline of each category.
Tensor usesOf(const Background& background, int words, int titleWords) {
    const Tensor uses = at::zeros({words, background.categories.size()});
    auto table = uses.accessor<float, 2>();
    for (const Background::Known& known : background.corpus) {
        const int category = background.categories.find(known.article->category);
        for (const Token& token : tokenise(known.article->title, titleWords)) {
            if (const int word = background.lexicon.find(token.word); word > 0 && word < words && category > 0) {
                ++table[word][category];
            }
        }
    }
    return uses;
}

} // namespace

void startWords(Scorer& scorer) {
    const Settings& settings = scorer.settings();
    if (settings[setting::wordStart] == 0) {
        return;
    }
    const Lexicon& lexicon = scorer.background().lexicon;
    const int words = lexicon.frequentWords(settings[setting::minCount]);
    const Tensor initial = initialTable(lexicon, settings[setting::wordWidth]).slice(0, 0, words);
    const Tensor uses = usesOf(scorer.background(), words, settings[setting::titleWords]);
    const Tensor totals = uses.sum(1, true);
    const Tensor leanings = (uses - totals * uses.sum(0) / uses.sum().clamp_min(1)) / (totals + doubt);

    // The orthonormal directions nearest to those in which the categories' words already lie.
    const Tensor directions = nearestOrthonormal(leanings.t().mm(initial));
    const Tensor length = initial.square().sum(1).mean().sqrt();
    const Tensor moved = initial + settings[setting::wordStart] * length * leanings.mm(directions);

    std::vector<float> rarities(words);
    for (int word = 0; word < words; ++word) {
        rarities[word] = lexicon.rarity(word);
    }
    const Tensor changes =
        (moved * tensorOf(rarities, {words, 1}) * shortening - initial) / settings[setting::wordRate];
    for (const auto& [name, weight] : scorer.weights()) {
        if (name.find(wordChangesName) != std::string::npos) {
            weight.detach().copy_(changes);
        }
    }
    scorer.weightsChanged();
}

} // namespace newsglass
