#include "core/runtime/run_title.h"

#include "core/recommend/baselines.h"
#include "datasets/counted.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

namespace newsglass {
namespace {

const ModelInfo* knownModel(std::string_view key) {
    const auto models = allRecommenders();
    const auto found = std::ranges::find(models, key, &ModelInfo::key);
    return found == models.end() ? nullptr : *found;
}

std::vector<std::string> departuresOf(const Run& run) {
    std::vector<std::string> departures;
    if (!run.name.empty()) {
        departures.emplace_back(presetName(run.preset));
    }
    if (run.data.imitatesServed) {
        departures.emplace_back("stand-in");
    }
    if (run.origin == Origin::Imported) {
        departures.emplace_back("imported");
    }
    for (const auto& [key, value] : changedSettings(run)) {
        departures.push_back(key == "epochs" && value == "0" ? "untrained" : key + "=" + value);
    }
    if (const auto& splits = run.data.trainOn; !splits.empty() && splits != std::vector{std::string(trainSplit)}) {
        departures.push_back("trained on " + splitsText(splits));
    }
    return departures;
}

} // namespace

std::string modelTitle(std::string_view key) {
    const ModelInfo* model = knownModel(key);
    return std::string(model != nullptr ? model->name : key);
}

std::vector<Override> changedSettings(const Run& run) {
    std::vector<Override> changes = run.settings;
    if (const ModelInfo* model = knownModel(run.model)) {
        const std::vector<Override> preset = model->defaults(run.preset).overrides();
        std::erase_if(changes, [&](const Override& setting) { return std::ranges::count(preset, setting) > 0; });
    }
    return changes;
}

std::string splitsText(const std::vector<std::string>& splits) {
    constexpr std::size_t mostListed = 3;
    return splits.size() <= mostListed ? joined(splits, " + ")
                                       : std::to_string(splits.size()) + " splits up to " + splits.back();
}

std::string titleOf(const Run& run) {
    return modelTitle(run.model) + (run.origin == Origin::Baseline ? "" : " " + detailOf(run));
}

std::string detailOf(const Run& run) {
    if (!run.isOwn()) {
        return run.origin == Origin::Connected ? "(connected)" : "";
    }
    const bool kept = run.origin == Origin::Kept;
    const std::vector<std::string> departures = departuresOf(run);
    return (run.name.empty() ? std::string(presetName(run.preset)) : "“" + run.name + "”") + ", run " +
           (kept ? std::to_string(run.keptFrom) + " at epoch " + std::to_string(run.bestEpoch)
                 : std::to_string(run.id)) +
           (departures.empty() ? "" : " (" + joined(departures, ", ") + ")");
}

std::string standInText(const Run& run) {
    const auto tauText = [](double tau) {
        std::array<char, 8> text{};
        std::snprintf(text.data(), text.size(), "%.2f", tau);
        return std::string(tau < Agreement::low ? "little " : "") + "(Kendall’s τ " + text.data();
    };
    const std::string start =
        "These are the reasons of a stand-in, trained to imitate the served order, with which it ";
    if (const auto& [tau, impressions] = run.fidelity; tau) {
        return start + "agrees " + tauText(*tau) + " on " + counted(impressions, "held-out impression") + ").";
    }
    return run.validationAuc
               ? start + "agrees " + tauText(2 * *run.validationAuc - 1) + " on the validation impressions)."
               : start + "has not been compared.";
}

std::string checkedName(std::string_view name) {
    constexpr int longest = 60;
    name = trimmed(name);
    const auto characters = std::ranges::count_if(name, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
    if (!isUtf8(name) || characters > longest || std::ranges::any_of(name, [](unsigned char c) { return c < ' '; })) {
        throw UsageError("A name is one line of UTF-8 text, of at most " + std::to_string(longest) + " characters.");
    }
    return std::string(name);
}

} // namespace newsglass
