#pragma once

#include "datasets/error.h"

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace newsglass::fuzz {

/// A fuzzer's input as several named texts. Each begins after a line "@@ NAME".
class Parts {
public:
    Parts(const std::uint8_t* data, std::size_t size) {
        constexpr std::string_view mark = "\n@@ ";
        const std::string input = '\n' + std::string(data, data + size);
        for (std::size_t at = input.find(mark); at != std::string::npos;) {
            const std::size_t begin = at + mark.size();
            at = input.find(mark, begin);
            const std::string part = input.substr(begin, at - begin);
            if (const std::size_t nameEnd = part.find('\n'); nameEnd != std::string::npos) {
                texts_[part.substr(0, nameEnd)] = part.substr(nameEnd + 1);
            }
        }
    }

    bool has(std::string_view name) const { return texts_.contains(name); }

    /// Empty for an absent one.
    std::string text(std::string_view name) const { return has(name) ? texts_.find(name)->second : ""; }

    std::vector<std::string> lines(std::string_view name) const {
        const std::string all = text(name);
        std::vector<std::string> lines;
        for (std::size_t begin = 0; begin < all.size(); begin += lines.back().size() + 1) {
            lines.push_back(all.substr(begin, all.find('\n', begin) - begin));
        }
        return lines;
    }

private:
    std::map<std::string, std::string, std::less<>> texts_;
};

/// A failure ends the run, as a crash does.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::cerr << "Broken promise: " << promise << '\n';
        std::abort();
    }
}

/// A temporary folder for the parsers that read files. An input gives their bytes, but never their names.
class Folder {
public:
    Folder() {
        std::string pattern = std::filesystem::temp_directory_path() / "newsglass-fuzz-XXXXXX";
        require(mkdtemp(pattern.data()) != nullptr, "a temporary folder can be made");
        path_ = pattern;
    }

    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::filesystem::path file = path_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

    /// Writes the parts that have one of these names, and says whether there were any.
    bool take(const Parts& parts, std::initializer_list<std::string_view> names) const {
        bool any = false;
        for (const std::string_view name : names) {
            if (parts.has(name)) {
                write(name, parts.text(name));
                any = true;
            }
        }
        return any;
    }

private:
    std::filesystem::path path_;
};

/// A parser may refuse its input with our own Error. Any other exception gets out, and ends the run.
void attempt(const auto& parse) {
    try {
        parse();
    } catch (const Error& refusal) {
        require(*refusal.what() != '\0', "a refusal gives its cause");
    }
}

} // namespace newsglass::fuzz
