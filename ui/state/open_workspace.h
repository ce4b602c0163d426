#pragma once

#include "core/store/other_store.h"
#include "ui/jobs/saver.h"
#include "ui/state/session.h"
#include "viz/canvas/category_marks.h"

#include <QTimer>

#include <set>

namespace newsglass::ui {

struct NamedDevice {
    Device device;
    QString name;
};

std::shared_ptr<const viz::CategoryMarks> marksFor(const DatasetSummary& dataset);

/// An open workspace as the GUI thread sees it: plain copies of what it holds, kept up to date, and the workers that
/// do everything else. Nothing here touches the file or waits.
class OpenWorkspace : public QObject {
    Q_OBJECT
public:
    enum class IfAbsent { Fail, Create };

    /// Starts opening the file; `opened` or `failed` follows.
    OpenWorkspace(const std::filesystem::path& file, IfAbsent ifAbsent, std::optional<Device> device, QObject* parent);
    /// Stops all work, and waits for the workers.
    ~OpenWorkspace() override;

    const std::filesystem::path& file() const { return file_; }
    const std::optional<DatasetSummary>& dataset() const { return dataset_; }
    const std::shared_ptr<const viz::CategoryMarks>& marks() const { return marks_; }
    /// The runs, oldest first.
    const std::vector<Run>& runs() const { return runs_; }
    /// The runs, then the connected models, and then the baselines.
    const std::vector<Run>& recommenders() const { return recommenders_; }
    /// The keys of our models, trained or not, then the connected models' names, and then the baselines' keys.
    const std::vector<std::string>& models() const { return models_; }
    /// The connected model of this name, started or not; null if there is none.
    const Run* connectedModel(std::string_view name) const;
    /// Starts a connected model, which only the user may ask for. Either `runsChanged` or `failed` follows.
    void startModel(const Run& connected, QObject* owner, Failure failed);
    /// A model's active run; null unless it has a run with weights, is a baseline, or is connected and started.
    const Run* activeRun(std::string_view model) const;
    void setActiveRun(RunId run);
    /// The other system. Each run's agreement with it is measured in the background, once the run stops training.
    const std::optional<OtherSystem>& otherSystem() const { return other_; }
    /// The devices, with the one in use first. Empty until `devicesFound`.
    const std::vector<NamedDevice>& devices() const { return devices_; }

    /// The session as it was on opening, or as last saved.
    const std::optional<Session>& session() const { return session_; }
    void saveSession(const Session& session);
    /// The count of erasures on opening. A write of the user's text passes it on, and is refused if it has changed.
    std::optional<std::int64_t> erasures() const { return erasures_; }
    Saver& saver() { return saver_; }

    /// Looks for changes now rather than at the next poll.
    void refresh();
    /// Stops all work, and deletes this once the workers have ended.
    void closeLater();
    /// Whether no worker has a job.
    bool isIdle();

    /// The worker that runs models for what is on screen.
    Worker& interaction() { return interaction_; }
    /// The worker for explanations, which take seconds that a ranking must not wait for.
    Worker& explaining() { return explaining_; }
    /// The worker for audits and scans, which go over many impressions.
    Worker& auditing() { return auditing_; }
    Worker& training() { return training_; }
    /// The worker for short reads and writes, which must not wait for a model.
    Worker& records() { return records_; }
    /// The worker for imports and copies, which must not wait for an epoch.
    Worker& files() { return files_; }

signals:
    void opened();
    void failed(const QString& message);
    /// Emitted when a request made of the open workspace went wrong.
    void troubled(const QString& message);
    void datasetChanged();
    /// Emitted when a reader has been erased, by this window or another program. All that was read from the workspace
    /// must then be dropped, and its session is no longer saved.
    void readerErased();
    /// Emitted when the workspace's files were removed or replaced, and all that it held has been saved in `file`.
    /// Nothing can open its own file again until this is deleted.
    void rescued(const std::filesystem::path& file);
    void runsChanged();
    /// Emitted before `runsChanged` when a model has been connected or removed.
    void modelsChanged();
    /// Emitted when another system has been imported or removed.
    void otherSystemChanged();
    /// Emitted when a run's agreement with the other system changes.
    void agreementsChanged();
    void devicesFound();

private:
    struct Contents {
        std::int64_t version = 0;
        std::optional<DatasetSummary> dataset;
        std::vector<Run> recommenders;
        std::optional<OtherSystem> other;
        std::int64_t erasures = 0;
    };

    static Contents read(const Workspace& workspace);
    std::array<Worker*, 6> workers();
    void closeWorkers();
    void adopt(Contents contents);
    void poll();
    void checkFiles();
    void findDevices();
    void measureAgreements();

    std::filesystem::path file_;
    std::optional<DatasetSummary> dataset_;
    std::shared_ptr<const viz::CategoryMarks> marks_ = std::make_shared<viz::CategoryMarks>();
    std::vector<Run> runs_;
    std::vector<Run> recommenders_;
    std::vector<std::string> models_;
    std::set<std::string> started_; ///< The connections that were started when `runsChanged` was last emitted.
    std::optional<OtherSystem> other_;
    /// The runs being measured, with their best epochs. One that fails stays, and is not tried again.
    std::set<std::pair<RunId, int>> measuring_;
    std::vector<NamedDevice> devices_;
    std::optional<Session> session_;
    std::optional<std::int64_t> version_;
    std::optional<std::int64_t> erasures_;
    bool checkingFiles_ = false;
    QTimer poller_;
    Worker interaction_;
    Worker explaining_;
    Worker auditing_;
    Worker training_;
    Worker records_;
    Worker files_;
    Saver saver_{records_};
    int closingWorkers_ = 0;
};

} // namespace newsglass::ui
