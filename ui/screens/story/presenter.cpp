#include "ui/screens/story/presenter.h"

#include "ui/screens/story/slide.h"
#include "viz/canvas/theme.h"

#include <QGraphicsProxyWidget>
#include <QKeyEvent>
#include <QScreen>

namespace newsglass::ui {

Presenter::Presenter(OpenWorkspace& openWorkspace, TrainQueue& queue, std::vector<Bookmark> bookmarks, QWidget* parent)
    : QGraphicsView(parent), openWorkspace_(openWorkspace), queue_(queue), bookmarks_(std::move(bookmarks)) {
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Presenting – Newsglass"));
    setAccessibleName(tr("Presentation"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::SmoothPixmapTransform);
    setBackgroundBrush(viz::theme().canvas);
    setScene(new QGraphicsScene(this));
    setGeometry(parent->screen()->geometry());
    queue_.setPaused(true);
    showSlide(0);
}

Presenter::~Presenter() {
    removeSlide();
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    const bool plain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    switch (plain && !isTyping() ? event->key() : 0) {
    case Qt::Key_Right:
    case Qt::Key_PageDown:
        return step(1);
    case Qt::Key_Left:
    case Qt::Key_PageUp:
        return step(-1);
    case Qt::Key_Home:
        return step(-place_);
    case Qt::Key_End:
        return step(static_cast<int>(bookmarks_.size()));
    case Qt::Key_R:
        return showSlide(place_);
    case Qt::Key_L:
        return toggleLists();
    case Qt::Key_Escape:
        close();
        return;
    default:
        QGraphicsView::keyPressEvent(event);
    }
}

void Presenter::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void Presenter::closeEvent(QCloseEvent* event) {
    queue_.setPaused(false);
    QGraphicsView::closeEvent(event);
}

void Presenter::removeSlide() {
    // Deleting the slide itself would have its proxy look among the dying widgets for the next one to focus.
    if (slide_) {
        scene()->setFocusItem(nullptr);
        delete slide_->graphicsProxyWidget();
    }
}

void Presenter::showSlide(int place) {
    place_ = place;
    removeSlide();
    slide_ = new Slide(openWorkspace_, queue_, bookmarks_.at(place), place, static_cast<int>(bookmarks_.size()) - 1);
    slide_->showLists(lists_);
    scene()->addWidget(slide_);
    fit();
    // Queued, as these delete the button that was pressed.
    connect(slide_, &Slide::stepWanted, this, &Presenter::step, Qt::QueuedConnection);
    connect(slide_, &Slide::resetWanted, this, [this] { showSlide(place_); }, Qt::QueuedConnection);
    connect(slide_, &Slide::listsWanted, this, &Presenter::toggleLists);
    connect(slide_, &Slide::endWanted, this, &QWidget::close, Qt::QueuedConnection);
}

void Presenter::step(int steps) {
    if (const int place = std::clamp(place_ + steps, 0, static_cast<int>(bookmarks_.size()) - 1); place != place_) {
        showSlide(place);
    }
}

void Presenter::toggleLists() {
    lists_ = !lists_;
    slide_->showLists(lists_);
    fit();
}

void Presenter::fit() {
    const QSizeF least = slide_->leastSize();
    const double scale = std::min(width() / least.width(), height() / least.height());
    slide_->setFixedSize(qFloor(width() / scale), qFloor(height() / scale));
    setSceneRect(slide_->rect());
    setTransform(QTransform::fromScale(scale, scale));
}

bool Presenter::isTyping() const {
    const QList<QGraphicsItem*> parts = slide_->graphicsProxyWidget()->childItems();
    const QWidget* focused = slide_->focusWidget();
    return std::ranges::any_of(parts, &QGraphicsItem::isVisible) || qobject_cast<const QLineEdit*>(focused);
}

} // namespace newsglass::ui
