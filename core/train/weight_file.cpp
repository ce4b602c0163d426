#include "core/train/weight_file.h"

#include "core/models/registry.h"
#include "core/runtime/preparation.h"
#include "core/store/run_store.h"
#include "core/store/tensor_blobs.h"
#include "core/values/bounded_json.h"
#include "core/values/checksum.h"

#include <algorithm>
#include <fstream>

namespace newsglass {
namespace {

using nlohmann::json;
using Metadata = std::map<std::string, std::string>;

constexpr const char* vectorsName = "word_vectors";
constexpr const char* countsName = "word_counts";

/// A metadata entry's value; nothing for an absent one.
template <class T>
std::optional<T> entryOf(const Metadata& metadata, const std::string& key, const std::string& kind) {
    const auto found = metadata.find(key);
    try {
        return found == metadata.end() ? std::nullopt : std::optional(parseJson(found->second).get<T>());
    } catch (const nlohmann::json::exception&) {
        throw Error("The metadata entry " + key + " is not " + kind + ".");
    }
}

/// The settings in a metadata entry. Python's numbers and booleans will do as well as text.
std::vector<Override> settingsIn(const Metadata& metadata, const std::string& key) {
    using Object = std::map<std::string, nlohmann::json>;
    std::vector<Override> settings;
    for (const auto& [name, value] : entryOf<Object>(metadata, key, "a JSON object").value_or(Object())) {
        settings.push_back({name, value.is_string() ? value.get<std::string>() : value.dump()});
    }
    return settings;
}

void describe(WeightFile& file, Metadata metadata) {
    const auto names = [&](const std::string& key) {
        return entryOf<std::vector<std::string>>(metadata, key, "a JSON list of strings");
    };
    file.rows = {names("words"), names("categories"), names("subcategories")};
    file.corpus = metadata["corpus"];
    file.signalCurves = SignalCurves::parse(metadata["signals"]);
    if (!metadata.contains("model")) {
        return;
    }
    const ModelInfo& info = modelInfo(metadata["model"]);
    file.origin = {std::string(info.key), parsePreset(metadata.try_emplace("preset", "quick").first->second),
                   static_cast<std::uint64_t>(entryOf<std::int64_t>(metadata, "seed", "a whole number").value_or(1)),
                   settingsIn(metadata, "settings")};
    file.origin->data.trainOn = names("train_on").value_or(std::vector<std::string>());
    file.origin->data.imitatesServed = metadata["imitates"] == "served";
    file.chosen = settingsIn(metadata, "chosen");
    Settings settings = info.configure(file.origin->preset, file.origin->overrides);
    std::ranges::for_each(file.chosen, [&](const Override& choice) { settings.setAtInference(choice); });
}

/// Throws for a tensor that is neither F32 nor I32. A damaged header passes, for `readSafetensors` to report.
void requireTypes(std::string_view bytes) {
    std::uint64_t length = 0;
    bytes.copy(reinterpret_cast<char*>(&length), sizeof length);
    const json header = parseJson(bytes.substr(std::min(sizeof length, bytes.size()), length));
    for (const auto& [name, entry] : header.items()) {
        if (name != "__metadata__" && entry.contains("dtype") && entry["dtype"] != "F32" && entry["dtype"] != "I32") {
            throw Error("The tensor " + name + " has the type " + entry["dtype"].dump() +
                        "; save weights as float32, and word_counts as int32.");
        }
    }
}

Safetensors contentsOf(const std::filesystem::path& path) {
    std::error_code problem;
    const std::uintmax_t size = std::filesystem::file_size(path, problem);
    std::ifstream stream(path, std::ios::binary);
    if (problem || !stream) {
        throw Error("Cannot read it: " + (problem ? problem.message() : "check its permissions") + ".");
    }
    // A look at the start spares reading a large file of another kind. The header follows its length's eight bytes.
    if (stream.seekg(sizeof(std::uint64_t)).get() != '{') {
        throw Error("This is not a safetensors file. From PyTorch, write one with safetensors.torch.save_file.");
    }
    std::string bytes(size, '\0');
    bytes.resize(stream.seekg(0).read(bytes.data(), std::ssize(bytes)).gcount());
    requireTypes(bytes);
    return readSafetensors(bytes);
}

std::optional<Array> take(NamedArrays& arrays, const std::string& name) {
    auto node = arrays.extract(name);
    return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

} // namespace

std::string corpusDigest(const TrainingCorpus& corpus) {
    return std::to_string(checksum(corpus.known->serialise()));
}

std::string exportWeights(const Workspace& workspace, RunId id) {
    auto [run, arrays] = store::bestWeights(workspace, id);
    const TrainingCorpus corpus = storedCorpus(workspace, id);
    const Lexicon& lexicon = corpus.lexicon();
    arrays[vectorsName] = {{lexicon.size(), lexicon.vectors().width}, lexicon.vectors().values};
    arrays[countsName] = {{lexicon.size()}, lexicon.counts()};
    return writeSafetensors({std::move(arrays),
                             {{"model", run.model},
                              {"preset", std::string(presetName(run.preset))},
                              {"seed", std::to_string(run.seed)},
                              {"settings", store::textOf(run.settings)},
                              {"chosen", store::textOf(run.chosen)},
                              {"signals", run.signalCurves.text()},
                              {"train_on", json(run.data.trainOn).dump()},
                              {"imitates", run.data.imitatesServed ? "served" : ""},
                              {"words", json(lexicon.vectors().words).dump()},
                              {"categories", json(corpus.categories().names()).dump()},
                              {"subcategories", json(corpus.subcategories().names()).dump()},
                              {"corpus", corpusDigest(corpus)}}});
}

WeightFile readWeightFile(const std::filesystem::path& path) {
    WeightFile file{.name = path.string()};
    try {
        Safetensors contents = contentsOf(path);
        describe(file, std::move(contents.metadata));
        file.weights = std::move(contents.arrays);
        file.wordCounts = take(file.weights, countsName);
        for (const auto& [name, array] : file.weights) {
            requireFinite(name, array);
        }
        file.wordVectors = take(file.weights, vectorsName);
    } catch (const Error& failure) {
        // A bad model or setting in the file is bad data, not bad usage.
        throw Error(file.name + ": " + failure.what());
    }
    return file;
}

} // namespace newsglass
