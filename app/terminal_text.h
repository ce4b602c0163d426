#pragma once

#include <string>
#include <string_view>

/// Makes a log's text safe for a terminal, which control characters could drive and direction overrides disguise.
namespace newsglass {

/// The text with U+FFFD for each such character and each broken byte. Line breaks stay, and a tab becomes a space.
std::string forTerminal(std::string_view text);
/// JSON text of the same value, with each such character written as an escape.
std::string jsonForTerminal(std::string_view json);

} // namespace newsglass
