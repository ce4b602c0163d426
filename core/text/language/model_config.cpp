#include "core/text/language/model_config.h"

#include "core/text/language/sentence_piece.h"
#include "core/values/bounded_json.h"

#include <algorithm>
#include <sstream>

namespace newsglass::language {
namespace {

/// The limit on any size in config.json. It bounds the memory that a small tokenizer.json can ask for.
constexpr int largestSize = 1'000'000;

/// A cause, which `readConfig` puts the model's name to.
struct Refusal : Error {
    using Error::Error;
};

/// Hands a JSON file, if it is there, to `use`.
void readJson(const std::string& path, const std::string& bytes,
              const std::function<void(const nlohmann::json&)>& use) {
    if (bytes.empty()) {
        return;
    }
    const nlohmann::json json = parseJson(bytes);
    if (json.is_discarded()) {
        throw Refusal(path + " is not valid JSON");
    }
    try {
        use(json);
    } catch (const nlohmann::json::exception&) {
        throw Refusal(path + " lacks a value, or has one of the wrong type");
    }
}

/// A key's value, or `otherwise` where it is absent or null, which these files write for a default.
template <class T>
T valueOr(const nlohmann::json& object, const char* key, T otherwise) {
    const nlohmann::json value = object.value(key, nlohmann::json());
    return value.is_null() ? std::move(otherwise) : value.get<T>();
}

int sizeIn(const nlohmann::json& config, const char* key) {
    const double size = valueOr(config, key, 0.0);
    if (size < 1 || size > largestSize) {
        throw Refusal(std::string("config.json has no usable ") + key);
    }
    return static_cast<int>(size);
}

Activation activationOf(const std::string& name) {
    if (name == "gelu_new" || name == "gelu_pytorch_tanh") {
        return Activation::GeluTanh;
    }
    if (name != "gelu" && name != "relu") {
        throw Refusal("its activation is " + name + ", and only GELU and ReLU are supported");
    }
    return name == "gelu" ? Activation::Gelu : Activation::Relu;
}

void readNetwork(const nlohmann::json& json, ModelConfig& config) {
    const auto type = valueOr<std::string>(json, "model_type", "not stated");
    if (type != "bert" && type != "distilbert") {
        throw Refusal("its architecture is " + type + ", and only bert and distilbert are supported");
    }
    if (valueOr<std::string>(json, "position_embedding_type", "absolute") != "absolute" ||
        valueOr(json, "is_decoder", false)) {
        throw Refusal("only an encoder with absolute positions is supported");
    }
    const bool bert = type == "bert";
    config.architecture = bert ? Architecture::Bert : Architecture::DistilBert;
    config.width = sizeIn(json, bert ? "hidden_size" : "dim");
    config.innerWidth = sizeIn(json, bert ? "intermediate_size" : "hidden_dim");
    config.heads = sizeIn(json, bert ? "num_attention_heads" : "n_heads");
    config.layers = sizeIn(json, bert ? "num_hidden_layers" : "n_layers");
    config.positions = config.longest = sizeIn(json, "max_position_embeddings");
    config.pieces = sizeIn(json, "vocab_size");
    config.activation = activationOf(valueOr<std::string>(json, bert ? "hidden_act" : "activation", "gelu"));
    config.epsilon = valueOr(json, "layer_norm_eps", 1e-12);
    if (config.width % config.heads != 0 || config.epsilon <= 0) {
        throw Refusal("config.json's heads must divide its width, and layer_norm_eps must be above 0");
    }
}

void checkModules(const nlohmann::json& modules, bool hasPooling) {
    for (const nlohmann::json& module : modules) {
        const auto type = module.at("type").get<std::string>();
        const std::string kind = type.substr(type.rfind('.') + 1);
        if (kind != "Transformer" && kind != "Pooling" && kind != "Normalize") {
            throw Refusal("modules.json lists a " + kind + " module, which is not supported");
        }
        if (kind == "Pooling" && !hasPooling) {
            throw Refusal("it has no 1_Pooling/config.json");
        }
    }
}

/// The pooling mode. Older files have a flag for each mode, and newer ones its name.
Pooling poolingOf(const nlohmann::json& json) {
    auto mode = valueOr<std::string>(json, "pooling_mode", "");
    constexpr std::string_view flag = "pooling_mode_";
    for (const auto& [key, value] : json.items()) {
        if (key.starts_with(flag) && value == true) {
            mode += (mode.empty() ? "" : " and ") + key.substr(flag.size());
        }
    }
    if (mode == "cls" || mode == "cls_token") {
        return Pooling::First;
    }
    if (mode == "max" || mode == "max_tokens") {
        return Pooling::Max;
    }
    // The last differs from the mean only in length.
    if (mode != "mean" && mode != "mean_tokens" && mode != "mean_sqrt_len_tokens") {
        throw Refusal("its pooling is " + (mode.empty() ? "not stated" : mode) +
                      ", and only one of mean, cls and max is supported");
    }
    return Pooling::Mean;
}

void limitLength(const nlohmann::json& json, const char* key, ModelConfig& config) {
    config.longest =
        static_cast<int>(std::clamp<double>(valueOr<double>(json, key, config.longest), 0, config.positions));
}

void readTokeniser(const nlohmann::json& json, ModelConfig& config) {
    limitLength(json, "model_max_length", config);
    if (!config.pieceScores.empty()) {
        return;
    }
    const auto kind = valueOr<std::string>(json, "tokenizer_class", "BertTokenizer");
    if (!kind.starts_with("BertTokenizer") && !kind.starts_with("DistilBertTokenizer")) {
        throw Refusal("its tokeniser is " + kind +
                      ", and only BERT's WordPiece and XLM-R's SentencePiece are supported");
    }
    config.normaliser.lowerCase = valueOr(json, "do_lower_case", true);
    config.normaliser.stripAccents = valueOr(json, "strip_accents", config.normaliser.lowerCase);
    config.normaliser.splitChinese = valueOr(json, "tokenize_chinese_chars", true);
}

void readVocabulary(const ModelFiles& files, ModelConfig& config) {
    constexpr double leastScore = -1e6;
    const int most = config.pieces;
    std::vector<std::string>& pieces = config.vocabulary;
    std::istringstream lines(files.vocabulary);
    for (std::string line; std::ssize(pieces) <= most && std::getline(lines, line);) {
        pieces.push_back(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
    }
    readJson("tokenizer.json", files.tokeniser, [&](const nlohmann::json& json) {
        const nlohmann::json& model = json.at("model");
        const auto type = valueOr<std::string>(model, "type", model.at("vocab").is_array() ? "Unigram" : "WordPiece");
        if (type == "Unigram") {
            for (const nlohmann::json& entry : model.at("vocab")) {
                pieces.push_back(entry.at(0).get<std::string>());
                config.pieceScores.push_back(
                    static_cast<float>(std::clamp(entry.at(1).get<double>(), leastScore, 0.0)));
            }
            config.normaliser.lowerCase = false;
            return;
        }
        if (type != "WordPiece") {
            throw Refusal("its tokeniser is " + type +
                          ", and only BERT's WordPiece and XLM-R's SentencePiece are supported");
        }
        for (const auto& [piece, id] : model.at("vocab").items()) {
            if (!id.is_number_unsigned()) {
                throw Refusal("tokenizer.json gives a piece an id that is not a whole number");
            }
            const auto row = std::min<std::size_t>(id.get<std::size_t>(), most);
            pieces.resize(std::max(pieces.size(), row + 1));
            pieces[row] = piece;
        }
    });
    if (pieces.empty()) {
        throw Refusal("it has no vocab.txt");
    }
    if (std::ssize(pieces) > most) {
        throw Refusal("its vocabulary has more pieces than config.json's vocab_size");
    }
    for (const std::string_view mark :
         config.pieceScores.empty() ? std::array{unknownPiece, firstMark, lastMark} : sentencePieceMarks) {
        if (std::ranges::count(pieces, mark) == 0) {
            throw Refusal("its vocabulary lacks " + std::string(mark));
        }
    }
}

} // namespace

ModelConfig readConfig(const ModelFiles& files) try {
    if (files.config.empty()) {
        throw Refusal("it has no config.json");
    }
    ModelConfig config;
    readJson("config.json", files.config, [&](const nlohmann::json& json) { readNetwork(json, config); });
    readJson("modules.json", files.modules,
             [&](const nlohmann::json& json) { checkModules(json, !files.pooling.empty()); });
    readJson("1_Pooling/config.json", files.pooling,
             [&](const nlohmann::json& json) { config.pooling = poolingOf(json); });
    readVocabulary(files, config);
    readJson("tokenizer_config.json", files.tokeniserConfig,
             [&](const nlohmann::json& json) { readTokeniser(json, config); });
    readJson("sentence_bert_config.json", files.sentenceConfig, [&](const nlohmann::json& json) {
        config.normaliser.lowerCase |= valueOr(json, "do_lower_case", false);
        limitLength(json, "max_seq_length", config);
    });
    if (config.longest < 3) {
        throw Refusal("its longest sequence has no room for a word");
    }
    return config;
} catch (const Refusal& refusal) {
    refuse(files.name, refusal.what());
}

} // namespace newsglass::language
