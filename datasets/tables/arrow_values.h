#pragma once

#include "datasets/tables/nested_columns.h"

#include <arrow/type_fwd.h>

namespace newsglass {

/// Whether a type is or holds a struct or a map.
bool hasMembers(const arrow::DataType& type);

/// One value as a Cell, for a type without members.
Cell cellOf(const arrow::Array& array, std::int64_t row);
/// A value of any type, with text for its leaves. A map becomes a list of keys and values.
Nested nestedOf(const arrow::Array& array, std::int64_t row);

} // namespace newsglass
