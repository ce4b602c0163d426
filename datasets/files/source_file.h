#pragma once

#include "datasets/files/bytes.h"

#include <optional>
#include <string>

namespace newsglass {

/// A file to be read, on the disk or from an archive.
struct SourceFile {
    SourceFile(std::filesystem::path file) : path(std::move(file)), name(path.filename()) {}

    std::filesystem::path path;    ///< The path as the user knows it, such as export/log.zip/events.csv.
    std::filesystem::path name;    ///< The path below the one that was given.
    std::optional<Bytes> unpacked; ///< The content, if the file is an archive's member.

    /// The file's bytes as they are stored, and so perhaps compressed. Throws Error.
    Bytes bytes() const { return unpacked ? *unpacked : Bytes(path); }
};

} // namespace newsglass
