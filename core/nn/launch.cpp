#include "core/nn/launch.h"

#include <cstdlib>
#include <optional>

namespace newsglass {
namespace {

std::optional<std::string> takeVariable(const char* name) {
    const char* found = std::getenv(name);
    auto value = found == nullptr ? std::nullopt : std::optional<std::string>(found);
    unsetenv(name);
    return value;
}

Launch takeLaunch() {
    // The loader has read its search path already, and keeps it for the libraries that are opened later.
    if (const std::optional<std::string> own = takeVariable("NEWSGLASS_OWN_LIBRARY_PATH")) {
        own->empty() ? unsetenv("LD_LIBRARY_PATH") : setenv("LD_LIBRARY_PATH", own->c_str(), 1);
    }
    return {takeVariable("NEWSGLASS_TORCH_FLAWS").value_or(""), takeVariable("NEWSGLASS_TORCH_REMEDY").value_or("")};
}

} // namespace

const Launch& launch() {
    static const Launch taken = takeLaunch();
    return taken;
}

} // namespace newsglass
