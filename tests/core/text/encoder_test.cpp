#include "core/store/pretrained_tensors.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "core/text/language/sentence_encoder.h"
#include "core/text/language/word_piece.h"
#include "support/replaced.h"
#include "support/suite.h"
#include "support/tiny_language_model.h"

#include <numbers>

using namespace newsglass;
using namespace newsglass::language;
using namespace newsglass::test;

namespace {

using Tiny = TinyLanguageModel;

const std::vector<std::string> texts{"Ferry late", "",     "Zeppelin",
                                     "Storm hits", "☃ ok", "A headline far longer than the model reads"};

/// BERT's last layer, one number at a time.
class PlainBert {
public:
    explicit PlainBert(const Tiny& model) : weights_(model.weights) {}

    Vectors operator()(const std::vector<int>& ids) const {
        Vectors x;
        for (const int id : ids) {
            const Vector place =
                plus(row("embeddings.position_embeddings", x.size()), row("embeddings.token_type_embeddings", 0));
            x.push_back(norm("embeddings.LayerNorm", plus(row("embeddings.word_embeddings", id), place)));
        }
        for (int index = 0; index < Tiny::layers; ++index) {
            const std::string layer = "encoder.layer." + std::to_string(index) + ".";
            const Vectors before = x;
            for (Vector& h : x) {
                h = norm(
                    layer + "attention.output.LayerNorm",
                    plus(h, dense(layer + "attention.output.dense", attend(layer + "attention.self.", h, before))));
                Vector inner = dense(layer + "intermediate.dense", h);
                for (double& value : inner) {
                    value *= (1 + std::erf(value / std::numbers::sqrt2)) / 2;
                }
                h = norm(layer + "output.LayerNorm", plus(h, dense(layer + "output.dense", inner)));
            }
        }
        return x;
    }

private:
    Vector row(const std::string& name, std::size_t index, std::size_t size = Tiny::width) const {
        const auto values = std::span(weights_.at(name + ".weight").floats()).subspan(index * size, size);
        return {values.begin(), values.end()};
    }

    Vector dense(const std::string& name, const Vector& x) const {
        Vector y;
        for (const float bias : weights_.at(name + ".bias").floats()) {
            y.push_back(bias + dot(row(name, y.size(), x.size()), x));
        }
        return y;
    }

    Vector norm(const std::string& name, Vector x) const {
        x = plus(x, Vector(x.size(), -dot(x, Vector(x.size(), 1.0 / Tiny::width))));
        const double deviation = std::sqrt(dot(x, x) / Tiny::width);
        for (std::size_t i = 0; i < x.size(); ++i) {
            x[i] = x[i] / deviation * row(name, 0)[i] + weights_.at(name + ".bias").floats()[i];
        }
        return x;
    }

    Vector attend(const std::string& name, const Vector& h, const Vectors& all) const {
        constexpr int size = Tiny::width / Tiny::heads;
        Vectors heads;
        for (int head = 0; head < Tiny::heads; ++head) {
            const auto part = [&](const char* role, const Vector& x) {
                return slice(dense(name + role, x), head, size);
            };
            Vector logits;
            Vectors values;
            for (const Vector& other : all) {
                logits.push_back(dot(part("query", h), part("key", other)) / std::sqrt(size));
                values.push_back(part("value", other));
            }
            heads.push_back(mix(softmax(logits), values, size));
        }
        return joined(heads);
    }

    NamedArrays weights_;
};

Vector pooled(const Vectors& tokens, const std::string& mode) {
    Vector sentence = tokens.front();
    for (const Vector& token : std::span(tokens).subspan(mode == "cls" ? tokens.size() : 1)) {
        std::ranges::transform(sentence, token, sentence.begin(),
                               [&](double a, double b) { return mode == "max" ? std::max(a, b) : a + b; });
    }
    return scaled(sentence, 1 / std::sqrt(dot(sentence, sentence)));
}

std::string piecesOf(std::string_view text, Normaliser normaliser = {}, int longest = 200) {
    const WordPiece tokeniser({"[UNK]", "[CLS]", "[SEP]", "un", "una",  "##ble", "##able", "##a", "a", "cafe", "Café",
                               "café",  "sø",    "北",    "京", "北京", "$",     "«",      "-",   "[", "οσ"},
                              normaliser);
    QStringList pieces;
    for (const int id : tokeniser.ids(text, longest)) {
        pieces << QString::fromStdString(tokeniser.vocabulary().at(id));
    }
    return pieces.mid(1, pieces.size() - 2).join(' ').toStdString();
}

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private slots:
    void wordsPartIntoTheLongestPieces() {
        QCOMPARE(piecesOf("Unable\tunablex\u00A0a"), "una ##ble [UNK] a");
        QCOMPARE(piecesOf("«a-a$a"), "« a - a $ a");
        QCOMPARE(piecesOf("CAFÉ cafe\u0301 SØ ΟΣ"), "cafe cafe sø οσ");
        QCOMPARE(piecesOf("a北京 😀 a😀"), "a 北 京 [UNK] [UNK]");
        QCOMPARE(piecesOf("un\u00ADa\x01 \xFF"), "una");
        QCOMPARE(piecesOf("a[SEP]a [a"), "a [SEP] a [ a");
        QCOMPARE(piecesOf(std::string(101, 'a')), "[UNK]");
        QCOMPARE(piecesOf(std::string(100, 'a'), {}, 4), "a ##a");
        QCOMPARE(piecesOf("Café Cafe 北京", {false, false, false}), "Café [UNK] 北京");
        QCOMPARE(piecesOf("Café", {.stripAccents = false}), "café");
    }

