#pragma once

#include <string>
#include <string_view>

namespace newsglass {

/// Whether the text has a closing tag, a break, or an entity such as &amp;.
bool hasHtml(std::string_view text);

/// The words that a browser would show, parted by single spaces.
std::string withoutHtml(std::string_view html);

} // namespace newsglass
