#include "core/text/language/sentence_encoder.h"

#include "core/nn/tensor.h"
#include "core/store/pretrained_tensors.h"
#include "core/text/language/model_config.h"
#include "core/text/language/sentence_piece.h"

#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>

#include <algorithm>
#include <numeric>

namespace newsglass::language {
namespace {

/// A batch's size: enough rows to keep the products efficient, and few enough that a stop is prompt.
constexpr std::size_t piecesInABatch = 1024;

/// What an architecture calls the parts of a layer.
struct LayerNames {
    const char *layer, *query, *key, *value, *mix, *mixNorm, *widen, *narrow, *outNorm;
};

constexpr LayerNames bertNames{"encoder.layer.",       "attention.self.query",   "attention.self.key",
                               "attention.self.value", "attention.output.dense", "attention.output.LayerNorm",
                               "intermediate.dense",   "output.dense",           "output.LayerNorm"};
constexpr LayerNames distilBertNames{"transformer.layer.", "attention.q_lin",   "attention.k_lin",
                                     "attention.v_lin",    "attention.out_lin", "sa_layer_norm",
                                     "ffn.lin1",           "ffn.lin2",          "output_layer_norm"};

/// A dense layer or a LayerNorm.
struct Affine {
    Tensor weight;
    Tensor bias;
};

/// Hands out a file's tensors by name, checking each. A size of -1 is any.
class Checkpoint {
public:
    Checkpoint(const ModelFiles& files, Device device) : name_(files.name), device_(torchDevice(device)) {
        try {
            arrays_ = readPretrainedTensors(files.weights);
        } catch (const Error& damage) {
            throw Error("The language model " + name_ + " has an unusable model.safetensors. " + damage.what());
        }
    }

    Tensor take(const std::string& name, at::IntArrayRef shape) {
        const Array array = extract(name);
        if (!std::ranges::equal(array.shape, shape,
                                [](auto has, auto needs) { return has == needs || (needs < 0 && has > 0); })) {
            refuse(name_, c10::str(name, " has the shape ", at::IntArrayRef(array.shape), ", but config.json implies ",
                                   shape));
        }
        if (!std::ranges::all_of(array.floats(), [](float value) { return std::isfinite(value); })) {
            refuse(name_, name + " has values that are not finite");
        }
        return tensorOf(array.floats(), array.shape, device_);
    }

    Affine dense(const std::string& name, int in, int out) {
        return {take(name + ".weight", {out, in}), take(name + ".bias", {out})};
    }

    /// A LayerNorm's tensors. The first BERT models kept TensorFlow's names.
    Affine norm(const std::string& name, int width) {
        const bool old = find(name + ".gamma") != arrays_.end();
        return {take(name + (old ? ".gamma" : ".weight"), {width}), take(name + (old ? ".beta" : ".bias"), {width})};
    }

private:
    /// Finds a tensor. A model that was saved with a task's head has the encoder under a prefix.
    NamedArrays::iterator find(const std::string& name) {
        for (const char* prefix : {"", "bert.", "distilbert."}) {
            if (const auto found = arrays_.find(prefix + name); found != arrays_.end()) {
                return found;
            }
        }
        return arrays_.end();
    }

    Array extract(const std::string& name) {
        const auto found = find(name);
        if (found == arrays_.end()) {
            refuse(name_, "model.safetensors has no " + name + " of F32, F16 or BF16");
        }
        return std::move(arrays_.extract(found).mapped());
    }

    std::string name_;
    at::Device device_;
    NamedArrays arrays_;
};

struct Layer {
    Affine query, key, value, mix, mixNorm, widen, narrow, outNorm;
};

/// Texts laid end to end. Neighbours of one length form a block, so nothing is padded and nothing needs a mask.
struct Batch {
    struct Block {
        std::int64_t first = 0;
        std::int64_t texts = 0;
        std::int64_t length = 0;

        /// [pieces, width] → [texts, length, width]
        Tensor of(const Tensor& rows) const { return rows.narrow(0, first, texts * length).view({texts, length, -1}); }
    };

    void add(std::span<const int> text) {
        if (blocks.empty() || blocks.back().length != std::ssize(text)) {
            blocks.push_back({std::ssize(pieces), 0, std::ssize(text)});
        }
        ++blocks.back().texts;
        for (int position = 0; position < std::ssize(text); ++position) {
            pieces.push_back(text[position]);
            positions.push_back(position);
        }
    }

    std::vector<int> pieces;
    std::vector<int> positions;
    std::vector<Block> blocks;
};

std::unique_ptr<Tokeniser> tokeniserOf(const ModelConfig& config) {
    if (config.pieceScores.empty()) {
        return std::make_unique<WordPiece>(config.vocabulary, config.normaliser);
    }
    return std::make_unique<SentencePiece>(config.vocabulary, config.pieceScores, config.normaliser.lowerCase);
}

Tensor dense(const Tensor& x, const Affine& layer) {
    return at::linear(x, layer.weight, layer.bias);
}

} // namespace

class SentenceEncoder::Network {
public:
    Network(const ModelFiles& files, Device device)
        : config(readConfig(files)), tokeniser(tokeniserOf(config)), name_(files.name) {
        Checkpoint weights(files, device);
        const int width = config.width;
        const bool bert = config.architecture == Architecture::Bert;
        pieces_ = weights.take("embeddings.word_embeddings.weight", {config.pieces, width});
        positions_ = weights.take("embeddings.position_embeddings.weight", {config.positions, width});
        if (bert) { // A lone text is all of the first segment.
            positions_ += weights.take("embeddings.token_type_embeddings.weight", {-1, width})[0];
        }
        inputNorm_ = weights.norm("embeddings.LayerNorm", width);
        const LayerNames& names = bert ? bertNames : distilBertNames;
        for (int index = 0; index < config.layers; ++index) {
            const std::string layer = names.layer + std::to_string(index) + ".";
            const auto square = [&](const char* part) { return weights.dense(layer + part, width, width); };
            layers_.push_back({square(names.query), square(names.key), square(names.value), square(names.mix),
                               weights.norm(layer + names.mixNorm, width),
                               weights.dense(layer + names.widen, width, config.innerWidth),
                               weights.dense(layer + names.narrow, config.innerWidth, width),
                               weights.norm(layer + names.outNorm, width)});
        }
    }

