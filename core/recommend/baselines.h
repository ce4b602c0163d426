#pragma once

#include "core/models/registry.h"
#include "core/recommend/recommender.h"

/// The simple recommenders, which learn nothing.
namespace newsglass {

inline constexpr std::string_view categoryShareKey = "category-share";
inline constexpr std::string_view languageModelKey = "language-model";

/// The baselines' descriptions. They have no settings, and cannot `make` a model.
std::span<const ModelInfo* const> allBaselines();
/// Every model, and then the baselines.
std::vector<const ModelInfo*> allRecommenders();

/// The keys of every model, then the names of the connected ones among `runs`, and then the baselines' keys. The
/// language model's baseline is listed only if it is among `runs`.
std::vector<std::string> modelKeys(std::span<const Run> runs);

bool isBaseline(std::string_view key);
/// Whether a key of `modelKeys` names a connected model.
bool isConnectedName(std::string_view key);
/// Whether a run's scores rest on the log's showings and clicks up to the moment of each case.
bool readsEvents(const Run& run);

/// Counts what the baseline with this key needs of the workspace's data. Throws Error for any other key.
std::unique_ptr<Recommender> loadBaseline(const Workspace& workspace, std::string_view key,
                                          const Progress& progress = {});

} // namespace newsglass