    void aRaggedBatchMatchesPlainLoops() {
        const Tiny model;
        for (const std::string mode : {"mean", "cls", "max"}) {
            ModelFiles files = model.files();
            files.pooling = replaced(R"({"pooling_mode": "MODE"})", "MODE", mode.c_str());
            files.sentenceConfig = R"({"max_seq_length": 16})";
            const SentenceEncoder encoder(files);
            Vectors expected;
            expected.reserve(texts.size());
            for (const std::string& text : texts) {
                expected.push_back(pooled(PlainBert(model)(encoder.tokeniser().ids(text, 16)), mode));
            }
            QVERIFY2(gap(encoder.encode(texts), joined(expected)) < tolerance, mode.c_str());
        }
    }

    void batchesKeepTheOrderAndCanBeStopped() {
        const SentenceEncoder encoder(Tiny().files());
        std::vector<std::string> many;
        std::vector<float> alone;
        for (std::size_t i = 0; i < 300; ++i) {
            many.push_back(std::string(1 + i * 7 % 19, static_cast<char>('a' + i % 26)));
            std::ranges::copy(encoder.encode(std::span(&many.back(), 1)), std::back_inserter(alone));
        }
        QVERIFY(gap(encoder.encode(many), alone) < tolerance);
        const std::stop_source source;
        const Progress stopping{[&](std::string_view, double) { source.request_stop(); }, source.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, encoder.encode(many, stopping));
    }

