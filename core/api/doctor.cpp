#include "core/api/doctor.h"

#include "core/nn/gpus.h"
#include "core/nn/launch.h"

namespace newsglass::api {

Report doctor() {
    const Device chosen = chooseDevice("auto");
    const std::string torch = torchLibraries().lexically_normal().string();
    Report report{{{"device", deviceName(chosen)},
                   {"driver_cuda", orNull(driverCuda())},
                   {"torch", torch},
                   {"passed_over", orNull(launch().flaws)},
                   {"gpus", Json::array()}}};
    report.text = "PyTorch's libraries come from " + torch + ".\n";
    for (int gpu = 0; gpu < std::ssize(listedGpus()); ++gpu) {
        const std::uint64_t freeMb = freeMemoryOf(gpu) >> 20;
        const std::optional<GpuTrouble> trouble = troubleWith(gpu);
        report.json["gpus"].push_back({{"device", deviceName({gpu})},
                                       {"name", listedGpus()[gpu].name},
                                       {"free_mb", freeMb},
                                       {"reason", trouble ? Json(trouble->reason) : Json()},
                                       {"remedy", trouble ? Json(trouble->remedy) : Json()}});
        report.text += deviceName({gpu}) + ": " + listedGpus()[gpu].name + ", " + std::to_string(freeMb) +
                       " MB free. " + (trouble ? trouble->text() : "It works.") + "\n";
    }
    if (listedGpus().empty()) {
        report.text += troubleWith(0).value_or(GpuTrouble()).text() + "\n";
    }
    if (report.text.find(launch().flaws) == std::string::npos) {
        report.text += launch().flaws + "\n";
    }
    report.text += "Newsglass takes " + deviceName(chosen) + " (" + describeDevice(chosen) + ").\n";
    return report;
}

std::string unusedGpuNote(const Client& client) {
    if (client.deviceChoice() != "auto" || listedGpus().empty() || freestGpu()) {
        return {};
    }
    return "The CPU is used, and not the GPU. " + troubleWith(0).value_or(GpuTrouble()).text();
}

} // namespace newsglass::api
