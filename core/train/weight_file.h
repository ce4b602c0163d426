#pragma once

#include "core/store/safetensors.h"
#include "core/train/training.h"

/// A run's weights as a safetensors file; docs/reference/weights.md gives the names.
namespace newsglass {

/// The names that the rows of the word and label tables stand for.
struct RowNames {
    std::optional<std::vector<std::string>> words;
    std::optional<std::vector<std::string>> categories;
    std::optional<std::vector<std::string>> subcategories;
};

/// The contents of a weight file, which may hold nothing but `weights`.
struct WeightFile {
    std::string name; ///< The file's path.
    NamedArrays weights;
    std::optional<Array> wordVectors;
    std::optional<Array> wordCounts;
    RowNames rows;
    std::optional<TrainRequest> origin; ///< The model, its settings and its training splits.
    std::vector<Override> chosen;       ///< As `Run::chosen`.
    SignalCurves signalCurves;
    std::string corpus; ///< `corpusDigest` of the run that it came from.
};

struct TrainingCorpus;

/// A digest that tells apart runs that knew different training articles or click counts.
std::string corpusDigest(const TrainingCorpus& corpus);

/// The bytes of a run's weight file. Throws Error for a run that has no weights yet.
std::string exportWeights(const Workspace& workspace, RunId id);
/// Reads a weight file. Throws Error for anything but safetensors of finite float32 values.
WeightFile readWeightFile(const std::filesystem::path& path);

/// Adds a finished run with these weights, measured on validation and its test split. `request` is the file's `origin`,
/// or else what the user says that it is. Throws Error, having changed nothing, unless they fit that model and this
/// workspace.
Run importWeights(Workspace& workspace, const WeightFile& file, const TrainRequest& request, Device device,
                  const Progress& progress = {});

} // namespace newsglass
