#pragma once

#include "core/nn/device.h"
#include "core/text/language/model_files.h"
#include "core/text/language/tokeniser.h"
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
    const Tokeniser& tokeniser() const;

    /// The texts' vectors, [texts, width], each of length 1. Progress is reported as `stage`.
    std::vector<float> encode(std::span<const std::string> texts, const Progress& progress = {},
                              std::string_view stage = "Encoding") const;

    /// One text as the last layer has it.
    struct Reading {
        std::size_t text = 0;
        std::span<const float> sentence; ///< As `encode` gives it.
        std::span<const float> pieces;   ///< [pieces, width], marks included, on the scale of `sentence`.
    };
    /// Shows `visit` each text, in no particular order.
    void read(std::span<const std::string> texts, const std::function<void(const Reading&)>& visit,
              const Progress& progress, std::string_view stage) const;

private:
    class Network;
    std::shared_ptr<const Network> network_;
};

} // namespace newsglass::language
