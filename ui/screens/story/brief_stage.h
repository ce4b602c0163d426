#pragma once

#include "ui/screens/story/stage.h"
#include "ui/views/why/why_request.h"

namespace newsglass::ui {

/// The stage of a page for editors: an answer, a page of Overview, an audit or a text.
class BriefStage : public Stage {
public:
    BriefStage(const Bookmark& bookmark, OpenWorkspace& openWorkspace);

    bool isSettled() const override { return isRanked() && (brief_ || !failure_.isEmpty()); }
    QString failure() const override { return failure_; }
    Report::Page page() override;

private:
    /// Asks for the answer again if the case, its edits or the candidate have changed.
    void followCase();
    void make(Worker& worker, std::function<Brief(JobContext&)> work);
    void adopt(Brief brief);
    void fail(const QString& message);
    void put(QWidget* content);

    OpenWorkspace& openWorkspace_;
    std::optional<WhyRequest> asked_;
    std::optional<Brief> brief_;
    QString failure_;
    QWidget* content_ = nullptr;
};

} // namespace newsglass::ui
