#pragma once

#include <string>

namespace newsglass {

/// This computer's address on the route to `host`, as numbers; IPv4 where there is a choice. It sends nothing to that
/// host. Throws Error if there is no route.
std::string ownAddressTowards(const std::string& host);

/// Whether only this computer can reach an address that ownAddressTowards gave.
bool isLoopback(const std::string& address);

} // namespace newsglass
