#pragma once

#include "ui/screens/story/story.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace newsglass::ui {

/// Fields for a bookmark's title and note, which are saved as they are typed.
class CaptionEditor : public QWidget {
    Q_OBJECT
public:
    explicit CaptionEditor(Story& story);

    void edit(const Bookmark& bookmark);

private:
    store::BookmarkId id_ = 0;
    QLineEdit* title_;
    QPlainTextEdit* note_;
};

/// Says that a bookmark has been added, under `anchor`, and lets the user caption it there.
void offerCaption(QWidget& anchor, Story& story, const Bookmark& bookmark, std::function<void()> showStory);

} // namespace newsglass::ui
