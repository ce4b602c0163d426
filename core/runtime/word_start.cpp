#include "core/runtime/word_start.h"

#include "core/models/word_input.h"

#include <ATen/ops/sparse_coo_tensor.h>
#include <ATen/ops/tensor.h>
#include <numeric>

namespace newsglass {
namespace {

/// A word's leaning is discounted as if it had also stood in this many headlines that say nothing.
constexpr double doubt = 2;
/// The factor that takes back how much leaning lengthens the vectors.
constexpr double shortening = 0.8;

/// A sparse [words, categories]: how often each of the leading words stands in a training headline of each category.
Tensor usesOf(const TrainingCorpus& corpus, int words, int titleWords) {
    std::vector<std::int64_t> pairs;
    for (const KnownArticles::Known& known : corpus.articles()) {
        const int category = corpus.categories().find(known.article->category);
        for (const Token& token : tokenise(known.article->title, titleWords)) {
            if (const int word = corpus.lexicon().find(token.word); word > 0 && word < words && category > 0) {
                pairs.insert(pairs.end(), {word, category});
            }
        }
    }
    const std::int64_t count = std::ssize(pairs) / 2;
    const Tensor places = at::tensor(pairs).view({count, 2}).t();
    return at::sparse_coo_tensor(places, at::ones({count}), {words, corpus.categories().size()},
                                 at::TensorOptions(at::kSparse))
        .coalesce();
}

} // namespace

void startWords(Scorer& scorer) {
    const Settings& settings = scorer.settings();
    if (settings[setting::wordStart] == 0) {
        return;
    }
    const Lexicon& lexicon = scorer.corpus().lexicon();
    const int words = lexicon.frequentWords(settings[setting::minCount]);
    std::vector<int> leading(words);
    std::iota(leading.begin(), leading.end(), 0);
    const Tensor initial = InitialTable(lexicon, wordChannels(settings, lexicon), at::kCPU).rows(leading);
    const Tensor uses = usesOf(scorer.corpus(), words, settings[setting::titleWords]);
    const Tensor totals = uses.mm(at::ones({uses.size(1), 1}));                          // [words, 1]
    const Tensor shares = uses.t().mm(at::ones({words, 1})) / totals.sum().clamp_min(1); // [categories, 1]
    // A word's leanings are (uses - totals × shares) / (totals + doubt). That table is too large to form.
    Tensor table = initial / (totals + doubt); // Each of these is as large as the weights, so there is one at a time.
    const Tensor places = uses.t().mm(table) - shares.mm(totals.t().mm(table)); // [categories, width]

    // The orthonormal directions nearest to those in which the categories' words already lie.
    const Tensor directions = nearestOrthonormal(places);
    table.reset();
    const Tensor length = initial.square().sum(1).mean().sqrt();
    table = uses.mm(directions).addmm_(totals, shares.t().mm(directions), 1, -1).div_(totals + doubt); // The leanings.
    table.mul_(settings[setting::wordStart] * length).add_(initial);

    std::vector<float> rarities(words);
    for (int word = 0; word < words; ++word) {
        rarities[word] = lexicon.rarity(word);
    }
    const Tensor changes =
        table.mul_(tensorOf(rarities, {words, 1})).mul_(shortening).sub_(initial).div_(settings[setting::wordRate]);
    for (const auto& [name, weight] : scorer.weights()) {
        if (name.find(wordChangesName) != std::string::npos) {
            weight.detach().copy_(changes);
        }
    }
    scorer.weightsChanged();
}

} // namespace newsglass
