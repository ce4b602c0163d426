#pragma once

#include "core/nn/device.h"
#include "core/text/language/model_files.h"
#include "core/text/language/word_piece.h"
#include "datasets/progress.h"

#include <memory>
#include <span>

namespace newsglass::language {

/// A frozen BERT or DistilBERT with its pooling, which turns a text into a vector. Copies share the weights.
class SentenceEncoder {
public:
    /// Loads a model. Throws Error for a damaged file or a model that is not supported.
    explicit SentenceEncoder(const ModelFiles& files, Device device = {});

    int width() const;
    const WordPiece& tokeniser() const;

    /// The texts' vectors, [texts, width], each of length 1. Progress is reported as `stage`.
    std::vector<float> encode(std::span<const std::string> texts, const Progress& progress = {},
                              std::string_view stage = "Encoding") const;

private:
    class Network;
    std::shared_ptr<const Network> network_;
};

} // namespace newsglass::language
