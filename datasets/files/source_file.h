#pragma once

#include "datasets/files/bytes.h"

#include <optional>
#include <string>

namespace newsglass {

/// A file to be read, on the disk or from an archive.
struct SourceFile {
    SourceFile(std::filesystem::path file) : path(std::move(file)), name(path.filename()) {}

    std::filesystem::path path;    ///< As the user knows it, such as export/log.zip/events.csv.
    std::filesystem::path name;    ///< Below the path that was given.
    std::optional<Bytes> unpacked; ///< Of an archive's member.

    /// As they are stored, and so perhaps compressed. Throws Error.
    Bytes bytes() const { return unpacked ? *unpacked : Bytes(path); }
};

} // namespace newsglass
