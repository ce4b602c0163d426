#include "core/nn/gpus.h"

#include "core/nn/launch.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/ops/ones.h>
#include <algorithm>
#include <array>
#include <dlfcn.h>
#include <map>
#include <mutex>

namespace newsglass {
namespace {

/// How to get a PyTorch that suits the driver and the cards.
std::string otherTorch() {
    return launch().remedy.empty() ? "Build again with LIBTORCH set to a PyTorch 2.11 that suits this computer; "
                                     "https://download.pytorch.org/whl/cu126 has one for older drivers and cards."
                                   : launch().remedy;
}

/// Calls a function of NVIDIA's driver, and returns whether that is there and succeeded.
template <class... Arguments>
bool askDriver(const char* name, Arguments... arguments) {
    static void* const driver = dlopen("libcuda.so.1", RTLD_LAZY);
    const auto function = driver == nullptr ? nullptr : reinterpret_cast<int (*)(Arguments...)>(dlsym(driver, name));
    return function != nullptr && function(arguments...) == 0;
}

std::vector<Gpu> listGpus() {
    constexpr int computeCapabilityMajor = 75;
    std::vector<Gpu> found;
    std::array<char, 256> name{};
    int card = 0;
    while (askDriver("cuInit", 0U) && askDriver("cuDeviceGet", &card, static_cast<int>(found.size())) &&
           askDriver("cuDeviceGetName", name.data(), static_cast<int>(name.size()), card)) {
        found.push_back({name.data()});
        askDriver("cuDeviceGetAttribute", &found.back().generation, computeCapabilityMajor, card);
    }
    return found;
}

/// As 1000 × major + 10 × minor; 0 without a driver.
int driverVersion() {
    int version = 0;
    return askDriver("cuDriverGetVersion", &version) ? version : 0;
}

/// Loads Torch's CUDA library from beside its CPU library.
std::optional<GpuTrouble> loadCuda() {
    constexpr int oldestOfAnyBuild = 12'000;
    constexpr int newEnoughForEveryBuild = 13'000;
    const std::string supported = driverCuda().empty() ? "" : ", which supports CUDA " + driverCuda() + ",";
    const std::string tooOld = "The NVIDIA driver" + supported + " is too old for ";
    if (driverVersion() < oldestOfAnyBuild) {
        return GpuTrouble{tooOld + "PyTorch 2.11.", "Update it to version 525 or later."};
    }
    const std::filesystem::path library = torchLibraries() / "libtorch_cuda.so";
    if (std::error_code unread; !std::filesystem::exists(library, unread)) {
        return GpuTrouble{"The PyTorch in use has no CUDA." + (launch().flaws.empty() ? "" : " " + launch().flaws),
                          otherTorch()};
    }
    if (dlopen(library.c_str(), RTLD_LAZY | RTLD_GLOBAL) == nullptr) {
        return GpuTrouble{std::string("PyTorch's CUDA library did not load (") + dlerror() + ").", otherTorch()};
    }
    if (at::detail::getCUDAHooks().hasCUDA()) {
        return {};
    }
    if (driverVersion() >= newEnoughForEveryBuild) {
        return GpuTrouble{"PyTorch could not start CUDA.", "Check the driver with nvidia-smi."};
    }
    return GpuTrouble{tooOld + "this PyTorch.", otherTorch() + " Or update the driver; CUDA 13 needs version 580."};
}

std::optional<GpuTrouble> tryKernel(int gpu) {
    constexpr std::uint64_t fewestMegabytes = 256;
    if (const std::uint64_t megabytes = freeMemoryOf(gpu) >> 20; megabytes < fewestMegabytes) {
        return GpuTrouble{listedGpus()[gpu].name + " has only " + std::to_string(megabytes) + " MB free.",
                          "See with nvidia-smi whether another program holds it."};
    }
    try {
        const at::Tensor ones = at::ones({8, 8}, at::Device(at::kCUDA, static_cast<at::DeviceIndex>(gpu)));
        TORCH_CHECK(ones.mm(ones).sum().item<float>() == 512, "a small product came out wrong");
        return {};
    } catch (const c10::Error& failure) {
        const std::string message = failure.what_without_backtrace();
        return GpuTrouble{listedGpus()[gpu].name + " failed a small test (" + message.substr(0, message.find('\n')) +
                              ").",
                          message.find("no kernel image") == std::string::npos
                              ? "See with nvidia-smi whether another program holds it."
                              : "This PyTorch has no code for that card. " + otherTorch()};
    }
}

} // namespace

const std::vector<Gpu>& listedGpus() {
    static const std::vector<Gpu> found = listGpus();
    return found;
}

std::string driverCuda() {
    const int version = driverVersion();
    return version > 0 ? std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10) : "";
}

std::filesystem::path torchLibraries() {
    Dl_info cpuLibrary{};
    dladdr(reinterpret_cast<void*>(&at::get_num_threads), &cpuLibrary);
    return std::filesystem::path(cpuLibrary.dli_fname).parent_path();
}

std::uint64_t freeMemoryOf(int gpu) {
    int card = 0;
    void* context = nullptr;
    std::size_t free = 0;
    std::size_t total = 0;
    if (askDriver("cuDeviceGet", &card, gpu) && askDriver("cuDevicePrimaryCtxRetain", &context, card)) {
        if (askDriver("cuCtxPushCurrent_v2", context)) {
            askDriver("cuMemGetInfo_v2", &free, &total);
            askDriver("cuCtxPopCurrent_v2", &context);
        }
        askDriver("cuDevicePrimaryCtxRelease_v2", card);
    }
    return free;
}

std::optional<GpuTrouble> troubleWith(int gpu) {
    if (listedGpus().empty()) {
        return GpuTrouble{"No NVIDIA GPU with a working driver was found.",
                          "If there is one, install its driver and check it with nvidia-smi."};
    }
    if (gpu >= std::ssize(listedGpus())) {
        return GpuTrouble{"The last GPU is cuda:" + std::to_string(listedGpus().size() - 1) + ".",
                          "Choose one up to that."};
    }
    static const std::optional<GpuTrouble> ofLibrary = loadCuda();
    if (ofLibrary) {
        return ofLibrary;
    }
    static std::mutex mutex;
    static std::map<int, std::optional<GpuTrouble>> tried;
    const std::scoped_lock lock(mutex);
    if (!tried.contains(gpu)) {
        tried[gpu] = tryKernel(gpu);
    }
    return tried[gpu];
}

std::optional<int> freestGpu() {
    // Chosen once, so that all of a process's workers take the same card.
    static const std::optional<int> chosen = []() -> std::optional<int> {
        std::multimap<std::uint64_t, int, std::greater<>> byRoom;
        for (int gpu = 0; gpu < std::ssize(listedGpus()); ++gpu) {
            byRoom.emplace(listedGpus().size() > 1 ? freeMemoryOf(gpu) : 0, gpu);
        }
        const auto found = std::ranges::find_if(byRoom, [](const auto& each) { return !troubleWith(each.second); });
        return found == byRoom.end() ? std::nullopt : std::optional(found->second);
    }();
    return chosen;
}

} // namespace newsglass
