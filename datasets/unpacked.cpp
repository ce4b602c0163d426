#include "datasets/unpacked.h"

#include "datasets/split_folders.h"
#include "datasets/tables/table.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <cstring>
#include <fstream>
#include <memory>
#include <set>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

bool isZip(const fs::path& file) {
    return extensionOf(file) == ".zip" && fs::is_regular_file(file);
}

bool isGzip(const fs::path& file) {
    return extensionOf(file) == ".gz" && isTable(file.stem()) && fs::is_regular_file(file);
}

class Archive {
public:
    explicit Archive(const fs::path& file) : m_file(file) {
        if (isZip(file)) {
            archive_read_support_format_zip_seekable(m_archive.get());
        } else {
            archive_read_support_filter_gzip(m_archive.get());
            archive_read_support_format_raw(m_archive.get());
        }
        check(archive_read_open_filename(m_archive.get(), file.c_str(), 1 << 16));
    }

    /// Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        // libarchive gives names in the thread's encoding, and refuses one that it cannot spell so.
        static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        auto* const former = uselocale(utf8);
        const int status = archive_read_next_header(m_archive.get(), &entry);
        uselocale(former);
        return check(status) == ARCHIVE_EOF ? nullptr : entry;
    }

    /// Writes the present entry. `room` is what the limit still allows.
    void write(const fs::path& target, Unpacked::Extent extent, std::int64_t& room, const Progress& progress) {
        fs::create_directories(target.parent_path());
        std::ofstream out(target, std::ios::binary);
        const std::string kind = extensionOf(target);
        const bool cut = extent == Unpacked::Extent::FirstLines && kind != ".parquet" && kind != ".json";
        const auto size = static_cast<double>(fs::file_size(m_file));
        std::string block(std::size_t{1} << 20, '\0');
        for (std::int64_t written = 0; out;) {
            const auto done = static_cast<double>(archive_filter_bytes(m_archive.get(), -1));
            progress.report("Unpacking " + m_file.filename().string(), std::min(done / size, 1.0));
            const std::int64_t count = check(archive_read_data(m_archive.get(), block.data(), block.size()));
            spend(room, count);
            written += count;
            const auto lineEnd = std::string_view(block.data(), count).rfind('\n');
            const bool enough = cut && written >= std::ssize(block) && lineEnd != std::string_view::npos;
            out.write(block.data(), enough ? static_cast<std::int64_t>(lineEnd) + 1 : count);
            if (count == 0 || enough) {
                break;
            }
        }
        if (!out.flush()) {
            fail("there is no room in " + fs::temp_directory_path().string() + "; set TMPDIR to a larger disk");
        }
    }

    void spend(std::int64_t& room, std::int64_t bytes) const {
        if (bytes > room) {
            fail("it holds more than the limit of " + std::to_string(maxUnpackedBytes >> 30) + " GiB");
        }
        room -= bytes;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error("Cannot unpack " + m_file.string() + ": " + cause + ".");
    }

private:
    std::int64_t check(std::int64_t status) const {
        // A warning while reading data is a wrong checksum.
        if (status < 0) {
            const char* cause = archive_error_string(m_archive.get());
            fail("it is damaged, incomplete or encrypted (" + std::string(cause != nullptr ? cause : "unreadable") +
                 ")");
        }
        return status;
    }

    fs::path m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
};

/// Empty for what no reader wants: links, hidden files, other kinds of file, and names that lead out of the folder.
fs::path wantedName(archive_entry* entry) {
    const char* text = archive_entry_pathname(entry);
    const fs::path name = fs::path(text != nullptr ? text : "").lexically_normal().relative_path();
    const bool hidden = std::ranges::any_of(name, [](const fs::path& part) { return part.string().starts_with('.'); });
    return archive_entry_filetype(entry) == AE_IFREG && isTable(name) && !hidden ? name : fs::path();
}

void unpackZip(const fs::path& file, const fs::path& folder, Unpacked::Extent extent, std::int64_t& room,
               const Progress& progress) {
    Archive listing(file);
    std::set<fs::path> tops;
    std::size_t entries = 0;
    for (std::int64_t left = room; archive_entry* entry = listing.next();) {
        if (++entries > maxArchiveEntries) {
            listing.fail("it holds more than the limit of " + std::to_string(maxArchiveEntries) + " files");
        }
        if (const fs::path name = wantedName(entry); !name.empty()) {
            listing.spend(left, std::max<std::int64_t>(archive_entry_size(entry), 0));
            tops.insert(name.has_parent_path() ? *name.begin() : ".");
        }
    }
    // A folder around everything says nothing that the zip's own name does not.
    const fs::path wrapper = tops.size() == 1 ? *tops.begin() : ".";
    fs::create_directories(folder);
    for (Archive zip(file); archive_entry* entry = zip.next();) {
        if (const fs::path name = wantedName(entry); !name.empty()) {
            zip.write(folder / name.lexically_relative(wrapper), extent, room, progress);
        }
    }
}

} // namespace

Unpacked::Temporary::~Temporary() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

Unpacked::Unpacked(const fs::path& given, Extent extent, const Progress& progress) : m_given(given), m_path(given) {
    if (!fs::exists(given)) {
        throw Error(given.string() + " does not exist.");
    }
    const bool folder = fs::is_directory(given);
    // An archive that has already been unpacked beside itself is passed over.
    const auto packed = [folder](const fs::path& file) {
        return (isZip(file) || isGzip(file)) && !(folder && fs::exists(file.parent_path() / file.stem()));
    };
    const std::vector<fs::path> entries = folder ? entriesOf(given) : std::vector{given};
    if (std::ranges::none_of(entries, packed)) {
        return;
    }
    std::string pattern = fs::temp_directory_path() / "newsglass-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw Error("Cannot make a temporary folder like " + pattern + ": " + std::strerror(errno) + ".");
    }
    m_temporary.folder = pattern;
    const fs::path root = folder ? m_temporary.folder / plainName(given) : m_temporary.folder;
    fs::create_directories(root);
    m_path = folder ? root : root / (isZip(given) ? given.filename() : given.stem());

    std::int64_t room = maxUnpackedBytes;
    for (const fs::path& entry : entries) {
        if (!packed(entry)) {
            fs::create_symlink(fs::absolute(entry), root / entry.filename());
        } else if (isZip(entry)) {
            unpackZip(entry, root / entry.filename(), extent, room, progress);
        } else {
            Archive gzip(entry);
            gzip.next();
            gzip.write(root / entry.stem(), extent, room, progress);
        }
    }
}

std::string Unpacked::reworded(std::string text) const {
    std::string given = m_given;
    given.erase(given.find_last_not_of('/') + 1);
    const std::string& temporary = m_path.native();
    for (auto at = text.find(temporary); m_path != m_given && at != std::string::npos;
         at = text.find(temporary, at + given.size())) {
        text.replace(at, temporary.size(), given);
    }
    return text;
}

} // namespace newsglass
