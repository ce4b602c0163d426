#pragma once

#include "ui/screens/story/report.h"
#include "ui/state/bookmark.h"
#include "ui/state/train_queue.h"

namespace newsglass::ui {

class Stage;

/// The title on a story's cover: its session's name, unless that says nothing of its subject.
QString titleOfStory(const std::string& session, const DatasetSummary& dataset);
/// The date on a cover: "3 March 2026".
QString todayText();

struct ReportRequest {
    QString title; ///< Empty for a one-page report.
    std::vector<Bookmark> bookmarks;
    std::filesystem::path file;
    Format format = Format::Pdf; ///< Pdf, Html or Csv.
};

/// Draws each bookmark out of sight, with its models on the workers, and then writes the file. Deleting it stops that.
class ReportMaker : public QObject {
    Q_OBJECT
public:
    ReportMaker(OpenWorkspace& openWorkspace, TrainQueue& queue, ReportRequest request, QObject* parent = nullptr);
    ~ReportMaker() override;

    const ReportRequest& request() const { return request_; }

signals:
    void progressed(const QString& stage, double fraction);
    void finished();
    void failed(const QString& message);

private:
    void drawNext();
    void captureIfSettled();
    void addVerdict(const Run& run);
    void write();

    OpenWorkspace& openWorkspace_;
    TrainQueue& queue_;
    ReportRequest request_;
    Report report_;
    std::unique_ptr<Stage> stage_;
    QTimer watch_;
    bool wasSettled_ = false;
};

} // namespace newsglass::ui
