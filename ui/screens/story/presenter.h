#pragma once

#include "ui/state/bookmark.h"
#include "ui/state/train_queue.h"

#include <QGraphicsView>

namespace newsglass::ui {

class Slide;

/// A story on the whole screen, a slide at a time. Each is laid out small and enlarged, so that its view's type is
/// large too. Training is paused until it is closed, which deletes it.
class Presenter : public QGraphicsView {
    Q_OBJECT
public:
    /// `bookmarks` start with the cover.
    Presenter(OpenWorkspace& openWorkspace, TrainQueue& queue, std::vector<Bookmark> bookmarks, QWidget* parent);
    ~Presenter() override;

    Slide& slide() const { return *slide_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Deletes the slide on show, if there is one.
    void removeSlide();
    void showSlide(int place);
    void step(int steps);
    void toggleLists();
    void fit();
    /// Whether a field, menu or dialog of the slide wants the keys.
    bool isTyping() const;

    OpenWorkspace& openWorkspace_;
    TrainQueue& queue_;
    std::vector<Bookmark> bookmarks_;
    int place_ = 0;
    bool lists_ = false;
    Slide* slide_ = nullptr;
};

} // namespace newsglass::ui
