#pragma once

#include <QProcess>
#include <QTimer>

#include <filesystem>

namespace newsglass::bench {

/// Starts one process after another, each of which opens the window's workspace, commits a row and closes it.
class Neighbour {
public:
    /// With this and a workspace as its arguments, the program is such a process.
    static constexpr std::string_view commitFlag = "--commit-once";
    static int commitOnce(const std::filesystem::path& file);

    explicit Neighbour(std::filesystem::path file);

    /// Throws Error unless the file is sound and holds every commit. The window must have closed it.
    void finishAndVerify();

private:
    std::filesystem::path file_;
    int commits_ = 0;
    int failures_ = 0;
    QProcess process_;
    QTimer beat_;
};

} // namespace newsglass::bench
