#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace newsglass {

enum class Preset { Quick, Paper };

std::string_view presetName(Preset preset);
/// Throws UsageError for anything but "quick" and "paper".
Preset parsePreset(std::string_view name);

using SettingValue = std::variant<int, double, bool, std::string>;

/// What can be set, and to what.
struct SettingInfo {
    std::string_view key;
    std::string_view meaning;
    SettingValue quick;
    SettingValue paper;
    double least = 0; ///< For numbers.
    double most = 0;
    std::vector<std::string> choices; ///< For text.
    bool atInference = false;         ///< It may also be changed for a trained run.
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

/// Throws UsageError when `text` has no "=".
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

    /// Throws UsageError, naming the valid keys or values, and then changes nothing.
    void set(const Override& change);
    /// Likewise, and also for a setting that is fixed once a run is trained.
    void setAtInference(const Override& change);

    /// Throws UsageError for a key that this model lacks.
    const Entry& entry(std::string_view key) const;
    const std::vector<Entry>& entries() const { return entries_; }
    bool has(std::string_view key) const;

    /// Every value, in the form that a workspace stores.
    std::vector<Override> overrides() const;

private:
    std::vector<Entry> entries_;
};

} // namespace newsglass
