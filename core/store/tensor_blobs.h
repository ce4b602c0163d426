#pragma once

#include "core/store/safetensors.h"

namespace newsglass {

/// Throws Error, naming the tensor and the place, unless it holds finite floats.
void requireFinite(const std::string& name, const Array& array);

namespace store {

/// As safetensors, with a checksum of the values in the metadata, since SQLite keeps none.
std::string sealed(Safetensors contents);
/// Throws Error for damaged bytes, a value that is not finite, and a wrong checksum. Older blobs have none.
Safetensors unsealed(std::string_view bytes);

} // namespace store
} // namespace newsglass
