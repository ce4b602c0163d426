#pragma once

#include "ui/screens/story/guided_story.h"
#include "ui/screens/story/report_maker.h"
#include "ui/screens/story/story.h"

namespace newsglass::ui {

/// The long work on a story, one piece at a time.
class StoryJobs : public QObject {
    Q_OBJECT
public:
    StoryJobs(Story& story, TrainQueue& queue, QObject* parent);

    void writeReport(ReportRequest request);
    /// Writes a workspace that holds only what the open session's story needs.
    void writeExcerpt(const std::filesystem::path& file);
    void openGuidedStory(Guided story);
    const std::optional<Activity>& activity() const { return activity_; }

signals:
    void changed();
    void failed(const QString& message);
    void reportWritten(const std::filesystem::path& file);
    void excerptWritten(const std::filesystem::path& file);
    void guidedStoryOpened();

private:
    /// Begins a piece of work. Returns false, having said why, while other work goes on.
    bool begin(const QString& title);
    void run(const QString& title, std::function<Delivery(JobContext&)> work);
    void end();

    Story& story_;
    TrainQueue& queue_;
    ReportMaker* maker_ = nullptr;
    std::optional<Activity> activity_;
};

} // namespace newsglass::ui
