#pragma once

#include "ui/screens/explore/exploration.h"
#include "ui/screens/story/report.h"
#include "ui/state/bookmark.h"
#include "ui/state/train_queue.h"

namespace newsglass::ui {

/// What a bookmark shows, live. What is done here changes neither Explore nor the bookmark.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Makes the stage that suits the bookmark's kind.
    static Stage* of(const Bookmark& bookmark, OpenWorkspace& openWorkspace, TrainQueue& queue);

    ~Stage() override;

    /// Its own Exploration; null unless the bookmark is about an impression.
    Exploration* exploration() const { return exploration_; }
    /// The candidate's rank in words: "CAST ranks it 4th of 16; without the edits, 1st." The edits follow, and a
    /// warning if the bookmark's run has been deleted. Empty without a candidate.
    QString standing() const;

    /// Whether nothing more will be drawn unless someone does something.
    virtual bool isSettled() const = 0;
    /// Why there is nothing to show, once it has settled; else empty.
    virtual QString failure() const = 0;
    /// The titles of the panels that could be shown alone, once it has settled.
    const QStringList& panels() const { return panels_; }
    /// What is on show as a page of a report. Call it only once it has settled without a failure.
    virtual Report::Page page() = 0;

signals:
    void panelsFound();
    void trainScreenWanted();

protected:
    Stage(const Bookmark& bookmark, OpenWorkspace& openWorkspace);

    const Bookmark& bookmark() const { return bookmark_; }
    void setPanels(QStringList titles);
    /// Whether the exploration, if there is one, has loaded and ranked its case.
    bool isRanked() const;
    /// A page with the bookmark's own words.
    Report::Page blankPage() const;

private:
    Bookmark bookmark_;
    Exploration* exploration_ = nullptr;
    QStringList panels_;
};

} // namespace newsglass::ui
