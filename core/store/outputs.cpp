#include "core/store/outputs.h"

#include "core/store/sql.h"
#include "core/store/staging.h"
#include "core/values/checksum.h"
#include "datasets/parquet_writer.h"
#include "datasets/plain_text.h"

#include <cstring>
#include <fstream>
#include <set>

namespace newsglass::store {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::int64_t sampleBytes = 1 << 16;

std::string bytesAt(const fs::path& file, std::int64_t offset) {
    std::string bytes(sampleBytes, '\0');
    std::ifstream stream(file, std::ios::binary);
    bytes.resize(stream.seekg(offset).read(bytes.data(), sampleBytes).gcount());
    return bytes;
}

std::string endOf(const fs::path& file) {
    return bytesAt(file, std::max<std::int64_t>(static_cast<std::int64_t>(fs::file_size(file)) - sampleBytes, 0));
}

/// A file's size, and a checksum of its two ends.
std::pair<std::int64_t, std::uint64_t> fingerprintOf(const fs::path& file) {
    const auto size = static_cast<std::int64_t>(fs::file_size(file));
    return {size, checksum(endOf(file), checksum(bytesAt(file, 0)))};
}

bool isWorkspace(const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) &&
           (file.extension() == ".newsglass" || bytesAt(file, 0).starts_with("SQLite format 3\0"sv));
}

bool isBesideWorkspace(const std::string& name) {
    return std::ranges::any_of(std::array{"-wal"sv, "-shm"sv, "-journal"sv}, [&](std::string_view suffix) {
        return name.ends_with(suffix) && isWorkspace(name.substr(0, name.size() - suffix.size()));
    });
}

bool wasImported(const Workspace& workspace, const fs::path& file) {
    const auto [size, sum] = fingerprintOf(file);
    // Formats 1 and 2 kept only these two names.
    return sql::row(workspace.database(),
                    "SELECT EXISTS (SELECT * FROM imported_files WHERE size = ?1 AND checksum = ?2 OR name = ?3)", size,
                    sum, file.filename().string())
        .flag(0);
}

enum class Contents { Scrap, Png, Pdf, Svg, Html, Numbers, Predictions, Tensors, Parquet, Foreign };

/// Which of our outputs the file is, if any. A scrap is empty or holds plain words, and so cannot be anyone's data.
Contents contentsOf(const fs::path& file) {
    const std::string start = bytesAt(file, 0);
    const std::string_view head = std::string_view(start).substr(0, 200);
    const std::size_t afterId = head.find_first_of(" \t\n");
    const std::array<std::pair<bool, Contents>, 11> signs{
        {{head.starts_with("\x89PNG"), Contents::Png},
         {head.starts_with("%PDF"), Contents::Pdf},
         {asciiLower(head).starts_with("<!doctype html"), Contents::Html},
         {head.starts_with('<') && head.find("<svg") != std::string_view::npos, Contents::Svg},
         {head.starts_with("\xEF\xBB\xBFpart,row,column,value"), Contents::Numbers},
         {head.starts_with("\xEF\xBB\xBFtable,subject,"), Contents::Numbers},
         {head.starts_with("\xEF\xBB\xBFmodel,run,split,impression,"), Contents::Numbers},
         {head.starts_with("PAR1") && endOf(file).find(parquetMaker) != std::string::npos, Contents::Parquet},
         {head.size() > 8 && head.substr(4, 5) == "\0\0\0\0{"sv, Contents::Tensors},
         {afterId != std::string_view::npos && head.substr(afterId, 2) == " [", Contents::Predictions},
         {isAscii(start) && start.find_first_of("\0\t,;|{0123456789"sv) == std::string::npos, Contents::Scrap}}};
    const auto found = std::ranges::find(signs, true, &std::pair<bool, Contents>::first);
    return found == signs.end() ? Contents::Foreign : found->second;
}

[[noreturn]] void refuse(const fs::path& target, const std::string& what) {
    throw Error(target.string() + " is " + what + "; write to another file.");
}

/// Whether it is a pipe or a device, or one of this process's open files, which must not be renamed away.
bool isStream(const fs::path& target) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target, ignored);
    const std::string name = fs::absolute(target).lexically_normal();
    return fs::is_other(status) || name == "/dev/stdout" || name == "/dev/stderr" || name.starts_with("/dev/fd/") ||
           name.starts_with("/proc/self/fd/");
}

void stream(const fs::path& file, std::ios::openmode mode, const std::function<void(std::ostream&)>& write) {
    std::ofstream out(file, std::ios::binary | mode);
    if (out) {
        write(out);
        out.close();
    }
    if (!out) {
        cannotWrite(file, std::strerror(errno));
    }
}

} // namespace

void noteImported(Workspace& workspace, const fs::path& file) {
    if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
        const auto [size, sum] = fingerprintOf(file);
        sql::query(workspace.database(), "INSERT OR IGNORE INTO imported_files VALUES (?, ?, NULL)", size, sum).exec();
    }
}

void noteImported(Workspace& workspace, const fs::path& path, const LogOptions& options, const Ledger& ledger) {
    std::set<fs::path> files{path, options.articles.value_or(path), options.bodies.value_or(path)};
    for (const Ledger::File& entry : ledger.files) {
        fs::path file = (fs::is_directory(path) ? path : path.parent_path()) / entry.path;
        for (std::error_code inArchive; file.has_relative_path() && !fs::exists(file, inArchive);) {
            file = file.parent_path();
        }
        if (entry.isUsed()) {
            files.insert(file);
        }
    }
    for (const fs::path& file : files) {
        noteImported(workspace, file);
    }
}

void requireReplaceable(const Workspace& workspace, const fs::path& target) {
    std::error_code ignored;
    if (fs::is_other(target, ignored)) {
        return;
    }
    const fs::path file = destinationOf(target);
    if (fs::equivalent(file, workspace.file(), ignored)) {
        refuse(target, "the workspace itself");
    }
    if (isWorkspace(file) || isBesideWorkspace(file)) {
        refuse(target, isWorkspace(file) ? "a workspace or another database" : "a part of a workspace");
    }
    if (fs::is_directory(file, ignored)) {
        refuse(target, "a folder");
    }
    if (isStream(target)) {
        return;
    }
    requireWritePermission(target);
    if (fs::exists(file, ignored) && !fs::is_empty(file, ignored)) {
        if (wasImported(workspace, file)) {
            refuse(target, "a file that was imported");
        }
        if (contentsOf(file) == Contents::Foreign) {
            refuse(target, "not one of Newsglass's outputs, and may be someone's data");
        }
    }
}

void writeOutput(const Workspace& workspace, const fs::path& target, const std::function<void(std::ostream&)>& write) {
    requireReplaceable(workspace, target);
    if (isStream(target)) {
        stream(target, std::ios::app, write);
    } else {
        writeWhole(target, target, [&](const fs::path& staged) {
            stream(staged, std::ios::trunc, write);
            if (const Contents former = contentsOf(target); former != Contents::Scrap && former != contentsOf(staged)) {
                refuse(target, "another kind of file than this output");
            }
        });
    }
}

void writeOutput(const Workspace& workspace, const fs::path& target, std::string_view bytes) {
    writeOutput(workspace, target, [&](std::ostream& out) { out << bytes; });
}

} // namespace newsglass::store
