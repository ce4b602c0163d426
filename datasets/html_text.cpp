#include "datasets/html_text.h"

#include "datasets/plain_text.h"

#include <gumbo.h>

#include <algorithm>
#include <cctype>
#include <memory>

namespace newsglass {
namespace {

/// The most tags that Gumbo gets at a time, since it recurses once for each open tag.
constexpr int tagsAtOnce = 1'000;

/// Renames tags on some nestings of which Gumbo aborts. As unknown tags they are plain boxes, with the same words.
std::string withPlainBoxes(std::string_view html) {
    std::string plain;
    for (std::size_t at = 0; at < html.size(); ++at) {
        plain += html[at];
        if (html[at] == '<' || (html[at] == '/' && at > 0 && html[at - 1] == '<')) {
            const std::string_view rest = html.substr(at + 1, 9);
            const std::string tag = asciiLower(rest.substr(0, rest.find_first_of(" \t\r\n\f/>")));
            plain += isAmong(tag, "table tr td th caption svg math select template frameset isindex") ? "x-" : "";
        }
    }
    return plain;
}

void gather(const GumboNode& node, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA) {
        text += node.v.text.text;
    }
    if (node.type != GUMBO_NODE_ELEMENT) {
        return;
    }
    const GumboElement& element = node.v.element;
    const std::string_view tag = gumbo_normalized_tagname(element.tag);
    if (isAmong(tag, "script style iframe")) {
        return;
    }
    const char* gap = isAmong(tag, "a abbr b em i mark small span strong sub sup u") ? "" : " ";
    text += gap;
    for (unsigned child = 0; child < element.children.length; ++child) {
        gather(*static_cast<const GumboNode*>(element.children.data[child]), text);
    }
    text += gap;
}

void gather(std::string_view html, std::string& text) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    gather(*parsed->root, text);
}

} // namespace

bool hasHtml(std::string_view text) {
    for (auto at = text.find_first_of("<&"); at != std::string_view::npos; at = text.find_first_of("<&", at + 1)) {
        const std::string_view rest = text.substr(at + 1, 12);
        const auto isLetter = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '#'; };
        const std::string_view name = rest.substr(rest.starts_with('/') ? 1 : 0);
        const std::size_t length = std::ranges::find_if_not(name, isLetter) - name.begin();
        const char after = length < name.size() ? name[length] : '\0';
        const bool tag = rest.starts_with('/') ? length > 0 && after == '>'
                                               : isAmong(name.substr(0, length), "br p img") && after != '\0';
        if (text[at] == '<' ? tag : length >= 2 && after == ';' && (name[0] == '#' || name[1] >= 'a')) {
            return true;
        }
    }
    return false;
}

std::string withoutHtml(std::string_view html) {
    std::string text;
    while (!html.empty()) {
        std::size_t end = 0;
        for (int tag = 0; tag < tagsAtOnce && end < html.size(); ++tag) {
            end = std::min(html.find('<', end + 1), html.size());
        }
        gather(withPlainBoxes(html.substr(0, end)), text);
        html.remove_prefix(end);
    }
    std::ranges::replace(text, '\n', ' ');
    std::string words;
    for (std::string_view rest = text; !trimmed(rest).empty();) {
        words.append(words.empty() ? "" : " ").append(trimmed(takeWord(rest)));
    }
    return words;
}

} // namespace newsglass
