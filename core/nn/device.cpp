#include "core/nn/device.h"

#include "core/nn/gpus.h"
#include "core/nn/launch.h"
#include "datasets/error.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

#include <charconv>
#include <csignal>
#include <malloc.h>
#include <sys/auxv.h>
#include <unistd.h>

namespace newsglass {
namespace {

/// Starts the program again with a short limit on how long OpenMP's threads spin while they wait for each other.
///
/// By default they spin for milliseconds, so beside another busy program they hold the very core that their partner
/// needs. OpenMP reads the limit from the environment as it loads, and has no call to change it. This runs before any
/// library is initialised, when the environment cannot be added to in place.
void limitSpinning(int /*count*/, char** arguments, char** environment) {
    std::size_t variables = 0;
    for (; environment[variables] != nullptr; ++variables) {
        const std::string_view variable = environment[variables];
        if (variable.starts_with("GOMP_SPINCOUNT=") || variable.starts_with("OMP_WAIT_POLICY=")) {
            return;
        }
    }
    auto* const extended = static_cast<const char**>(alloca((variables + 2) * sizeof(char*)));
    extended[0] = "GOMP_SPINCOUNT=300";
    std::copy_n(environment, variables + 1, extended + 1);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives it.
    execve(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), arguments, const_cast<char* const*>(extended));
}

[[gnu::used, gnu::section(".preinit_array")]] const auto beforeLibraries = &limitSpinning;

} // namespace

Device chooseDevice(std::string_view name) {
    if (name == "cpu") {
        return {};
    }
    if (name == "auto") {
        return {freestGpu().value_or(-1)};
    }
    int gpu = name == "cuda" ? freestGpu().value_or(0) : -1;
    const char* end = name.data() + name.size();
    if (name.starts_with("cuda:") && std::from_chars(name.data() + 5, end, gpu).ptr != end) {
        gpu = -1;
    }
    if (gpu < 0) {
        throw UsageError("Unknown device \"" + std::string(name) + "\"; use auto, cpu, cuda or cuda:N.");
    }
    if (const std::optional<GpuTrouble> trouble = troubleWith(gpu)) {
        throw Error("Cannot use " + std::string(name) + ". " + trouble->text() + " Or use --device cpu.");
    }
    return {gpu};
}

std::vector<Device> availableDevices() {
    std::vector<Device> devices;
    for (int gpu = -1; gpu < std::ssize(listedGpus()); ++gpu) {
        if (gpu < 0 || !troubleWith(gpu)) {
            devices.push_back({gpu});
        }
    }
    return devices;
}

std::string deviceName(Device device) {
    return device.gpu < 0 ? "cpu" : "cuda:" + std::to_string(device.gpu);
}

std::string describeDevice(Device device) {
    if (device.gpu >= 0) {
        return listedGpus().at(device.gpu).name;
    }
    const int threads = at::get_num_threads();
    return "CPU, " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

bool hasFastBfloat16(Device device) {
    constexpr int ampere = 8;
    if (device.gpu >= 0) {
        return listedGpus().at(device.gpu).generation >= ampere;
    }
#ifdef __x86_64__
    return __builtin_cpu_supports("amx-bf16");
#else
    return false;
#endif
}

void prepareProcess() {
    launch();
    // By default each large tensor is mapped and unmapped on its own, and a step spends a third of its time on page
    // faults. One heap that keeps what was freed avoids them.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    // Adam's moments for rare words decay into denormals, which many processors handle slowly. Threads inherit this.
    at::globalContext().setFlushDenormal(true);
    // A limit on the size of files then fails the write, as a full disk does, and does not kill the process.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace newsglass
