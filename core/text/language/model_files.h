#pragma once

#include "datasets/error.h"

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace newsglass::language {

/// The bytes of a pretrained model's files, in Hugging Face's layout. An absent file is empty.
struct ModelFiles {
    std::string name; ///< The model's name on the hub, or its folder's, for display.
    std::string config;
    std::string modules;
    std::string pooling;
    std::string sentenceConfig;
    std::string tokeniserConfig;
    std::string vocabulary;
    std::string tokeniser; ///< Only where there is no vocab.txt.
    std::string weights;
};

struct ModelFile {
    std::string_view path;
    std::string ModelFiles::* bytes;
};

/// The files of a model. The weights come last, since the others can show that they are not worth reading.
inline constexpr std::array<ModelFile, 8> modelFiles{{{"config.json", &ModelFiles::config},
                                                      {"modules.json", &ModelFiles::modules},
                                                      {"1_Pooling/config.json", &ModelFiles::pooling},
                                                      {"sentence_bert_config.json", &ModelFiles::sentenceConfig},
                                                      {"tokenizer_config.json", &ModelFiles::tokeniserConfig},
                                                      {"vocab.txt", &ModelFiles::vocabulary},
                                                      {"tokenizer.json", &ModelFiles::tokeniser},
                                                      {"model.safetensors", &ModelFiles::weights}}};

/// The size limit of a model's file, above BERT-large's 1.3 GB.
inline constexpr std::size_t largestModelFile = std::size_t{2} << 30;

/// Throws Error: the model of this name cannot be used, and why.
[[noreturn]] void refuse(const std::string& name, const std::string& cause);

/// Asks `read` for each file, which gives nothing for an absent one. Throws Error for a model that is not supported.
ModelFiles gatherModel(std::string name, const std::function<std::string(std::string_view path)>& read);

/// A model file's bytes; empty for an absent file.
std::string readModelFile(const std::filesystem::path& file);
ModelFiles readModelFolder(const std::filesystem::path& folder, std::string name);

} // namespace newsglass::language
