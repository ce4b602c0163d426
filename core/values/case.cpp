#include "core/values/case.h"

#include <algorithm>

namespace newsglass {

std::vector<ArticleRef> historyWithout(const std::vector<ArticleRef>& history, int window,
                                       const std::vector<std::string>& ids) {
    std::vector<ArticleRef> kept(history.end() - std::min<std::ptrdiff_t>(window, std::ssize(history)), history.end());
    std::erase_if(kept, [&](const ArticleRef& click) { return std::ranges::find(ids, click->id) != ids.end(); });
    return kept;
}

} // namespace newsglass
