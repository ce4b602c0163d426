#include "core/data/naming.h"

#include "core/runtime/run_title.h"
#include "core/store/name_store.h"
#include "core/store/sql.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"
#include "datasets/tables/table.h"

#include <set>

namespace newsglass {
namespace {

using Row = std::vector<std::string>;

std::set<std::string> codesOf(const Workspace& workspace, std::string_view field) {
    std::set<std::string> codes;
    for (const store::CodedValue& value : store::codedValues(workspace, field)) {
        codes.insert(value.code);
    }
    return codes;
}

/// Throws if two values read the same, since they could not be told apart in a legend or a filter.
void requireDistinct(const std::string& field, const std::set<std::string>& codes, const ValueNames& names) {
    std::map<std::string, std::string> owners;
    for (const std::string& code : codes) {
        if (const auto [owner, isNew] = owners.try_emplace(names.nameOf(field, code), code); !isNew) {
            throw UsageError("Both " + excerpt(owner->second) + " and " + excerpt(code) + " of " + field +
                             " would be called " + excerpt(owner->first) + ". Give each a name of its own.");
        }
    }
}

std::size_t codeColumn(const std::vector<Row>& rows, const std::set<std::string>& codes) {
    std::vector<std::ptrdiff_t> matches(rows.front().size());
    for (std::size_t column = 0; column < matches.size(); ++column) {
        matches[column] = std::ranges::count_if(rows, [&](const Row& row) { return codes.contains(row[column]); });
    }
    return std::ranges::max_element(matches) - matches.begin();
}

std::size_t nameColumn(const Row& header, std::size_t codes, const std::filesystem::path& file) {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const auto endsIt = [title = asciiLower(header[column])](const char* word) { return title.ends_with(word); };
        if (column != codes &&
            (header.size() == 2 || std::ranges::any_of(std::array{"name", "label", "title", "_str"}, endsIt))) {
            found.push_back(column);
        }
    }
    if (found.size() != 1) {
        throw Error("It is not clear which column of " + file.string() + " holds the names: it has " +
                    joined(header, ", ") + ". Keep only the codes and the names.");
    }
    return found.front();
}

} // namespace

void nameValues(Workspace& workspace, const ValueNames& changes) {
    sql::Transaction transaction(workspace.database());
    ValueNames names = store::valueNames(workspace.database());
    for (const auto& [field, changed] : changes.byField) {
        const std::set<std::string> codes = codesOf(workspace, field);
        ValueNames::ByCode& own = names.byField[field];
        for (const auto& [code, name] : changed) {
            own[code] = checkedName(name);
        }
        std::erase_if(own, [](const auto& named) { return named.first.empty() || named.second.empty(); });
        // Many categories may each have a subcategory "Other".
        if (field != subcategoryField) {
            requireDistinct(field, codes, names);
        }
        store::writeValueNames(workspace.database(), field, own);
    }
    transaction.commit();
}

std::string findCode(const Workspace& workspace, std::string_view field, const std::string& codeOrName) {
    const std::set<std::string> codes = codesOf(workspace, field);
    const ValueNames names = store::valueNames(workspace.database());
    if (codes.contains(codeOrName) || names.nameOf(field, codeOrName) != codeOrName) {
        return codeOrName;
    }
    if (std::string code = names.codeOf(field, codeOrName); code != codeOrName) {
        return code;
    }
    // A column's values are not listed, since rare ones may point to a reader.
    constexpr std::size_t mostListed = 30;
    const bool listed = field == categoryField && !codes.empty() && codes.size() <= mostListed;
    throw Error("There is no " + std::string(field) + " " + excerpt(codeOrName) +
                (listed ? "; there are " + joined(codes, ", ") : "") + ".");
}

ValueNames::ByCode readLookupTable(const Workspace& workspace, std::string_view field,
                                   const std::filesystem::path& file) {
    const std::set<std::string> codes = codesOf(workspace, field);
    const std::unique_ptr<Table> table = openTable(file, {});
    std::vector<Row> rows{table->columns()};
    while (table->next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < std::ssize(rows.front()); ++column) {
            row.push_back(table->id(column));
        }
    }
    const auto holdsCode = [&](const Row& row) {
        return std::ranges::any_of(row, [&](const std::string& cell) { return codes.contains(cell); });
    };
    if (std::ranges::none_of(rows, holdsCode)) {
        throw Error("No column of " + file.string() + " holds any " + std::string(field) + " of this workspace.");
    }
    const std::size_t code = codeColumn(rows, codes);
    const std::size_t name = nameColumn(rows.front(), code, file);
    const bool hasHeader = !codes.contains(rows.front()[code]) && !numberIn<std::int64_t>(rows.front()[code]);
    ValueNames::ByCode names;
    for (const Row& row : std::span(rows).subspan(hasHeader ? 1 : 0)) {
        if (!row[name].empty() && names.try_emplace(row[code], row[name]).first->second != row[name]) {
            throw Error(file.string() + " gives " + excerpt(row[code]) + " two names: " + excerpt(names[row[code]]) +
                        " and " + excerpt(row[name]) + ".");
        }
    }
    return names;
}

} // namespace newsglass
