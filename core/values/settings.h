#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace newsglass {

enum class Preset { Quick, Paper };

std::string_view presetName(Preset preset);
/// Parses a preset's name. Throws UsageError for anything but "quick" and "paper".
Preset parsePreset(std::string_view name);

using SettingValue = std::variant<int, double, bool, std::string>;

/// A setting's declaration: its key, meaning, preset values and valid range.
struct SettingInfo {
    std::string_view key;
    std::string_view meaning;
    SettingValue quick;
    SettingValue paper;
    double least = 0; ///< The range of a numeric setting.
    double most = 0;
    std::vector<std::string> choices; ///< The valid values of a text setting.
    bool atInference = false;         ///< The setting may also be changed for a trained run.
};

/// A setting whose type is known where it is read.
template <class T>
struct Setting : SettingInfo {};

/// KEY=VALUE as a person typed it.
struct Override {
    std::string key;
    std::string value;

    bool operator==(const Override&) const = default;
};

/// Parses KEY=VALUE. Throws UsageError when `text` has no "=".
Override parseOverride(std::string_view text);

/// A value for each setting of one model, always within its declared range.
class Settings {
public:
    struct Entry {
        const SettingInfo* info = nullptr;
        SettingValue value;

        /// The value as `set` takes it: "64", "0.002", "on".
        std::string text() const;
    };

    Settings() = default;
    Settings(std::span<const SettingInfo* const> declared, Preset preset);

    template <class T>
    const T& operator[](const Setting<T>& setting) const {
        return std::get<T>(entry(setting.key).value);
    }

    /// Changes a setting. Throws UsageError, naming the valid keys or values, and then changes nothing.
    void set(const Override& change);
    /// Like `set`, but also throws for a setting that is fixed once a run is trained.
    void setAtInference(const Override& change);

    /// The entry of one setting. Throws UsageError for a key that this model lacks.
    const Entry& entry(std::string_view key) const;
    const std::vector<Entry>& entries() const { return entries_; }
    bool has(std::string_view key) const;

    /// Every value, in the form that a workspace stores.
    std::vector<Override> overrides() const;

private:
    std::vector<Entry> entries_;
};

} // namespace newsglass
