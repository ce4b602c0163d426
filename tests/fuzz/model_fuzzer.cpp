// Safetensors, a run's weight file, a language model's files, both tokenisers, interventions and settings.

#include "core/explain/effects.h"
#include "core/models/registry.h"
#include "core/store/pretrained_tensors.h"
#include "core/text/language/sentence_encoder.h"
#include "core/text/language/word_piece.h"
#include "core/train/weight_file.h"
#include "core/values/tokens.h"
#include "datasets/plain_text.h"
#include "fuzz/parts.h"

#include <algorithm>
#include <bit>
#include <cmath>

using namespace newsglass;
using namespace newsglass::fuzz;

namespace {

/// Nearly any change to a whole file would break its header's length, so a file may also come in two parts.
std::string tensorsIn(const Parts& parts) {
    if (!parts.has("header")) {
        return parts.text("model.safetensors");
    }
    const std::string header = parts.text("header");
    const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{header.size()});
    return std::string(length.begin(), length.end()) + header + parts.text("data");
}

void tryTensors(const std::string& bytes) {
    attempt([&] { readPretrainedTensors(bytes); });
    attempt([&] { readWeightFile(Folder().write("weights.safetensors", bytes)); });
    std::string written;
    attempt([&] { written = writeSafetensors(readSafetensors(bytes)); });
    require(written.empty() || writeSafetensors(readSafetensors(written)) == written, "tensors read back as written");
}

void tryLanguageModel(const Parts& parts) {
    const language::SentenceEncoder encoder(language::gatherModel("fuzzed", [&](std::string_view path) {
        return path == "model.safetensors" ? tensorsIn(parts) : parts.text(path);
    }));
    const std::vector<float> vectors = encoder.encode(parts.lines("texts"));
    require(std::ranges::all_of(vectors, [](float value) { return std::isfinite(value); }), "vectors are finite");
}

void tryText(const std::string& text) {
    int done = 0;
    for (const Token& token : tokenise(text)) {
        require(done <= token.begin && token.begin < token.end && token.end <= std::ssize(text), "words are in order");
        require(token.word == lowerCase(text.substr(token.begin, token.end - token.begin)), "a word is its bytes");
        require(isUtf8(token.word), "a word is UTF-8");
        done = token.end;
    }
    constexpr int longest = 12;
    for (const bool plain : {false, true}) {
        const language::WordPiece tokeniser({"[UNK]", "[CLS]", "[SEP]", "[MASK]", "a", "##a", "é", "##e", "北", "-"},
                                            {plain, plain, plain});
        const std::vector<int> ids = tokeniser.ids(text, longest);
        require(ids.size() <= longest && ids.front() == 1 && ids.back() == 2, "pieces stand between the marks");
        require(std::ranges::min(ids) >= 0, "pieces are of the vocabulary");
    }
}

void tryIntervention(const ModelInfo& model, const std::string& text) {
    static constexpr Tap pool{.name = "pool", .kind = TapKind::Attention};
    static constexpr Tap gate{.name = "gate", .kind = TapKind::Gate};
    static constexpr int columns = 4;
    static constexpr std::array<TapShape, 3> taps{{{&pool, 1, columns}, {&pool, 2, columns}, {&gate, -1, columns}}};

    const Intervention parsed = parseIntervention(model.key, text);
    require(parseIntervention(model.key, parsed.text()) == parsed, "an intervention reads back as written");
    const InterventionPlan plan = planOf(parsed, model.interventions, taps);
    for (const TapEdit& edit : plan.edits) {
        require(edit.column >= -1 && edit.column < columns && std::isfinite(edit.value), "an edit fits its tap");
    }
    for (const Override& change : plan.settings) {
        model.defaults(Preset::Quick).setAtInference(change);
    }
}

void trySettings(const ModelInfo& model, const Parts& parts) {
    std::vector<Override> stored;
    attempt([&] {
        std::vector<Override> changes;
        std::ranges::transform(parts.lines("settings"), std::back_inserter(changes), parseOverride);
        stored = model.configure(parsePreset(parts.text("preset")), changes).overrides();
    });
    require(stored.empty() || model.configure(Preset::Quick, stored).overrides() == stored,
            "settings read back as stored");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Parts parts(data, size);
    if (parts.has("config.json")) {
        attempt([&] { tryLanguageModel(parts); });
    } else if (const std::string tensors = tensorsIn(parts); !tensors.empty()) {
        tryTensors(tensors);
    }
    std::ranges::for_each(parts.lines("texts"), tryText);
    for (const std::string& text : parts.lines("targets")) {
        attempt([&] { parseTarget(text); });
    }
    for (const ModelInfo* model : allModels()) {
        for (const std::string& text : parts.lines("interventions")) {
            attempt([&] { tryIntervention(*model, text); });
        }
        if (parts.has("settings")) {
            trySettings(*model, parts);
        }
    }
    return 0;
}
