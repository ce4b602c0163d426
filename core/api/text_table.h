#pragma once

#include <string>
#include <vector>

namespace newsglass::api {

std::string fixed(double value, int decimals);
/// Formats an effect: with its sign, to three decimals.
std::string withSign(double value);

/// Formats rows as aligned columns. A tab or a line break in a cell becomes a space.
std::string table(const std::vector<std::vector<std::string>>& rows);

} // namespace newsglass::api
