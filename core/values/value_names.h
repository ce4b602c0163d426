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

    /// The names by field: `categoryField`, `subcategoryField`, or one of the log's other columns.
    std::map<std::string, ByCode, std::less<>> byField;

    /// A code's name, or the code itself where it has none.
    std::string nameOf(std::string_view field, std::string_view code) const;
    /// The code that has this name, or the name itself where none has.
    std::string codeOf(std::string_view field, std::string_view name) const;

    bool operator==(const ValueNames&) const = default;
};

} // namespace newsglass
