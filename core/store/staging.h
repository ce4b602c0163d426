#pragma once

#include <filesystem>
#include <functional>

/// Writing a file whole or not at all.
namespace newsglass::store {

/// A hidden, private folder for what is being written. If the program is killed, the next one removes it.
class StagingFolder {
public:
    /// Makes the folder in `parent`, after clearing that of leftovers. Throws Unwritable.
    explicit StagingFolder(const std::filesystem::path& parent);
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;
    ~StagingFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Lets `clearLeftovers` find it from another folder too, if that can be written.
    void linkFrom(const std::filesystem::path& folder);

private:
    std::filesystem::path path_;
    std::filesystem::path link_;
    int lock_ = -1;
};

/// Removes the staging folders that killed programs left in `folder`, or linked from it.
void clearLeftovers(const std::filesystem::path& folder);

/// The file that `path` leads to through any symbolic links. It need not exist.
std::filesystem::path destinationOf(const std::filesystem::path& path);

/// Has `write` make a file under another name, which takes the place of `target`'s destination once it is on the disk.
/// It gets the group and mode of the file `like`, if there is one, and may always be written by its owner.
void writeWhole(const std::filesystem::path& target, const std::filesystem::path& like,
                const std::function<void(const std::filesystem::path& staged)>& write);

} // namespace newsglass::store
