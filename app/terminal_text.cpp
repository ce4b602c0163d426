#include "terminal_text.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdio>

namespace newsglass {
namespace {

bool isUnsafe(UChar32 code) {
    const bool overridesDirection = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0 || overridesDirection ||
           (code != '\n' && u_iscntrl(code) != 0 && u_charType(code) != U_FORMAT_CHAR);
}

std::string replacingUnsafe(std::string_view text, std::string (*replacement)(UChar32)) {
    std::string safe;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        UChar32 code = 0;
        U8_NEXT(text, at, text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro.
        safe += isUnsafe(code) ? replacement(code) : text.substr(start, at - start);
    }
    return safe;
}

} // namespace

std::string forTerminal(std::string_view text) {
    return replacingUnsafe(text, [](UChar32 code) { return std::string(code == '\t' ? " " : "\uFFFD"); });
}

std::string jsonForTerminal(std::string_view json) {
    return replacingUnsafe(json, [](UChar32 code) {
        std::array<char, 16> escape{};
        std::snprintf(escape.data(), escape.size(), "\\u%04x", code < 0 ? 0xFFFD : code);
        return std::string(escape.data());
    });
}

} // namespace newsglass
