#include "datasets/files/source_tree.h"

#include "datasets/files/file_names.h"
#include "datasets/files/unpacker.h"
#include "datasets/plain_text.h"

#include <algorithm>
#include <set>

namespace newsglass {
namespace {

namespace fs = std::filesystem;

constexpr int deepestArchive = 3;

/// Whether a name is housekeeping, such as .git, _SUCCESS, _delta_log, __MACOSX, or an open spreadsheet's lock.
bool isHousekeeping(const std::string& part) {
    return part.starts_with('.') || part.starts_with("~$") || part == "lost+found" ||
           (part.starts_with('_') && part.find_first_of(".=") == std::string::npos);
}

/// Why a file need not be opened, if it need not.
std::string_view reasonToPassOver(const fs::path& name) {
    const std::string ending = extensionOf(name);
    if (std::ranges::any_of(name, [](const fs::path& part) { return isHousekeeping(part); })) {
        return "hidden";
    }
    if (ending.starts_with(".newsglass")) {
        return "a workspace";
    }
    const bool other =
        isAmong(asciiLower(name.stem().string()), "readme license licence") ||
        isAmong(ending, ".md .rst .html .htm .pdf .doc .docx .png .jpg .jpeg .gif .svg .webp .py .ipynb .sh .r .yaml "
                        ".yml .toml .ini .crc .vec .npy .npz .pt .safetensors");
    return other ? "not a table" : "";
}

class Finder {
public:
    Finder(std::span<const std::string> skip, Ledger& ledger, const Progress& progress)
        : m_skip(skip), m_ledger(ledger), m_progress(progress) {}

    std::vector<SourceFile> find(const fs::path& root) && {
        m_root = root;
        if (fs::is_directory(root)) {
            walk(root, {});
        } else if (isArchive(root)) {
            unpack(root, {}, 1);
        } else {
            m_files.emplace_back(root);
        }
        for (const SourceFile& archive : m_archives) {
            unpack(archive, archive.name, 1);
        }
        std::ranges::sort(m_files, {}, &SourceFile::name);
        for (const SourceFile& file : m_files) {
            m_ledger.enter(file.name, FileUse::Unused);
        }
        return std::move(m_files);
    }

private:
    /// Whether a file is to be read. One that is not goes into the ledger.
    bool isWanted(const SourceFile& file, std::string_view reason) {
        m_progress.check();
        if (++m_seen > maxFiles) {
            throw Error(m_root.string() + " holds more than the limit of " + std::to_string(maxFiles) + " files.");
        }
        const bool skipped = std::ranges::any_of(m_skip, [&](const std::string& pattern) {
            return matchesPattern(file.name, pattern) || fs::path(pattern) == file.path;
        });
        if (skipped || !reason.empty()) {
            m_ledger.enter(file.name, skipped ? FileUse::Skipped : FileUse::Unused).reason = reason;
        }
        return !skipped && reason.empty();
    }

    static bool liesUnpackedBeside(const fs::path& file) {
        if (isArchive(file)) {
            return fs::exists(file.parent_path() / plainName(file));
        }
        // Rotated logs have such names too, but differ.
        constexpr std::size_t compared = 1 << 16;
        const fs::path plain = uncompressedName(file);
        return plain != file && fs::is_regular_file(plain) && startOf(plain, compared) == startOf(file, compared);
    }

    void walk(const fs::path& folder, const fs::path& name) {
        m_walked.insert(fs::canonical(folder));
        const std::set<fs::path> entries(fs::directory_iterator(folder), fs::directory_iterator{});
        for (const fs::path& entry : entries) {
            SourceFile file(entry);
            file.name = name / entry.filename();
            if (fs::is_directory(entry)) {
                const bool hidden = isHousekeeping(entry.filename());
                if (isWanted(file, hidden                                    ? "hidden"
                                   : m_walked.contains(fs::canonical(entry)) ? "a second link to a folder"
                                                                             : "")) {
                    walk(entry, file.name);
                }
            } else if (isWanted(file, fs::is_other(entry) ? "not a file" : reasonToPassOver(file.name))) {
                if (liesUnpackedBeside(entry)) {
                    m_ledger.enter(file.name, FileUse::Unused).reason = "it lies unpacked beside itself";
                } else {
                    (isArchive(entry) ? m_archives : m_files).push_back(std::move(file));
                }
            }
        }
    }

    void unpack(const SourceFile& archive, const fs::path& name, int depth) {
        if (depth > deepestArchive) {
            throw Error("Cannot unpack " + archive.path.string() + ": it lies in too many other archives.");
        }
        Unpacker members(archive, Unpacker::Kind::Archive);
        while (const auto member = members.nextMember()) {
            SourceFile file(archive.path / *member);
            file.name = name / *member;
            if (isWanted(file, reasonToPassOver(*member))) {
                file.unpacked = members.copyTo(m_scratch, m_progress);
                if (isArchive(*member)) {
                    unpack(file, file.name, depth + 1);
                } else {
                    m_files.push_back(std::move(file));
                }
            }
        }
    }

    std::span<const std::string> m_skip;
    Ledger& m_ledger;
    const Progress& m_progress;
    fs::path m_root;
    std::size_t m_seen = 0;
    std::set<fs::path> m_walked;
    std::vector<SourceFile> m_archives;
    std::vector<SourceFile> m_files;
    ScratchFile m_scratch;
};

} // namespace

std::vector<SourceFile> findFiles(const fs::path& root, std::span<const std::string> skip, Ledger& ledger,
                                  const Progress& progress) {
    if (!fs::exists(root)) {
        throw Error(root.string() + " does not exist.");
    }
    return Finder(skip, ledger, progress).find(root);
}

} // namespace newsglass
