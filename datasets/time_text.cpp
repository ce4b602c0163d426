#include "datasets/time_text.h"

#include <array>
#include <ctime>

namespace newsglass {

std::string isoTime(Time time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", &parts)};
}

std::string preciseTime(Time time) {
    const auto fraction = (time - std::chrono::floor<std::chrono::seconds>(time)).count();
    return isoTime(time) + (fraction == 0 ? "" : "." + std::to_string(1'000'000 + fraction).substr(1));
}

} // namespace newsglass
