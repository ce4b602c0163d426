#pragma once

#include "core/store/safetensors.h"
#include "core/text/language/model_files.h"
#include "core/values/random.h"
#include "datasets/scratch_folder.h"

namespace newsglass::test {

/// A seeded BERT of two layers that spells any English word letter by letter. Change it, then take its `files`.
struct TinyLanguageModel {
    static constexpr int width = 8;
    static constexpr int innerWidth = 12;
    static constexpr int heads = 2;
    static constexpr int layers = 2;
    static constexpr int positions = 24;
    static constexpr int pieces = 64;

    TinyLanguageModel() {
        add("embeddings.word_embeddings.weight", {pieces, width}, 0, 1);
        add("embeddings.position_embeddings.weight", {positions, width}, 0, 0.3);
        add("embeddings.token_type_embeddings.weight", {2, width}, 0, 0.3);
        addNorm("embeddings.LayerNorm");
        for (int index = 0; index < layers; ++index) {
            const std::string layer = "encoder.layer." + std::to_string(index);
            for (const char* part : {"self.query", "self.key", "self.value", "output.dense"}) {
                addDense(layer + ".attention." + part, width, width);
            }
            addDense(layer + ".intermediate.dense", width, innerWidth);
            addDense(layer + ".output.dense", innerWidth, width);
            addNorm(layer + ".attention.output.LayerNorm");
            addNorm(layer + ".output.LayerNorm");
        }
    }

    language::ModelFiles files() const {
        std::string vocabulary = "[PAD]\n[UNK]\n[CLS]\n[SEP]\nzeppelin\n";
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            vocabulary += std::string{letter, '\n', '#', '#', letter, '\n'};
        }
        return {.name = "tiny",
                .config = R"({"model_type": "bert", "hidden_size": 8, "intermediate_size": 12, "num_attention_heads": 2,
                              "num_hidden_layers": 2, "max_position_embeddings": 24, "vocab_size": 64,
                              "hidden_act": "gelu"})",
                .pooling = R"({"pooling_mode_mean_tokens": true, "pooling_mode_cls_token": false})",
                .vocabulary = vocabulary,
                .weights = writeSafetensors({weights})};
    }

    /// Returns the model's own folder, "tiny".
    std::filesystem::path saveIn(const ScratchFolder& scratch) const {
        const language::ModelFiles all = files();
        for (const auto& [path, bytes] : language::modelFiles) {
            if (!(all.*bytes).empty()) {
                scratch.write(std::filesystem::path(all.name) / path, all.*bytes);
            }
        }
        return scratch.path() / all.name;
    }

    NamedArrays weights;

private:
    void add(const std::string& name, const std::vector<std::int64_t>& shape, double mean, double spread) {
        std::vector<float> values(shape.size() == 1 ? shape[0] : shape[0] * shape[1]);
        std::ranges::generate(values, [&] { return static_cast<float>(mean + spread * random_.normal()); });
        weights[name] = {shape, values};
    }

    void addDense(const std::string& name, int in, int out) {
        add(name + ".weight", {out, in}, 0, 0.3);
        add(name + ".bias", {out}, 0, 0.1);
    }

    void addNorm(const std::string& name) {
        add(name + ".weight", {width}, 1, 0.1);
        add(name + ".bias", {width}, 0, 0.1);
    }

    Random random_{1};
};

} // namespace newsglass::test
