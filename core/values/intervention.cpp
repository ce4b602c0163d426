#include "core/values/intervention.h"

#include <array>
#include <charconv>

namespace newsglass {
namespace {

Intervention onHead(std::string_view model, std::string kind, std::vector<std::string> arguments, int head) {
    if (head >= 0) {
        arguments.push_back(std::to_string(head + 1));
    }
    return {std::string(model), std::move(kind), std::move(arguments)};
}

} // namespace

std::string Intervention::text() const {
    std::string text = kind;
    for (const std::string& argument : arguments) {
        text += &argument == arguments.data() ? ':' : ',';
        for (const char letter : argument) {
            text += letter == ',' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
    }
    return text;
}

bool Intervention::replaces(const Intervention& other) const {
    if (kind == intervene::epochKind) {
        return other.model == model && other.kind == kind;
    }
    return *this == other || (arguments.size() == 2 && other.arguments.size() == 2 && other.model == model &&
                              other.kind == kind && *this == intervene::set(model, other.arguments[0], arguments[1]));
}

Intervention parseIntervention(std::string_view model, std::string_view text) {
    const std::size_t colon = text.find(':');
    Intervention parsed{std::string(model), std::string(text.substr(0, colon))};
    if (colon == std::string_view::npos) {
        return parsed;
    }
    parsed.arguments.emplace_back();
    for (std::size_t place = colon + 1; place < text.size(); ++place) {
        if (text[place] == ',') {
            parsed.arguments.emplace_back();
        } else {
            place += text[place] == '\\' && place + 1 < text.size() ? 1 : 0;
            parsed.arguments.back() += text[place];
        }
    }
    return parsed;
}

namespace intervene {

Intervention zeroHead(std::string_view model, std::string_view tap, int head) {
    return onHead(model, "zero-head", {std::string(tap)}, head);
}

Intervention flattenHead(std::string_view model, std::string_view tap, int head) {
    return onHead(model, "flatten-head", {std::string(tap)}, head);
}

Intervention scale(std::string_view model, std::string_view tap, double factor, int head) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), factor).ptr;
    return onHead(model, "scale", {std::string(tap), std::string(digits.data(), end)}, head);
}

Intervention mean(std::string_view model, std::string_view tap, int head) {
    return onHead(model, "mean", {std::string(tap)}, head);
}

Intervention epoch(std::string_view model, int number) {
    return {std::string(model), std::string(epochKind), {std::to_string(number)}};
}

Intervention set(std::string_view model, std::string_view key, std::string_view value) {
    return {std::string(model), "set", {std::string(key), std::string(value)}};
}

} // namespace intervene
} // namespace newsglass
