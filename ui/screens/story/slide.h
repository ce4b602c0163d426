#pragma once

#include "ui/screens/story/stage.h"
#include "ui/state/bookmark.h"

#include <QWidget>

class QLabel;

namespace newsglass::ui {

/// One bookmark as it is presented: its caption in large type, beside its live view.
class Slide : public QWidget {
    Q_OBJECT
public:
    /// `number` counts from 1, and is 0 for the cover.
    Slide(OpenWorkspace& openWorkspace, TrainQueue& queue, const Bookmark& bookmark, int number, int count);

    /// The least room that it is laid out in.
    QSize leastSize() const;
    /// Shows the history and the ranking under the caption, so that edits can be made in front of the audience.
    void showLists(bool wanted);

signals:
    void stepWanted(int steps);
    void resetWanted();
    void listsWanted();
    void endWanted();

private:
    QWidget* makeFoot(int number, int count);
    void describe();

    QWidget* side_;
    QWidget* lists_;
    QLabel* facts_;
    Stage* stage_;
    bool hasFacts_;
};

} // namespace newsglass::ui
