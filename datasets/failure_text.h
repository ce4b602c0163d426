#pragma once

#include "datasets/error.h"

#include <algorithm>
#include <array>
#include <string>

namespace newsglass {

/// Whether a library failed for want of memory. Torch, Arrow and std::thread say so only in words.
inline bool isOutOfMemory(const std::exception& failure) {
    constexpr std::array signs{"DefaultCPUAllocator", "out of memory", "Out of memory", "bad_alloc",
                               "Cannot allocate memory"};
    const std::string_view message = failure.what();
    const bool ours = dynamic_cast<const Error*>(&failure) != nullptr;
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ||
           (!ours &&
            (message == "Resource temporarily unavailable" || std::ranges::any_of(signs, [&](const char* sign) {
                 return message.find(sign) != std::string_view::npos;
             })));
}

/// What to add when the memory that ran out was a GPU's; else nothing.
inline std::string gpuMemoryAdvice(const std::exception& failure) {
    return std::string_view(failure.what()).find("CUDA") == std::string_view::npos
               ? ""
               : " It was the GPU's memory: nvidia-smi shows what holds it, and --device cpu does without.";
}

/// What to tell the user of any exception.
inline std::string failureText(const std::exception& failure) {
    if (isOutOfMemory(failure)) {
        return "There is not enough memory for this. Close other programs, or use less data or a smaller model." +
               gpuMemoryAdvice(failure);
    }
    const std::string message = failure.what();
    // Torch's own exceptions go on with a stack trace.
    return dynamic_cast<const Error*>(&failure) != nullptr ? message : message.substr(0, message.find('\n'));
}

} // namespace newsglass
