#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace newsglass {

/// A card that NVIDIA's driver lists.
struct Gpu {
    std::string name;
    int generation = 0; ///< The major part of its compute capability.
};

/// Why a GPU cannot be used, and what to do about it. Each is a sentence.
struct GpuTrouble {
    std::string reason;
    std::string remedy;

    std::string text() const { return reason + " " + remedy; }
};

/// The cards by CUDA index, whether or not they work. It loads nothing of Torch's.
const std::vector<Gpu>& listedGpus();
/// The newest CUDA that the driver supports, such as "12.2"; empty without a driver.
std::string driverCuda();
/// A listed card's free memory in bytes; 0 where the driver does not tell.
std::uint64_t freeMemoryOf(int gpu);

/// The folder from which Torch's libraries are loaded.
std::filesystem::path torchLibraries();

/// Why a card cannot be used; nothing if a small kernel runs on it. The first call loads Torch's CUDA library.
std::optional<GpuTrouble> troubleWith(int gpu);
/// The working card with most free memory. Cards are tried in that order, as each that is tried keeps some memory.
std::optional<int> freestGpu();

} // namespace newsglass
