#pragma once

#include <map>
#include <string>
#include <string_view>

namespace newsglass {

inline constexpr std::string_view categoryField = "category";
inline constexpr std::string_view subcategoryField = "subcategory";

/// The names that a user gave to coded values, such as "Sport" for the category 142. They are only for showing: the
/// stored data, the models and the bookmarks go by the codes.
struct ValueNames {
    using ByCode = std::map<std::string, std::string, std::less<>>;

    /// A field is `categoryField`, `subcategoryField`, or one of the log's other columns.
    std::map<std::string, ByCode, std::less<>> byField;

    /// The code itself, where it has no name.
    std::string nameOf(std::string_view field, std::string_view code) const;
    /// The name itself, where no code has it.
    std::string codeOf(std::string_view field, std::string_view name) const;

    bool operator==(const ValueNames&) const = default;
};

} // namespace newsglass
