#pragma once

#include "core/store/story_store.h"
#include "datasets/progress.h"

#include <set>

namespace newsglass::store {

/// What a small workspace is to hold.
struct Excerpt {
    std::string session;
    std::string state; ///< The saved state of that session.
    std::vector<StoredBookmark> bookmarks;
    std::set<ImpressionKey> impressions; ///< Impressions besides the bookmarks' own.
    std::set<ArticleIndex> articles;     ///< Articles besides those of the impressions.
    std::function<std::string(const std::string& reader)> nameReader;
    /// The impressions whose declared interests move a score on a slide. All others lose theirs.
    std::set<ImpressionKey> withInterests;
};

/// Writes a workspace of the bookmarks, their impressions and their runs, whole or not at all. It is built up from
/// nothing, so no trace of another reader is in it. Throws Error rather than replace a file.
void writeExcerpt(const Workspace& source, const Excerpt& excerpt, const std::filesystem::path& file,
                  const Progress& progress = {});

} // namespace newsglass::store
