#include "core/api/rule_request.h"

#include "core/api/requests.h"
#include "core/recommend/ruling.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <charconv>

namespace newsglass::api {
namespace {

/// Splits "NAME=N"; nothing unless N is a whole number from 0 up.
std::optional<std::pair<std::string, int>> withAmount(const std::string& text) {
    const std::size_t sign = text.rfind('=');
    int amount = -1;
    if (sign == std::string::npos ||
        std::from_chars(text.data() + sign + 1, text.data() + text.size(), amount).ptr != text.data() + text.size() ||
        amount < 0) {
        return {};
    }
    return std::pair(text.substr(0, sign), amount);
}

Rule quotaOf(Rule::Kind kind, const std::string& text, const Workspace& workspace) {
    const auto parsed = withAmount(text);
    if (!parsed) {
        throw UsageError("A cap or a floor is CATEGORY=N or COLUMN:VALUE=N, not " + excerpt(text) + ".");
    }
    auto columns = articleColumns(workspace);
    Rule rule{kind, std::string(categoryField), parsed->first, parsed->second};
    if (const std::size_t colon = rule.value.find(':');
        colon != std::string::npos && columns.contains(rule.value.substr(0, colon))) {
        rule.column = rule.value.substr(0, colon);
        rule.value.erase(0, colon + 1);
    }
    const ValueNames names = workspace.summary().value().names;
    const std::set<std::string>& values = columns[rule.column];
    rule.value = values.contains(rule.value) ? rule.value : names.codeOf(rule.column, rule.value);
    if (!values.contains(rule.value)) {
        std::vector<std::string> known;
        std::ranges::transform(values, std::back_inserter(known),
                               [&](const std::string& value) { return names.nameOf(rule.column, value); });
        std::vector<std::string> columnNames;
        std::ranges::transform(columns, std::back_inserter(columnNames),
                               [](const auto& column) { return column.first; });
        throw UsageError("No article's " + rule.column + " is " + excerpt(rule.value) + "; there are " +
                         joined(known, ", ") + ". The columns are " + joined(columnNames, ", ") + ".");
    }
    return rule;
}

} // namespace

Rules RuleRequest::rulesIn(const Workspace& workspace) const {
    Rules rules;
    const int length = top.value_or(rules.top);
    for (const std::string& text : pins) {
        const auto [id, place] =
            workspace.findArticle(text) ? std::pair(text, 1) : withAmount(text).value_or(std::pair(text, 1));
        requireArticle(workspace, id);
        if (place < 1 || place > length) {
            throw UsageError("A pin's place is from 1 to " + std::to_string(length) + ".");
        }
        rules.list.push_back({Rule::Kind::Pin, {}, id, place});
    }
    if (maxAge) {
        rules.list.push_back({Rule::Kind::MaxAge, {}, {}, *maxAge});
    }
    for (const std::string& text : floors) {
        rules.list.push_back(quotaOf(Rule::Kind::Floor, text, workspace));
        if (rules.list.back().amount > length) {
            throw UsageError("A floor is at most the " + std::to_string(length) + " places of the top.");
        }
    }
    for (const std::string& text : caps) {
        rules.list.push_back(quotaOf(Rule::Kind::Cap, text, workspace));
    }
    rules.top = rules.list.empty() ? rules.top : length;
    return rules;
}

} // namespace newsglass::api
