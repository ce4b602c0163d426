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
struct ModelReport;
struct Run;
class Workspace;

/// What sets a model apart, and how to take that out of a trained run.
struct Idea {
    std::string_view name;                       ///< "the graphs’ interaction"
    std::vector<std::string_view> interventions; ///< As `parseIntervention` reads them.
};

/// Everything that the rest of the program knows about a kind of model.
struct ModelInfo {
    std::string_view key;     ///< "deepvt"
    std::string_view name;    ///< "DeepVT"
    std::string_view summary; ///< One line on its idea.
    /// The model's own settings, besides those that every model has.
    std::vector<const SettingInfo*> settings;
    /// Where its presets depart from the settings' own values.
    std::vector<Override> quick;
    std::vector<Override> paper;
    std::unique_ptr<Model> (*make)(const ModelContext&) = nullptr;
    std::span<const InterventionKind> interventions; ///< The model's own kinds, besides the common ones.
    std::span<const Check> checks;                   ///< What the scan measures besides its heads.
    std::vector<Idea> ideas;                         ///< The first is the one that its tab reports on.

    /// The size of a catalogue's shortlist, for each place of the top that is wanted. A slow model takes fewer.
    std::size_t shortlistFactor = 30;
    /// The settings that its earliest weight files lack, at the values that change nothing.
    std::vector<Override> laterSettings;
    /// Tells whether a run with these settings needs the dataset's language model.
    bool (*usesLanguageModel)(const Settings&) = nullptr;
    /// Copies those of a run's stored results that a story's excerpt cannot work out again.
    void (*copyResults)(const Workspace& source, const Workspace& excerpt, const Run&) = nullptr;
    const ModelReport* report = nullptr; ///< A command of its own.

    Settings defaults(Preset preset) const;
    /// The preset's settings after `changes`. Throws UsageError for a bad one, or for sizes that do not fit together.
    Settings configure(Preset preset, std::span<const Override> changes) const;
};

/// The five published models, the NRMS baseline, and then any that were registered.
std::span<const ModelInfo* const> allModels();

/// Adds a model from outside core. Call it at the start of the program, with a `model` that lives until its end.
/// Throws Error when the key is taken.
void registerModel(const ModelInfo& model);

/// The model with this key. Throws UsageError, listing the keys.
const ModelInfo& modelInfo(std::string_view key);

} // namespace newsglass
