#pragma once

#include <stop_token>

namespace newsglass {

/// A token that the first Ctrl-C or SIGTERM stops; a second ends the program at once. Call it once.
std::stop_token stopOnSignals();

} // namespace newsglass
