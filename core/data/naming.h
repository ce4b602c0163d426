#pragma once

#include "core/store/workspace.h"

/// Giving names to categories and other coded values. A name changes what is shown, and never a score.
namespace newsglass {

/// Stores new names by field and code. An empty name takes a code's name away.
///
/// Codes that the data lacks are kept for logs that are added later. Throws UsageError, having changed nothing, for an
/// unknown field, a name that is not one short line, and two categories or two values of a column with one name.
void nameValues(Workspace& workspace, const ValueNames& changes);

/// The code of the value that has this code or this name. Throws Error, listing some that there are.
std::string findCode(const Workspace& workspace, std::string_view field, const std::string& codeOrName);

/// Reads a lookup table, with or without a header. The codes are in the column that has most of the field's; the names
/// in the other one, or among several, in the one called name, label or title. Throws Error where that is not clear.
ValueNames::ByCode readLookupTable(const Workspace& workspace, std::string_view field,
                                   const std::filesystem::path& file);

} // namespace newsglass
