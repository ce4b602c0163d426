#include "datasets/files/file_names.h"

#include "datasets/dataset.h"
#include "datasets/joined.h"
#include "datasets/plain_text.h"

#include <arrow/util/uri.h>

#include <algorithm>
#include <array>
#include <fnmatch.h>
#include <ranges>

namespace newsglass {

namespace fs = std::filesystem;

fs::path uncompressedName(const fs::path& name) {
    const bool compressed = isAmong(asciiLower(name.extension().string()), ".gz .gzip .bz2 .xz .zst .zstd .lz4");
    return compressed ? fs::path(name).replace_extension() : name;
}

std::string extensionOf(const fs::path& name) {
    return asciiLower(uncompressedName(name).extension().string());
}

bool isArchive(const fs::path& name) {
    return isAmong(extensionOf(name), ".zip .tar .tgz .tbz2 .txz .7z");
}

std::string plainName(const fs::path& path) {
    const auto whole = fs::absolute(path).lexically_normal();
    const auto name = (whole.has_filename() ? whole : whole.parent_path()).filename();
    return isArchive(name) ? uncompressedName(name).stem() : name;
}

std::optional<std::string> usualSplit(const std::string& name) {
    const std::string word = asciiLower(name.substr(name.find_last_of("_-. =") + 1));
    if (isAmong(word, "val valid validation")) {
        return std::string(devSplit);
    }
    return word == trainSplit || word == devSplit || word == testSplit ? std::optional(word) : std::nullopt;
}

std::optional<std::string> splitNamedIn(const fs::path& name) {
    auto split = usualSplit(uncompressedName(name).stem());
    for (fs::path folder = name.parent_path(); !split && folder.has_filename(); folder = folder.parent_path()) {
        // "group=test" is a value of some other column.
        if (folder.filename().string().find('=') == std::string::npos) {
            split = usualSplit(plainName(folder));
        }
    }
    return split;
}

int placeOfSplit(const std::string& name) {
    static constexpr std::array order{trainSplit, devSplit, testSplit};
    return static_cast<int>(std::ranges::find(order, name) - order.begin());
}

std::string tableNameOf(const fs::path& name) {
    std::vector<std::string> kept;
    for (const fs::path& part : name) {
        const std::string text = part.string().substr(0, part.string().find('.'));
        // Spark and its kin name a table's pieces "part-00000-" and a random id.
        if (text.find('=') != std::string::npos || text.starts_with("part-")) {
            continue;
        }
        const bool hasRandomId = text.size() >= 32;
        for (const auto piece : std::views::split(text, '-')) {
            const std::string_view letters(piece.begin(), piece.end());
            if (!hasRandomId || letters.find_first_not_of("0123456789abcdef_") != std::string_view::npos) {
                std::ranges::copy_if(wordsOfName(letters), std::back_inserter(kept), [](const std::string& word) {
                    return !isDigit(word[0]) && word != "part" && !usualSplit(word);
                });
            }
        }
    }
    keepDistinct(kept);
    // RecBole's files differ only in their endings.
    if (const std::string ending = extensionOf(name); isAmong(ending, ".inter .item .user .kg .link .net")) {
        kept.push_back(ending.substr(1));
    }
    return kept.empty() ? "log" : joined(kept, "_");
}

std::vector<Partition> partitionsOf(const fs::path& name) {
    std::vector<Partition> partitions;
    for (const fs::path& folder : name.parent_path()) {
        const std::string& text = folder.native();
        if (const std::size_t equals = text.find('='); equals != 0 && equals != std::string::npos) {
            Partition partition{text.substr(0, equals), arrow::util::UriUnescape(text.substr(equals + 1))};
            if (partition.value == "__HIVE_DEFAULT_PARTITION__") {
                partition.value.clear();
            }
            if (isUtf8(partition.column) && isUtf8(partition.value)) {
                partitions.push_back(std::move(partition));
            }
        }
    }
    return partitions;
}

bool matchesPattern(const fs::path& path, const std::string& pattern) {
    const std::string bare = pattern.substr(0, pattern.find_last_not_of('/') + 1);
    for (std::string_view rest = path.native();; rest.remove_prefix(rest.find('/') + 1)) {
        if (fnmatch(bare.c_str(), rest.data(), FNM_LEADING_DIR) == 0) { // NOLINT(*stringview-data-usage): its end
            return true;
        }
        if (rest.find('/') == std::string_view::npos) {
            return false;
        }
    }
}

} // namespace newsglass
