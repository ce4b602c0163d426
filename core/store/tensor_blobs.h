#pragma once

#include "core/store/safetensors.h"

namespace newsglass {

/// Throws Error, naming the tensor and the place, unless it holds finite floats.
void requireFinite(const std::string& name, const Array& array);

namespace store {

/// Safetensors bytes with a checksum of the values in the metadata, since SQLite keeps none.
std::string sealed(Safetensors contents);
/// Reads `sealed` bytes. Throws Error for damage, a non-finite value, or a wrong checksum; older blobs have none.
Safetensors unsealed(std::string_view bytes);

} // namespace store
} // namespace newsglass
