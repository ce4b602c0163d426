#pragma once

#include <optional>
#include <string>
#include <string_view>

/// The ways in which a log names an article.
namespace newsglass {

/// The characters that may part the ids of a list that is written as text.
inline constexpr std::string_view idSeparators = "|;, ";

inline bool isUrl(std::string_view text) {
    return text.starts_with("http://") || text.starts_with("https://") || text.starts_with('/');
}

/// A URL without its query and fragment, which say how the reader came and not what they read.
inline std::string_view withoutQuery(std::string_view url) {
    return url.substr(0, url.find_first_of("?#"));
}

/// A URL's path without slashes at the ends, which two spellings of one page's URL have in common.
inline std::string_view pageOf(std::string_view url) {
    url = withoutQuery(url);
    if (const std::size_t host = url.find("//"); host != std::string_view::npos) {
        url.remove_prefix(std::min(url.find('/', host + 2), url.size()));
    }
    url.remove_prefix(std::min(url.find_first_not_of('/'), url.size()));
    return url.substr(0, url.find_last_not_of('/') + 1);
}

/// The last part of a page's path, unless it is so short a number that it may as well count pages.
inline std::string_view idInUrl(std::string_view url) {
    const std::string_view last = pageOf(url).substr(pageOf(url).rfind('/') + 1);
    return last.size() < 4 && last.find_first_not_of("0123456789") == std::string_view::npos ? "" : last;
}

/// The label of a candidate written as in MIND, "N1-1" or "N2-0".
inline std::optional<bool> labelSuffixOf(std::string_view item) {
    return item.ends_with("-0") || item.ends_with("-1") ? std::optional(item.back() == '1') : std::nullopt;
}

} // namespace newsglass
