#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace newsglass {

/// A stretch of an open file. Copies share the file, which is closed with the last of them.
class Bytes {
public:
    Bytes() = default;
    /// Opens a whole file. Throws Error.
    explicit Bytes(const std::filesystem::path& file);

    std::size_t size() const { return m_size; }
    /// Fills `target` from `offset` on, as far as there are bytes, and returns their number. Throws Error.
    std::size_t read(std::size_t offset, std::span<char> target) const;

private:
    friend class ScratchFile;
    struct Descriptor;

    std::shared_ptr<const Descriptor> m_file;
    std::size_t m_start = 0;
    std::size_t m_size = 0;
};

/// A temporary file in TMPDIR. It has no name, so not even a killed program leaves it behind.
class ScratchFile {
public:
    std::size_t size() const { return m_all.size(); }
    /// Appends bytes. Throws Error when the file cannot be made or written.
    void append(std::string_view bytes);
    /// What has been written from `offset` on.
    Bytes since(std::size_t offset) const;

private:
    Bytes m_all;
};

} // namespace newsglass
