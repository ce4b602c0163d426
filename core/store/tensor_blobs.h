#pragma once

#include "core/store/array_views.h"
#include "core/store/blobs.h"

namespace newsglass {

/// Throws Error, naming the tensor and the place, unless it holds finite floats.
void requireFinite(const std::string& name, const Array& array);

namespace store {

/// The checksum of the values, as decimal text.
std::string checksumOf(const NamedViews& arrays);
/// Gives safetensors bytes with that in the metadata, since SQLite keeps none.
void writeSealed(const NamedViews& arrays, Metadata metadata, const ByteSink& write);
void writeTensors(SQLite::Database& database, std::optional<RunId> owner, std::string_view name,
                  const NamedViews& arrays, const Metadata& metadata = {});
/// Reads a blob of tensors. Throws Error for damage, a non-finite value, or a wrong checksum; older blobs have none.
Safetensors readTensors(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name);

} // namespace store
} // namespace newsglass
