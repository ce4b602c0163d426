#include "core/nn/own_address.h"

#include "datasets/error.h"

#include <array>
#include <memory>
#include <netdb.h>
#include <unistd.h>

namespace newsglass {
namespace {

/// Connecting a datagram socket only looks up the route. Empty where there is none.
std::string sourceFor(const addrinfo& target) {
    const int probe = socket(target.ai_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (probe < 0) {
        return {};
    }
    sockaddr_storage source{};
    socklen_t size = sizeof source;
    auto* const generic = reinterpret_cast<sockaddr*>(&source);
    std::array<char, NI_MAXHOST> text{};
    if (connect(probe, target.ai_addr, target.ai_addrlen) == 0 && getsockname(probe, generic, &size) == 0) {
        getnameinfo(generic, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    }
    close(probe);
    return text.data();
}

} // namespace

std::string ownAddressTowards(const std::string& host) {
    for (const int family : {AF_INET, AF_INET6}) {
        const addrinfo wanted{.ai_family = family, .ai_socktype = SOCK_DGRAM};
        addrinfo* found = nullptr;
        if (getaddrinfo(host.c_str(), "9", &wanted, &found) != 0) {
            continue;
        }
        const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(found, freeaddrinfo);
        for (const addrinfo* target = found; target != nullptr; target = target->ai_next) {
            if (std::string source = sourceFor(*target); !source.empty()) {
                return source;
            }
        }
    }
    throw Error("There is no route to " + host + ".");
}

bool isLoopback(const std::string& address) {
    return address.starts_with("127.") || address == "::1";
}

} // namespace newsglass
