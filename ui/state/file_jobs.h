#pragma once

#include "core/data/import.h"
#include "ui/jobs/activity.h"
#include "ui/state/open_workspace.h"

namespace newsglass::ui {

/// The long work that fills or changes a workspace file, the open one or a new one. One job runs at a time.
class FileJobs : public QObject {
    Q_OBJECT
public:
    enum class Kind { Import, Add, Erase, Demo, Copy };

    /// The open workspace owns it.
    explicit FileJobs(OpenWorkspace& openWorkspace) : QObject(&openWorkspace), openWorkspace_(openWorkspace) {}

    void importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                   const std::optional<std::filesystem::path>& vectors, const std::optional<LanguageChoice>& language);
    // The next three change the open workspace.
    void addLog(const std::filesystem::path& log, const LogOptions& options);
    void eraseReader(const std::string& reader);
    void buildDemo();
    /// Saves a copy of the workspace, which opens at `session`.
    void saveCopy(const std::filesystem::path& file, const Session& session);

    /// Asks what erasing the reader would remove. A fault is reported as one of erasing.
    void planErasure(const std::string& reader, std::function<void(const QString& losses)> planned);

    const std::optional<Activity>& activity() const { return activity_; }
    bool isErasing() const { return activity_ && kind_ == Kind::Erase; }
    /// The receipt of the latest erasure.
    const QString& receipt() const { return receipt_; }

signals:
    void changed();
    void finished(FileJobs::Kind kind, const std::filesystem::path& file);
    /// Emitted with what `addLog` came to, in sentences.
    void added(const QString& outcome);
    void failed(FileJobs::Kind kind, const QString& message);

private:
    void run(Kind kind, const QString& title, const std::filesystem::path& file, std::function<void(JobContext&)> fill);
    void end();

    OpenWorkspace& openWorkspace_;
    std::optional<Activity> activity_;
    Kind kind_ = Kind::Import;
    QString receipt_;
};

} // namespace newsglass::ui
