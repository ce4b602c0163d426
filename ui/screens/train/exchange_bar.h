#pragma once

#include "ui/state/open_workspace.h"

#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace newsglass::ui {

/// The bar under the runs, which exports and imports weights, imports another system's ranking, and connects models.
class ExchangeBar : public QWidget {
    Q_OBJECT
public:
    /// `formRequest` says what a file of nothing but tensors is; it gives nothing unless the form names one model.
    ExchangeBar(OpenWorkspace& openWorkspace, std::function<std::optional<TrainRequest>()> formRequest);

    /// Sets the run that would be exported.
    void setRun(std::optional<Run> run);

signals:
    /// Emitted with a job's failure, and with an empty message when a job starts.
    void troubled(const QString& message);
    void imported(const Run& run);
    void exploreWanted(const std::string& model);

private:
    void takeWeights(const std::filesystem::path& path);
    void giveWeights(const Run& run, const std::filesystem::path& path);
    void offerSystems(QMenu& menu);
    void offerModels(QMenu& menu);
    /// Starts a job. What `work` returns is called when it has succeeded, if it is not empty.
    void start(const QString& title, std::function<Delivery(JobContext&)> work);
    void end();
    void refresh();

    OpenWorkspace& openWorkspace_;
    std::function<std::optional<TrainRequest>()> formRequest_;
    std::optional<Run> run_;
    std::optional<int> job_;
    QString news_; ///< What the latest job does or did, where that does not show by itself.
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* import_;
    QPushButton* export_;
    QPushButton* other_;
};

} // namespace newsglass::ui
