#include "datasets/tables/json_extent.h"

#include <algorithm>
#include <vector>

namespace newsglass {

JsonExtent jsonExtent(std::string_view text) {
    JsonExtent extent;
    std::vector<std::size_t> open; // The members so far of each open list or object.
    bool quoted = false;
    for (std::size_t at = 0; at < text.size() && !extent.tooDeep(); ++at) {
        const char c = text[at];
        if (quoted || c == '"') {
            quoted ^= c == '"';
            at += c == '\\' ? 1 : 0;
        } else if (c == '{' || c == '[') {
            open.push_back(0);
            extent.depth = std::max(extent.depth, open.size());
        } else if ((c == '}' || c == ']') && !open.empty()) {
            open.pop_back();
        } else if (c == ':' && !open.empty()) {
            extent.members = std::max(extent.members, ++open.back());
        }
    }
    return extent;
}

} // namespace newsglass
