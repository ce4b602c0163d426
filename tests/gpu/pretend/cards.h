#pragma once

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

namespace newsglass::pretend {

struct Card {
    int generation = 0; ///< The major part of its compute capability.
    std::size_t megabytes = 0;
};

/// The value of an environment variable, or `otherwise`.
inline std::string setting(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value == nullptr ? otherwise : value;
}

/// The cards of PRETEND_CARDS, which gives each one's generation and megabytes: "8 16000 6 4000".
inline std::vector<Card> cards() {
    std::vector<Card> all;
    std::istringstream text(setting("PRETEND_CARDS", "8 16000"));
    for (Card card; text >> card.generation >> card.megabytes;) {
        all.push_back(card);
    }
    return all;
}

/// The newest CUDA of the driver, as 1000 × major + 10 × minor.
inline int driverVersion() {
    return std::stoi(setting("PRETEND_DRIVER", "13000"));
}

} // namespace newsglass::pretend
