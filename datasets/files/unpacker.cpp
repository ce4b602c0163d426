#include "datasets/files/unpacker.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>

namespace newsglass {

Unpacker::Unpacker(const SourceFile& file, Kind kind)
    : m_path(file.path),
      m_bytes(file.bytes()),
      m_block(std::min<std::size_t>(m_bytes.size() + 1, 1 << 16)),
      m_archive(archive_read_new(), archive_read_free) {
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_filter_lz4}) {
        support(m_archive.get());
    }
    if (kind == Kind::Archive) {
        archive_read_support_format_zip_seekable(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
        archive_read_support_format_7zip(m_archive.get());
        open();
    } else {
        archive_read_support_format_raw(m_archive.get());
        archive_read_support_format_empty(m_archive.get());
        open();
        m_empty = !nextMember();
    }
}

void Unpacker::open() {
    archive_read_set_callback_data(m_archive.get(), this);
    archive_read_set_read_callback(m_archive.get(), [](archive*, void* data, const void** block) -> la_ssize_t {
        auto& self = *static_cast<Unpacker*>(data);
        try {
            const std::size_t count = self.m_bytes.read(self.m_offset, self.m_block);
            self.m_offset += count;
            *block = self.m_block.data();
            return static_cast<la_ssize_t>(count);
        } catch (const Error& error) {
            self.m_readFailure = error.what(); // It must not pass through C.
            return ARCHIVE_FATAL;
        }
    });
    archive_read_set_seek_callback(m_archive.get(), [](archive*, void* data, la_int64_t offset, int whence) {
        auto& self = *static_cast<Unpacker*>(data);
        self.m_offset = offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.m_offset : self.m_bytes.size());
        return static_cast<la_int64_t>(self.m_offset);
    });
    check(archive_read_open1(m_archive.get()));
}

std::optional<std::filesystem::path> Unpacker::nextMember() {
    archive_entry* entry = nullptr;
    do {
        // libarchive gives names in the thread's encoding, and refuses one that it cannot spell so.
        static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        auto* const former = uselocale(utf8);
        const int status = archive_read_next_header(m_archive.get(), &entry);
        uselocale(former);
        if (check(status) == ARCHIVE_EOF) {
            return std::nullopt;
        }
    } while (archive_entry_filetype(entry) == AE_IFDIR);
    const char* name = archive_entry_pathname(entry);
    return std::filesystem::path(name != nullptr ? name : "").lexically_normal().relative_path();
}

std::size_t Unpacker::read(std::span<char> target) {
    return m_empty ? 0 : check(archive_read_data(m_archive.get(), target.data(), target.size()));
}

Bytes Unpacker::copyTo(ScratchFile& scratch, const Progress& progress) {
    const std::size_t start = scratch.size();
    std::string block(std::size_t{1} << 18, '\0');
    while (const std::size_t count = read(block)) {
        progress.report("Unpacking " + m_path.filename().string(), fractionRead());
        if (scratch.size() + count > maxUnpackedBytes) {
            throw Error("Cannot unpack " + m_path.string() + ": it holds more than the limit of " +
                        std::to_string(maxUnpackedBytes >> 30) + " GiB.");
        }
        scratch.append({block.data(), count});
    }
    return scratch.since(start);
}

bool Unpacker::isCompressed() const {
    return archive_filter_code(m_archive.get(), 0) != ARCHIVE_FILTER_NONE;
}

double Unpacker::fractionRead() const {
    return m_offset < m_bytes.size() ? static_cast<double>(m_offset) / static_cast<double>(m_bytes.size()) : 1.0;
}

std::int64_t Unpacker::check(std::int64_t status) const {
    if (!m_readFailure.empty()) {
        throw Error(m_readFailure);
    }
    // A warning while reading data is a wrong checksum.
    if (status < 0) {
        const char* cause = archive_error_string(m_archive.get());
        throw Error("Cannot unpack " + m_path.string() + ": it is damaged, incomplete or encrypted (" +
                    (cause != nullptr ? cause : "unreadable") + ").");
    }
    return status;
}

std::string startOf(const SourceFile& file, std::size_t bytes) {
    std::string start(bytes, '\0');
    start.resize(Unpacker(file).read(start));
    return start;
}

Bytes seekable(const SourceFile& file, const Progress& progress) {
    Unpacker content(file);
    ScratchFile scratch;
    return content.isCompressed() ? content.copyTo(scratch, progress) : file.bytes();
}

} // namespace newsglass
