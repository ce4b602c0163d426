#pragma once

#include "viz/canvas/datum.h"
#include "viz/canvas/theme.h"

#include <QPixmap>
#include <QWidget>

#include <map>
#include <vector>

class QScrollBar;

namespace newsglass::viz {

/// The base of every picture. A subclass arranges numbered *spots* and draws them; this class gives each spot a
/// tooltip, lets the pointer and the keyboard reach it, and scrolls what is too tall.
class Canvas : public QWidget, public Numbered {
    Q_OBJECT

public:
    /// The margin at either side, into which rings, row highlights and the scroll bar reach.
    static constexpr int inset = 8;

    int spotCount();
    /// A spot's box in the widget's coordinates; empty for a spot that is not drawn.
    QRectF spotBox(int spot);
    /// A spot's whole text and number, as plain text.
    virtual QString describe(int spot) const = 0;
    std::vector<Datum> numbers() const override { return {}; }
    /// What a spot stands for in other pictures too, such as an article's id; empty if nothing.
    virtual QString keyOf(int /*spot*/) const { return {}; }
    /// The word that a spot shows; empty if none.
    virtual QString wordOf(int /*spot*/) const { return {}; }

    /// Lights the spots with this key, as the pointer is on the same thing in another picture.
    void setLit(const QString& key);
    /// Outlines the spots that show this word, in whatever case.
    void setLitWord(const QString& word);
    /// The spots that `setLitWord` outlines.
    const std::vector<int>& litWords() const { return litWords_; }

    /// Scrolls a spot into view, and keeps it there through resizes until the user scrolls. With -1, goes to the top.
    void reveal(int spot);
    /// The least height at which a canvas of this width need not scroll.
    int neededHeight(int width);
    /// The canvas's height with all that is scrolled out of sight.
    int wholeHeight();
    /// Draws the canvas from the top down to `height`, without scrolling, hover or the keyboard's ring.
    void drawWhole(QPainter& painter, int height);
    /// Sets what to say in place of a picture without spots.
    void setEmptyText(const QString& text);
    const QString& emptyText() const { return emptyText_; }

    QSize sizeHint() const override { return {80, 40}; }

signals:
    /// Emitted when a spot is picked by a click, Enter or Space.
    void picked(int spot);
    /// Emitted with the spot under the pointer, or -1 when it has left all spots.
    void hovered(int spot);

protected:
    struct Arrangement {
        std::vector<QRectF> spots;
        double height = 0; ///< The whole height; more than the room's makes the canvas scroll.
    };

    /// How a spot shows that the pointer is on it.
    enum class Hover { Outline, Wash, Ring };

    /// `name` is for screen readers.
    Canvas(const QString& name, QWidget* parent, Hover hover = Hover::Outline);

    /// Lays out the spots. Coordinates here and in `draw` start at the inset and ignore scrolling.
    virtual Arrangement arrange(QSizeF room) = 0;
    /// Draws with shapes and text only, so that any paint device will do. What is outside `exposed` may be skipped.
    /// By default it shows what `drawStill` draws, from kept pixels where the device takes pixels.
    virtual void draw(QPainter& painter, const QRectF& exposed) const;
    /// Draws a part that is slow and stays the same until the next arrangement, so that hovering and scrolling skip it.
    virtual void drawStill(QPainter& /*painter*/, const QRectF& /*exposed*/) const {}
    virtual void drawHover(QPainter& painter, int spot) const;

    /// Arranges the spots again. Call it when anything that `arrange` reads has changed.
    void rearrange();
    /// Repaints one spot. Call it in place of `update` when only that spot's look has changed.
    virtual void repaintSpot(int spot);
    bool isLit(int spot) const { return !lit_.isEmpty() && keyOf(spot) == lit_; }
    const std::vector<QRectF>& spots() const { return arrangement_.spots; }
    QSizeF room() const { return {std::max(width() - 2.0 * inset, 1.0), static_cast<double>(height())}; }
    /// The spot at a position in the widget, or -1.
    int spotAt(QPointF position);
    /// The spot under the pointer or the keyboard's ring, or -1.
    int hoveredSpot() const { return exists(hovered_) ? hovered_ : -1; }
    QPointF toContent(QPointF position) const;
    /// A unit step for an arrow key, else null.
    static QPointF directionOf(int key);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void settle();
    void findLitWords();
    void scrollTo(int spot);
    bool exists(int spot) const;
    int spotTowards(QPointF direction) const;
    void setHovered(int spot);
    void moveCursor(int spot);
    void hideCursor();
    // canvas_paint.cpp
    void drawEmptyText(QPainter& painter) const;
    void fadeCutEdges(QPainter& painter) const;

    QScrollBar* scroll_;
    Hover hover_;
    Arrangement arrangement_;
    bool stale_ = true;
    ThemeMode arrangedFor_ = ThemeMode::Light;
    QString emptyText_;
    QPointF pressedAt_;
    int hovered_ = -1;
    int cursor_ = -1; ///< The keyboard's spot.
    bool cursorShown_ = false;
    int revealed_ = -1;
    QString lit_;
    QString litWord_;
    std::vector<int> litWords_;
    mutable std::map<int, QPixmap> bands_; ///< The pixels of `drawStill`, in strips from the top.
};

} // namespace newsglass::viz