    void otherSpellingsOfAModelGiveTheSameVectors() {
        Tiny model;
        model.weights["embeddings.token_type_embeddings.weight"].values = std::vector<float>(2 * Tiny::width);
        const std::vector<float> expected = SentenceEncoder(model.files()).encode(texts);
        const auto renamed = [&](const std::string& prefix,
                                 const std::vector<std::pair<const char*, const char*>>& changes) {
            Safetensors all;
            for (auto [name, array] : model.weights) {
                std::string spelt = name;
                for (const auto& [before, after] : changes) {
                    spelt = replaced(spelt, before, after);
                }
                all.arrays[prefix + spelt] = std::move(array);
            }
            return writeSafetensors(all);
        };
        ModelFiles files = model.files();
        files.weights = renamed("bert.", {{"Norm.weight", "Norm.gamma"}, {"Norm.bias", "Norm.beta"}});
        files.vocabulary = replaced(files.vocabulary, "\n", "\r\n");
        QCOMPARE(SentenceEncoder(files).encode(texts), expected);

        files.config = R"({"model_type": "distilbert", "dim": 8, "hidden_dim": 12, "n_heads": 2, "n_layers": 2,)"
                       R"("max_position_embeddings": 24, "vocab_size": 64})";
        files.weights = renamed("distilbert.", {{"encoder", "transformer"},
                                                {"self.query", "q_lin"},
                                                {"self.key", "k_lin"},
                                                {"self.value", "v_lin"},
                                                {"attention.output.dense", "attention.out_lin"},
                                                {"attention.output.LayerNorm", "sa_layer_norm"},
                                                {"intermediate.dense", "ffn.lin1"},
                                                {"output.dense", "ffn.lin2"},
                                                {"output.LayerNorm", "output_layer_norm"}});
        QCOMPARE(SentenceEncoder(files).encode(texts), expected);

        files.vocabulary.clear();
        files.tokeniser =
            R"({"model": {"type": "WordPiece", "vocab": {"[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "Zeppelin": 4}}})";
        files.tokeniserConfig = R"({"do_lower_case": false, "strip_accents": null, "model_max_length": 1e30})";
        QCOMPARE(SentenceEncoder(files).tokeniser().ids("Zeppelin zeppelin", 9), (std::vector{2, 4, 1, 3}));
    }

    void weightsThatOverflowAreRefused() {
        Tiny model;
        model.weights["embeddings.LayerNorm.weight"].values = std::vector(Tiny::width, 3e38F);
        QVERIFY(messageOf([&] { SentenceEncoder(model.files()).encode(texts); }).contains("not finite"));
    }

    void narrowFloatsAreWidened() {
        const std::string header = R"({"h": {"dtype": "F16", "shape": [1], "data_offsets": [0, 2]},)"
                                   R"("b": {"dtype": "BF16", "shape": [1], "data_offsets": [2, 4]},)"
                                   R"("i": {"dtype": "I64", "shape": [0], "data_offsets": [4, 4]}})";
        std::string file(8, '\0');
        file[0] = static_cast<char>(header.size() % 256);
        file[1] = static_cast<char>(header.size() / 256);
        const NamedArrays expected{{"h", {{1}, std::vector{1.5009765625F}}}, {"b", {{1}, std::vector{-2.5F}}}};
        QVERIFY(readPretrainedTensors(file + header + "\x01\x3E\x20\xC0") == expected);
    }

    void whatIsDamagedOrUnsupportedIsNamed() {
        const ModelFiles good = Tiny().files();
        const auto with = [&](std::string ModelFiles::* file, const std::string& bytes) {
            ModelFiles files = good;
            files.*file = bytes;
            return messageOf([&] { const SentenceEncoder encoder(files); });
        };
        const auto config = [&](const char* before, const char* after) {
            return with(&ModelFiles::config, replaced(good.config, before, after));
        };
        QVERIFY(config("bert", "mpnet").contains("tiny cannot be used: its architecture is mpnet"));
        QVERIFY(config("gelu", "swish").contains("swish"));
        QVERIFY(config("}", "").contains("config.json is not valid JSON"));
        QVERIFY(config("8", "\"8\"").contains("wrong type"));
        QVERIFY(config("heads\": 2", "heads\": 0").contains("num_attention_heads"));
        QVERIFY(config("heads\": 2", "heads\": 3").contains("must divide"));
        QVERIFY(config("12", "13").contains("intermediate.dense.weight has the shape [12, 8]"));
        QVERIFY(config("layers\": 2", "layers\": 3").contains("has no encoder.layer.2."));
        QVERIFY(config("64", "2000000").contains("no usable vocab_size"));
        QVERIFY(
            config("8", (std::string(100'000, '[') + std::string(100'000, ']')).c_str()).contains("config.json is"));
        QVERIFY(with(&ModelFiles::tokeniser, R"({"model": {"vocab": {"a": 1e30}}})").contains("not a whole number"));
        QVERIFY(config("64", "9").contains("more pieces"));
        QVERIFY(with(&ModelFiles::vocabulary, "").contains("no vocab.txt"));
        QVERIFY(with(&ModelFiles::vocabulary, "a\nb").contains("lacks [UNK]"));
        QVERIFY(with(&ModelFiles::modules, R"([{"type": "sentence_transformers.models.Dense"}])")
                    .contains("a Dense module"));
        QVERIFY(with(&ModelFiles::pooling, R"({"pooling_mode_lasttoken": true})").contains("lasttoken"));
        QVERIFY(with(&ModelFiles::tokeniserConfig, R"({"tokenizer_class": "BertJapaneseTokenizer"})")
                    .contains("WordPiece"));
        QVERIFY(with(&ModelFiles::weights, good.weights.substr(0, good.weights.size() - 1))
                    .contains("unusable model.safetensors"));
        QVERIFY(with(&ModelFiles::weights, good.weights.substr(0, good.weights.size() - 4) + "\xFF\xFF\xFF\xFF")
                    .contains("not finite"));
    }

    void sentencePieceTakesTheLikeliestPieces() {
        ModelFiles files = TinyLanguageModel().files();
        files.vocabulary.clear();
        files.tokeniserConfig = R"({"tokenizer_class": "PreTrainedTokenizerFast", "do_lower_case": true})";
        files.tokeniser =
            R"({"model": {"type": "Unigram", "vocab": [["<s>", 0], ["<pad>", 0], ["</s>", 0], ["<unk>", 0],
            ["▁", -2], ["▁fær", -3], ["ge", -3], ["▁færg", -5], ["e", -2], ["▁Fær", -4], ["fi", -1]]}})";
        const SentenceEncoder encoder(files);
        QCOMPARE(encoder.tokeniser().ids(" færge\tFærge", 9), (std::vector{0, 5, 6, 9, 6, 2}));
        QCOMPARE(encoder.tokeniser().ids("ﬁ北京e", 9), (std::vector{0, 4, 10, 3, 8, 2}));
        QCOMPARE(encoder.tokeniser().ids("færge", 3), (std::vector{0, 5, 2}));
        QVERIFY(encoder.tokeniser().spells("færge") && !encoder.tokeniser().spells("北"));
    }
};

NEWSGLASS_SUITE(EncoderTest);

#include "encoder_test.moc"
