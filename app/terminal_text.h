#pragma once

#include <string>
#include <string_view>

/// Text from a log on its way to a terminal, which control characters could drive and direction overrides disguise.
namespace newsglass {

/// With U+FFFD in place of each such character and each broken byte. Line breaks stay, and a tab becomes a space.
std::string forTerminal(std::string_view text);
/// The same JSON value, with each such character written as an escape.
std::string jsonForTerminal(std::string_view json);

} // namespace newsglass
