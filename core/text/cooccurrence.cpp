#include "core/text/cooccurrence.h"

#include "core/nn/ragged.h"
#include "core/values/random.h"

#include <ATen/ops/linalg_eigh.h>
#include <ATen/ops/linalg_qr.h>

#include <numeric>

namespace newsglass {

Associations associate(const Edges& texts, const Progress& progress, const std::vector<bool>& skipped) {
    constexpr int reach = 10;
    const Edges::Reverse& places = texts.reverse();
    const int words = texts.members();
    const auto around = [&](int entry) {
        const int text = places.groups[entry];
        const int place = places.edges[entry];
        return std::pair(std::max(texts.offsets()[text], place - reach),
                         std::min(texts.offsets()[text + 1], place + reach + 1));
    };

    // A word counts as its own neighbour, so that even one that always stands alone gets a vector.
    std::vector<double> totals(words);
    for (int word = 0; word < words; ++word) {
        for (int entry = places.offsets[word]; entry < places.offsets[word + 1]; ++entry) {
            totals[word] += around(entry).second - around(entry).first;
        }
    }
    const double total = std::accumulate(totals.begin(), totals.end(), 0.0);

    Edges::Builder pairs;
    std::vector<float> strength;
    std::vector<int> counts(words);
    std::vector<int> neighbours;
    for (int word = 0; word < words; ++word) {
        if (word % 1024 == 0) {
            progress.report("Counting word pairs",
                            static_cast<double>(places.offsets[word]) / std::max(1, texts.size()));
        }
        if (!skipped.empty() && skipped[word]) {
            pairs.endGroup();
            continue;
        }
        for (int entry = places.offsets[word]; entry < places.offsets[word + 1]; ++entry) {
            for (auto [place, end] = around(entry); place < end; ++place) {
                if (const int other = texts.sources()[place]; counts[other]++ == 0) {
                    neighbours.push_back(other);
                }
            }
        }
        for (const int other : neighbours) {
            const double count = std::exchange(counts[other], 0);
            // Pairs seen once or twice are mostly chance, and would otherwise have the highest values of all.
            const double trust = count / (count + 2);
            if (const double information = std::log(count * total / (totals[word] * totals[other])); information > 0) {
                pairs.add(other);
                strength.push_back(static_cast<float>(information * trust));
            }
        }
        neighbours.clear();
        pairs.endGroup();
    }
    return {pairs.build(words), std::move(strength)};
}

std::vector<float> factorise(const Associations& associations, int width, const Progress& progress) {
    const at::NoGradGuard noGradients;
    const int words = associations.pairs.groups();
    const Tensor strength = tensorOf(associations.strength, {associations.pairs.size(), 1});
    const auto times = [&](const Tensor& columns) {
        return ragged::weightedSum(strength, columns, associations.pairs);
    };

    // Subspace iteration from a seeded start, with some spare columns to speed it up.
    constexpr int rounds = 5;
    Random random(1);
    Tensor basis = normalTensor(random, {words, std::min(words, width + 16)});
    for (int round = 0; round < rounds; ++round) {
        progress.report("Computing word vectors", static_cast<double>(round) / rounds);
        basis = std::get<0>(at::linalg_qr(times(basis)));
    }
    const auto [values, rotation] = at::linalg_eigh(basis.t().mm(times(basis)));
    const auto [singular, leading] = values.abs().topk(std::min(words, width));
    const Tensor vectors = basis.mm(rotation.index_select(1, leading)) * singular.sqrt();
    return valuesOf(at::cat({vectors, at::zeros({words, width - vectors.size(1)})}, 1));
}

} // namespace newsglass
