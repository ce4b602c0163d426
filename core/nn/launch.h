#pragma once

#include <string>

namespace newsglass {

/// What a package's launcher, packaging/launch.sh, said of its choice of PyTorch. All is empty in a checkout.
struct Launch {
    std::string flaws;  ///< A sentence on each PyTorch that it passed over.
    std::string remedy; ///< How to get the one that suits this computer.
};

/// The first call also undoes the launcher's changes to the environment, so that child processes do not get our
/// libraries. It must come before any thread starts.
const Launch& launch();

} // namespace newsglass
