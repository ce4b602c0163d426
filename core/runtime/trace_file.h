#pragma once

#include "core/store/safetensors.h"
#include "core/values/trace.h"

namespace newsglass {

/// An item in words: the word itself, else the headline, with the name of its part.
std::string labelOf(const Trace& trace, const Item& item);

/// A trace as safetensors. Each recording is a tensor of its name; attention also has NAME.offsets and NAME.sources.
/// The metadata entry NAME is JSON, with the tap's meaning, its axes, and a label for each row and member.
Safetensors traceFile(const Trace& trace);

} // namespace newsglass
