#pragma once

#include "core/store/erasure_store.h"

namespace newsglass {

/// What erasing a reader takes from a workspace. Once it is done, this is the receipt, which does not name them.
struct Erasure {
    std::string receipt;      ///< The start of the keyed hash that stands for the reader from then on.
    std::optional<Time> time; ///< When it was done.
    bool doneBefore = false;  ///< An earlier request erased the reader, so nothing was left to remove.
    store::ReaderData data;
    std::vector<RunId> runs; ///< Runs that learned from the reader's clicks, and keep that until they are deleted.

    /// What goes, a line for each kind, such as "2 bookmarks" with their titles.
    std::vector<std::string> losses() const;
    /// A sentence on `runs`, or nothing.
    std::string runsText() const;
    /// The receipt, or before it is done the list of what would go.
    std::string text() const;
};

/// What `eraseReader` would do. Throws Error for an unknown reader.
Erasure planErasure(const Workspace& workspace, const std::string& reader);

/// Removes all that was stored about the reader, also from the file's free space, and keeps them out of later
/// additions. Throws Error for an unknown reader.
Erasure eraseReader(const std::filesystem::path& file, const std::string& reader);

} // namespace newsglass
