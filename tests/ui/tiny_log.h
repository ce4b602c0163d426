#pragma once

#include "core/values/run.h"

#include "core/values/settings.h"

#include <QTemporaryDir>

#include <filesystem>

namespace newsglass::test {

/// Markup, a shortcut mark and a placeholder, all of which must show as they are.
inline const QString awkwardHeadline = "<b>R&D</b> at 100%1";

/// A temporary folder with a MIND log small enough to train on in a moment.
///
/// Its dev impression "1" is reader U1's, with six clicks and the candidates N1 (`awkwardHeadline`, clicked), N2, N3,
/// N4 and N5. Dev impression "2" is a newcomer's, and has a candidate N999 that no article defines.
class TinyLog {
public:
    TinyLog();

    std::filesystem::path folder() const { return path("mind"); }
    std::filesystem::path path(const QString& name) const { return root_.filePath(name).toStdString(); }
    /// A new workspace that holds the log, with each of `models` trained for one epoch.
    std::filesystem::path workspace(const QString& name, const std::vector<std::string>& models = {}) const;

private:
    QTemporaryDir root_;
};

/// Trains for one epoch through a connection of its own, as the command line does.
RunId trainOneEpoch(const std::filesystem::path& workspace, const std::string& model, std::uint64_t seed = 1,
                    std::vector<Override> overrides = {});

} // namespace newsglass::test
