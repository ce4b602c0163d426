#include "datasets/files/bytes.h"

#include "datasets/error.h"

#include <algorithm>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace newsglass {

struct Bytes::Descriptor {
    int number;
    std::string name; ///< For messages.

    Descriptor(int opened, std::string described) : number(opened), name(std::move(described)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number); }
};

Bytes::Bytes(const std::filesystem::path& file) {
    std::error_code problem;
    m_size = std::filesystem::file_size(file, problem);
    if (problem) {
        throw Error("Cannot read " + file.string() + ": " + problem.message() + ".");
    }
    const int opened = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (opened < 0) {
        throw Error("Cannot open " + file.string() + "; check its permissions.");
    }
    m_file = std::make_shared<Descriptor>(opened, file);
}

std::size_t Bytes::read(std::size_t offset, std::span<char> target) const {
    const std::size_t wanted = offset < m_size ? std::min(target.size(), m_size - offset) : 0;
    for (std::size_t done = 0; done < wanted;) {
        const ssize_t count =
            pread(m_file->number, &target[done], wanted - done, static_cast<off_t>(m_start + offset + done));
        if (count <= 0) {
            const std::string cause = count == 0 ? "it became shorter meanwhile" : std::strerror(errno);
            throw Error("Cannot read " + m_file->name + ": " + cause + ".");
        }
        done += count;
    }
    return wanted;
}

void ScratchFile::append(std::string_view bytes) {
    std::error_code absent;
    const std::filesystem::path folder = std::filesystem::temp_directory_path(absent);
    if (absent) {
        throw Error("TMPDIR is not a folder. Set it to one for temporary files.");
    }
    const auto fail = [&](const char* action) {
        const std::string cause = std::strerror(errno);
        throw Error(std::string("Cannot ") + action + " a temporary file in " + folder.string() + ": " + cause +
                    ". Set TMPDIR to another folder.");
    };
    if (!m_all.m_file) {
        std::string name = folder / "newsglass-XXXXXX";
        const int made = mkostemp(name.data(), O_CLOEXEC);
        if (made < 0) {
            fail("make");
        }
        unlink(name.c_str());
        m_all.m_file = std::make_shared<Bytes::Descriptor>(made, "a temporary file");
    }
    while (!bytes.empty()) {
        const ssize_t count = write(m_all.m_file->number, bytes.data(), bytes.size());
        if (count < 0) {
            fail("write");
        }
        bytes.remove_prefix(count);
        m_all.m_size += count;
    }
}

Bytes ScratchFile::since(std::size_t offset) const {
    Bytes part = m_all;
    part.m_start = offset;
    part.m_size -= offset;
    return part;
}

} // namespace newsglass
