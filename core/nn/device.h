#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace newsglass {

/// Where tensors live. The default is the CPU.
struct Device {
    int gpu = -1; ///< A CUDA index, or -1 for the CPU.

    bool operator==(const Device&) const = default;
};

/// Resolves "auto", "cpu", "cuda" or "cuda:N". Throws UsageError for other text, and Error for a GPU that is not there.
Device chooseDevice(std::string_view name);

/// The CPU, then each usable GPU. The first call may take a second, as it loads CUDA.
std::vector<Device> availableDevices();

/// A device's name as chooseDevice takes it: "cpu" or "cuda:0".
std::string deviceName(Device device);

/// A device's description for people: "CPU, 8 threads", or the GPU's name.
std::string describeDevice(Device device);

/// Whether a device has matrix units for bfloat16: Intel's AMX, or an NVIDIA GPU from Ampere on.
bool hasFastBfloat16(Device device);

/// Tunes the process's allocator for tensors. Call it first thing in `main`.
void prepareProcess();

} // namespace newsglass
