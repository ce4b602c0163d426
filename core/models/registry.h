#pragma once

#include "core/values/check.h"
#include "core/values/settings.h"
#include "core/values/tap_edit.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace newsglass {

class Model;
struct ModelContext;

/// Everything that the rest of the program knows about a kind of model.
struct ModelInfo {
    std::string_view key;     ///< "deepvt"
    std::string_view name;    ///< "DeepVT"
    std::string_view summary; ///< One line on its idea.
    /// Its own settings, besides those that every model has.
    std::vector<const SettingInfo*> settings;
    /// Where its presets depart from the settings' own values.
    std::vector<Override> quick;
    std::vector<Override> paper;
    std::unique_ptr<Model> (*make)(const ModelContext&) = nullptr;
    std::span<const InterventionKind> interventions; ///< Its own, besides the common ones.
    std::span<const Check> checks;                   ///< What the scan measures besides its heads.

    Settings defaults(Preset preset) const;
    /// The preset with these changes. Throws UsageError for a bad one, or for sizes that do not fit together.
    Settings configure(Preset preset, std::span<const Override> changes) const;
};

/// The five published models, the NRMS baseline, and then any that were registered.
std::span<const ModelInfo* const> allModels();

/// Adds a model from outside core. Call it at the start of the program, with a `model` that lives until its end.
/// Throws Error when the key is taken.
void registerModel(const ModelInfo& model);

/// Throws UsageError, listing the keys.
const ModelInfo& modelInfo(std::string_view key);

/// Adds the settings that format 1 did not have, where `stored` lacks them, at the values that change nothing.
std::vector<Override> withLaterSettings(std::string_view model, std::vector<Override> stored);

} // namespace newsglass
