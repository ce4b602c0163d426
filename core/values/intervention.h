#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

/// A change to one model's forward pass, such as a zeroed head. It names things by what they are and not by their
/// place, so it means the same in every impression. Each model's header has a function for each of its own kinds.
struct Intervention {
    std::string model; ///< The model's key. Other models ignore the intervention.
    std::string kind;
    std::vector<std::string> arguments;

    /// The text for `--intervene`: KIND[:ARGUMENT,…], with a backslash before a comma or backslash in an argument.
    std::string text() const;
    /// Whether this equals `other`, or gives the same setting or the epoch another value.
    bool replaces(const Intervention& other) const;

    bool operator==(const Intervention&) const = default;
};

/// Reads what `Intervention::text` writes. Whether the model knows it shows when it is used.
Intervention parseIntervention(std::string_view model, std::string_view text);

/// The kinds that every model has. `tap` is a name such as "title_attention", or "news_edges.2" for one layer only.
/// Heads count from 0 here, and from 1 in the text; -1 is all of them.
namespace intervene {

/// Zeroes a head's weights after the softmax, so the head passes nothing on.
Intervention zeroHead(std::string_view model, std::string_view tap, int head);
/// Makes a head attend evenly to all that it can see.
Intervention flattenHead(std::string_view model, std::string_view tap, int head);
/// Multiplies any tap, or one column of it.
Intervention scale(std::string_view model, std::string_view tap, double factor, int head = -1);
/// Replaces a tap, or what one head passes on, by its mean over a sample of training impressions.
Intervention mean(std::string_view model, std::string_view tap, int head = -1);
/// Gives the run the weights that it had after this epoch; 0 is its start.
Intervention epoch(std::string_view model, int number);
inline constexpr std::string_view epochKind = "epoch";
/// Changes a setting marked `atInference`.
Intervention set(std::string_view model, std::string_view key, std::string_view value);

} // namespace intervene
} // namespace newsglass
