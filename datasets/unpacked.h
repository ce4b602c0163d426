#pragma once

#include "datasets/progress.h"

#include <cstdint>
#include <filesystem>
#include <string>

namespace newsglass {

inline constexpr std::int64_t maxUnpackedBytes = std::int64_t{64} << 30;
inline constexpr std::size_t maxArchiveEntries = 10'000;

/// A path as it would be with its archives unpacked: a zip or a gzip file itself, or those directly in a folder.
/// They go into a temporary folder that lasts as long as this does.
class Unpacked {
public:
    enum class Extent { Whole, FirstLines };

    /// Throws Error for a path that does not exist, and for an archive that is damaged or past the limits.
    Unpacked(const std::filesystem::path& given, Extent extent, const Progress& progress);

    const std::filesystem::path& path() const { return m_path; }
    /// `text` with the path that was given in place of the temporary one.
    std::string reworded(std::string text) const;

private:
    struct Temporary {
        std::filesystem::path folder;
        Temporary() = default;
        Temporary(const Temporary&) = delete;
        Temporary& operator=(const Temporary&) = delete;
        ~Temporary();
    };

    std::filesystem::path m_given;
    std::filesystem::path m_path;
    Temporary m_temporary;
};

} // namespace newsglass
