#pragma once

#include "core/text/language/model_files.h"
#include "core/text/language/word_piece.h"

namespace newsglass::language {

enum class Architecture { Bert, DistilBert };
enum class Activation { Gelu, GeluTanh, Relu };
/// How the last layer's token vectors become the sentence's.
enum class Pooling { Mean, First, Max };

/// All that a model's files say, besides its weights.
struct ModelConfig {
    Architecture architecture = Architecture::Bert;
    int width = 0;
    int innerWidth = 0;
    int heads = 0;
    int layers = 0;
    int positions = 0;
    int pieces = 0; ///< Rows of the embedding table, which the vocabulary need not fill.
    Activation activation = Activation::Gelu;
    double epsilon = 0;

    Pooling pooling = Pooling::Mean;
    int longest = 0; ///< The pieces read of a text, with its two marks.
    Normaliser normaliser;
    std::vector<std::string> vocabulary;
    std::vector<float> pieceScores; ///< For SentencePiece, each piece's log probability; empty for WordPiece.
};

/// Reads a model's configuration. Throws Error, naming the file, for one that is damaged or not supported.
ModelConfig readConfig(const ModelFiles& files);

} // namespace newsglass::language
