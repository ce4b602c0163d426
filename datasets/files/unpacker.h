#pragma once

#include "datasets/files/source_file.h"
#include "datasets/progress.h"

#include <cstdint>
#include <vector>

struct archive;

namespace newsglass {

inline constexpr std::size_t maxUnpackedBytes = std::size_t{64} << 30;

/// Streams a file's content, which gzip, bzip2, xz, Zstandard or LZ4 may have compressed, or an archive's members.
/// Throws Error for a damaged one.
class Unpacker {
public:
    enum class Kind { File, Archive };

    explicit Unpacker(const SourceFile& file, Kind kind = Kind::File);
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    ~Unpacker() = default;

    /// Moves to an archive's next member that is no folder, and gives its name.
    std::optional<std::filesystem::path> nextMember();
    /// Fills `target` as far as there are bytes, and returns their number.
    std::size_t read(std::span<char> target);
    /// Appends the rest to `scratch`, and returns it from there.
    Bytes copyTo(ScratchFile& scratch, const Progress& progress);

    bool isCompressed() const;
    double fractionRead() const;

private:
    void open();
    std::int64_t check(std::int64_t status) const;

    std::filesystem::path m_path;
    Bytes m_bytes;
    std::size_t m_offset = 0;
    std::vector<char> m_block;
    std::string m_readFailure;
    bool m_empty = false;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

/// The first bytes of a file's content.
std::string startOf(const SourceFile& file, std::size_t bytes);
/// A file's content, for formats that are not read from front to back.
Bytes seekable(const SourceFile& file, const Progress& progress);

} // namespace newsglass
