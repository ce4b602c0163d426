#pragma once

#include "datasets/tables/nested_columns.h"

#include <arrow/type_fwd.h>

namespace newsglass {

/// It is or holds a struct or a map.
bool hasMembers(const arrow::DataType& type);

/// A value of a type without members.
Cell cellOf(const arrow::Array& array, std::int64_t row);
/// A value of any type, with text for its leaves. A map becomes a list of keys and values.
Nested nestedOf(const arrow::Array& array, std::int64_t row);

} // namespace newsglass
