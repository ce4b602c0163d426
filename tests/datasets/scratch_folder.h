#pragma once

#include "datasets/error.h"

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <string_view>

namespace newsglass::test {

/// A temporary folder for the files that a reader is given.
class ScratchFolder {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        auto file = path() / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

private:
    QTemporaryDir m_folder;
};

/// The message of the Error that `work` throws.
template <typename Work>
QString errorOf(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return QStringLiteral("(no error)");
}

} // namespace newsglass::test
