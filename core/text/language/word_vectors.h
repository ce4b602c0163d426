#pragma once

#include "core/text/language/sentence_encoder.h"
#include "datasets/word_vectors.h"

namespace newsglass::language {

/// Encodes each word as a text of its own, and keeps at most `width` principal components, scaled so that a channel's
/// spread is `spread`. The words shape those axes by their `weights`, of which some must be above 0.
WordVectors wordVectors(const SentenceEncoder& encoder, std::vector<std::string> words, std::span<const float> weights,
                        int width, float spread, const Progress& progress);

} // namespace newsglass::language
