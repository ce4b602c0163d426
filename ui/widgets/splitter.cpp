#include "ui/widgets/splitter.h"

#include "viz/canvas/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace newsglass::ui {
namespace {

class Handle : public QSplitterHandle {
public:
    explicit Handle(QSplitter* splitter) : QSplitterHandle(splitter->orientation(), splitter) {
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(splitter->accessibleName());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto& theme = viz::theme();
        QPainter painter(this);
        if (orientation() == Qt::Horizontal) {
            painter.fillRect(contentsRect(), hasFocus() ? theme.ink : theme.cardBorder);
            return;
        }
        painter.fillRect(rect(), theme.card);
        painter.fillRect(0, height() / 2, width(), 1, theme.cardBorder);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hasFocus() ? theme.ink : theme.controlBorder);
        painter.drawRoundedRect(QRectF(width() / 2.0 - 12, height() / 2.0 - 1.5, 24, 3), 1.5, 1.5);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int position = orientation() == Qt::Horizontal ? x() : y();
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Up) {
            moveSplitter(position - 24);
        } else if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Down) {
            moveSplitter(position + 24);
        } else {
            QSplitterHandle::keyPressEvent(event);
        }
    }
};

} // namespace

Splitter::Splitter(Qt::Orientation orientation, const QString& name) : QSplitter(orientation) {
    setAccessibleName(name);
    setChildrenCollapsible(false);
    setHandleWidth(orientation == Qt::Horizontal ? 1 : 5);
}

QSplitterHandle* Splitter::createHandle() {
    return new Handle(this);
}

} // namespace newsglass::ui
