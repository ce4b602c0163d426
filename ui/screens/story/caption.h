#pragma once

#include "ui/state/bookmark.h"

#include <QLabel>

namespace newsglass::ui {

/// A bookmark's title and note, as large as their room lets them be.
class Caption : public QLabel {
public:
    /// `largest` is the note's greatest size in pixels.
    Caption(const Bookmark& bookmark, int largest);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString title_;
    QString note_;
    int largest_;
};

} // namespace newsglass::ui
