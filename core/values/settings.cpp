#include "core/values/settings.h"

#include "datasets/error.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace newsglass {
namespace {

std::string numberText(double value) {
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 12).ptr};
}

[[noreturn]] void refuse(const Override& change, const std::string& expected) {
    throw UsageError("The setting " + change.key + " takes " + expected + ", not \"" + change.value + "\".");
}

template <class Number>
Number parseNumber(const SettingInfo& info, const Override& change, const std::string& kind) {
    const std::optional<Number> number = numberIn<Number>(change.value);
    const bool inRange = number && *number >= info.least && *number <= info.most;
    if (!inRange) {
        refuse(change, kind + " from " + numberText(info.least) + " to " + numberText(info.most));
    }
    return *number;
}

SettingValue parseValue(const SettingInfo& info, const Override& change) {
    if (std::holds_alternative<int>(info.quick)) {
        return parseNumber<int>(info, change, "a whole number");
    }
    if (std::holds_alternative<double>(info.quick)) {
        return parseNumber<double>(info, change, "a number");
    }
    if (std::holds_alternative<bool>(info.quick)) {
        const bool on = change.value == "on" || change.value == "true";
        if (!on && change.value != "off" && change.value != "false") {
            refuse(change, "on or off");
        }
        return on;
    }
    if (std::ranges::find(info.choices, change.value) == info.choices.end()) {
        refuse(change, joined(info.choices, " or "));
    }
    return change.value;
}

} // namespace

std::string_view presetName(Preset preset) {
    return preset == Preset::Quick ? "quick" : "paper";
}

Preset parsePreset(std::string_view name) {
    if (name != "quick" && name != "paper") {
        throw UsageError("Unknown preset \"" + std::string(name) + "\"; use quick or paper.");
    }
    return name == "quick" ? Preset::Quick : Preset::Paper;
}

Override parseOverride(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError("A setting is written KEY=VALUE, not \"" + std::string(text) + "\".");
    }
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

std::string Settings::Entry::text() const {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "on" : "off";
    }
    if (const auto* choice = std::get_if<std::string>(&value)) {
        return *choice;
    }
    return numberText(std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value));
}

Settings::Settings(std::span<const SettingInfo* const> declared, Preset preset) {
    for (const SettingInfo* info : declared) {
        entries_.push_back({info, preset == Preset::Quick ? info->quick : info->paper});
    }
}

void Settings::set(const Override& change) {
    const Entry& current = entry(change.key);
    entries_[&current - entries_.data()].value = parseValue(*current.info, change);
}

const Settings::Entry& Settings::entry(std::string_view key) const {
    const auto found = std::ranges::find(entries_, key, [](const Entry& entry) { return entry.info->key; });
    if (found == entries_.end()) {
        std::string keys;
        for (const Entry& entry : entries_) {
            keys += (keys.empty() ? "" : ", ") + std::string(entry.info->key);
        }
        throw UsageError("Unknown setting \"" + std::string(key) + "\"; this model has " + keys + ".");
    }
    return *found;
}

void Settings::setAtInference(const Override& change) {
    if (!entry(change.key).info->atInference) {
        throw UsageError("The setting " + change.key +
                         " is fixed once a run is trained; train a new run to change it.");
    }
    set(change);
}

bool Settings::has(std::string_view key) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.info->key == key; });
}

std::vector<Override> Settings::overrides() const {
    std::vector<Override> all;
    all.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        all.push_back({std::string(entry.info->key), entry.text()});
    }
    return all;
}

} // namespace newsglass
