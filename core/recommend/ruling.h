#pragma once

#include "core/store/workspace.h"
#include "core/values/json.h"

#include <set>

namespace newsglass {

/// An article's value in a column that rules can go by: "category", "subcategory", or one of its other columns.
std::string_view valueIn(const Article& article, const std::string& column);

/// The values that the workspace's articles have in each column that rules can go by.
std::map<std::string, std::set<std::string>> articleColumns(const Workspace& workspace);

/// The article with its first showing as its date of publication, if it has no other.
ArticleRef dated(const Workspace& workspace, const ArticleRef& article);

/// A list under editorial rules.
struct Ruling {
    /// Each candidate's rank. Where the rules allow too few to fill the top, its last places stay empty.
    std::vector<int> ranks;
    /// For each candidate, the rule that put it into the top or kept it out; null for one that others only shifted.
    std::vector<const Rule*> causes;
};

/// Fills the top greedily in the order of the model's `ranks`. No cap is ever broken, not even for a pin. Pins go
/// before limits on age, and those before floors. An article without a date of publication is never too old.
Ruling underRules(const Rules& rules, std::span<const int> ranks, std::span<const ArticleRef> candidates, Time now);

/// A case under its own rules, with its candidates `dated`.
Ruling underRules(const Workspace& workspace, const Case& ranked, std::span<const int> ranks);

/// The field under which ValueNames may give a pinned article's headline.
inline constexpr std::string_view pinnedField = "pinned article";

/// A rule in words: "at most 2 of “Sport”".
std::string ruleText(const Rule& rule, const ValueNames& names);
/// All the rules in words: "at most 2 of “Sport” and none older than 24 hours in the top 5".
std::string rulesText(const Rules& rules, const ValueNames& names);

Json rulesToJson(const Rules& rules);
/// Leaves out what cannot be read.
Rules rulesFromJson(LooseJson json);

} // namespace newsglass
