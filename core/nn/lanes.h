#pragma once

#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#define NEWSGLASS_KERNEL __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define NEWSGLASS_KERNEL
#endif

/// The short vectors that the kernels are written in.
namespace newsglass::kernels {

// A head is 16 to 25 floats wide: too short for the loops that the compiler vectorises on its own.
inline constexpr int lanes = 8;
using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));

struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Lanes lanes;
};

[[gnu::always_inline]] inline Unaligned& at(float* values) {
    return *reinterpret_cast<Unaligned*>(values);
}

[[gnu::always_inline]] inline const Unaligned& at(const float* values) {
    return *reinterpret_cast<const Unaligned*>(values);
}

template <class T>
[[gnu::always_inline]] inline T* row(T* table, std::int64_t index, int width) {
    return table + index * width;
}

using Four = float __attribute__((vector_size(4 * sizeof(float))));

/// Loads a slice. Lanes go by reference, since the two clones of a kernel would pass them differently by value.
template <class Slice>
[[gnu::always_inline]] inline void fill(Slice& slice, const float* values) {
    std::memcpy(&slice, values, sizeof slice);
}

template <class Slice>
[[gnu::always_inline]] inline Slice load(const float* values) {
    Slice slice;
    fill(slice, values);
    return slice;
}

template <class Slice>
[[gnu::always_inline]] inline void store(float* values, Slice slice) {
    std::memcpy(values, &slice, sizeof slice);
}

} // namespace newsglass::kernels