    /// The sentences' vectors, and the pieces' states on the same scale.
    std::pair<Tensor, Tensor> operator()(const Batch& batch) const {
        Tensor x =
            norm(rowsOf(pieces_, batch.pieces) + rowsOf(positions_, batch.positions), inputNorm_); // [pieces, width]
        for (const Layer& layer : layers_) {
            x = norm(dense(attend(x, layer, batch), layer.mix).add_(x), layer.mixNorm);
            x = norm(dense(activate(dense(x, layer.widen)), layer.narrow).add_(x), layer.outNorm);
        }
        std::vector<Tensor> pooled;
        pooled.reserve(batch.blocks.size());
        for (const Batch::Block& block : batch.blocks) {
            const Tensor whole = pool(block.of(x));
            const Tensor length = whole.norm(2, {1}, /*keepdim=*/true).clamp_min(1e-12);
            pooled.push_back(whole / length);
            block.of(x).div_(length.unsqueeze(2));
        }
        const Tensor sentences = at::cat(pooled); // [texts, width]
        if (!sentences.isfinite().all().item<bool>()) {
            refuse(name_, "its weights give vectors that are not finite");
        }
        return {sentences, x};
    }

    ModelConfig config;
    std::unique_ptr<Tokeniser> tokeniser;

private:
    Tensor attend(const Tensor& x, const Layer& layer, const Batch& batch) const {
        const int headSize = config.width / config.heads;
        const Tensor query = dense(x, layer.query).div_(std::sqrt(headSize));
        const Tensor key = dense(x, layer.key);
        const Tensor value = dense(x, layer.value);
        Tensor mixed = at::empty(x.sizes(), x.options());
        for (const Batch::Block& block : batch.blocks) {
            const auto heads = [&](const Tensor& rows) { // [texts, heads, length, headSize]
                return block.of(rows).unflatten(2, {config.heads, headSize}).transpose(1, 2);
            };
            heads(mixed).copy_(heads(query).matmul(heads(key).transpose(2, 3)).softmax(3).matmul(heads(value)));
        }
        return mixed;
    }

    Tensor norm(const Tensor& x, const Affine& layer) const {
        return at::layer_norm(x, {config.width}, layer.weight, layer.bias, config.epsilon);
    }

    Tensor activate(const Tensor& x) const {
        return config.activation == Activation::Relu
                   ? x.relu()
                   : at::gelu(x, config.activation == Activation::Gelu ? "none" : "tanh");
    }

    Tensor pool(const Tensor& texts) const {
        if (config.pooling == Pooling::First) {
            return texts.select(1, 0);
        }
        return config.pooling == Pooling::Max ? texts.amax(1) : texts.mean(1);
    }

    std::string name_;
    Tensor pieces_;
    Tensor positions_;
    Affine inputNorm_;
    std::vector<Layer> layers_;
};

SentenceEncoder::SentenceEncoder(const ModelFiles& files, Device device)
    : network_(std::make_shared<Network>(files, device)) {}

int SentenceEncoder::width() const {
    return network_->config.width;
}

const Tokeniser& SentenceEncoder::tokeniser() const {
    return *network_->tokeniser;
}

std::vector<float> SentenceEncoder::encode(std::span<const std::string> texts, const Progress& progress,
                                           std::string_view stage) const {
    std::vector<float> vectors(texts.size() * width());
    const auto keep = [&](const Reading& reading) {
        std::ranges::copy(reading.sentence, &vectors[reading.text * width()]);
    };
    read(texts, keep, progress, stage);
    return vectors;
}

void SentenceEncoder::read(std::span<const std::string> texts, const std::function<void(const Reading&)>& visit,
                           const Progress& progress, std::string_view stage) const {
    std::vector<std::vector<int>> ids;
    double pieces = 0;
    for (const std::string& text : texts) {
        progress.check();
        pieces += static_cast<double>(ids.emplace_back(tokeniser().ids(text, network_->config.longest)).size());
    }
    std::vector<std::size_t> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t text) { return ids[text].size(); });

    for (std::size_t first = 0, end = 0, done = 0; first < order.size(); first = end) {
        progress.report(stage, static_cast<double>(done) / pieces);
        Batch batch;
        while (end < order.size() && batch.pieces.size() < piecesInABatch) {
            batch.add(ids[order[end++]]);
        }
        const auto [pooled, states] = (*network_)(batch);
        const std::vector<float> sentences = valuesOf(pooled);
        const std::vector<float> ofPieces = valuesOf(states);
        for (std::size_t row = first, taken = 0; row < end; ++row) {
            const std::size_t size = ids[order[row]].size() * width();
            visit({order[row], std::span(sentences).subspan((row - first) * width(), width()),
                   std::span(ofPieces).subspan(std::exchange(taken, taken + size), size)});
        }
        done += batch.pieces.size();
    }
}

} // namespace newsglass::language
