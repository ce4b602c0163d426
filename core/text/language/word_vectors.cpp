#include "core/text/language/word_vectors.h"

#include "core/nn/tensor.h"

#include <ATen/ops/linalg_eigh.h>

namespace newsglass::language {

WordVectors wordVectors(const SentenceEncoder& encoder, std::vector<std::string> words, std::span<const float> weights,
                        int width, float spread, const Progress& progress) {
    const int kept = std::min(width, encoder.width());
    Tensor vectors = tensorOf(encoder.encode(words, progress, "Encoding words"), {std::ssize(words), encoder.width()});
    Tensor shares = tensorOf(weights, {std::ssize(words)});
    shares /= shares.sum();
    vectors -= shares.matmul(vectors);
    const auto [variances, axes] = at::linalg_eigh((vectors.t() * shares).mm(vectors)); // The least first.
    // The floor is for a lone word, which has no variance.
    const Tensor deviation = variances.narrow(0, -kept, kept).mean().clamp_min(1e-6).sqrt();
    return {std::move(words), kept, valuesOf(vectors.mm(axes.narrow(1, -kept, kept).flip(1)) * (spread / deviation))};
}

} // namespace newsglass::language
