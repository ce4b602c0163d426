#pragma once

#include "core/store/safetensors.h"

namespace newsglass {

/// The F32, F16 and BF16 tensors of a safetensors file that another program wrote, all as floats. Tensors of other
/// types are left out. Throws Error for damaged bytes.
NamedArrays readPretrainedTensors(std::string_view bytes);

} // namespace newsglass
