#pragma once

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace newsglass::viz {

class Canvas;
class Label;

/// A rounded panel with a title, a caption, legends or controls at the upper right, and content below.
/// Its texts are plain; an empty one takes no room.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, const QString& caption = {}, QWidget* parent = nullptr);

    QString title() const;
    QString caption() const;
    void setTitle(const QString& title);
    void setCaption(const QString& caption);
    /// Puts a legend or a small control beside the title, after any that are there.
    void addLegend(QWidget* legend);
    /// Puts a widget below the title and any earlier content.
    void addContent(QWidget* content, int stretch = 1);
    /// Adds a canvas, which reaches into the card's padding. From then on, add other widgets with `addRow`.
    void addCanvas(Canvas* canvas, int stretch = 1);
    /// Adds canvases side by side, as `addCanvas` adds one.
    void addCanvases(QLayout* canvases, int stretch = 1);
    /// Adds a new row below the canvases, in line with the title.
    QHBoxLayout* addRow();
    /// Puts the legends below the title, and lets the texts wrap, as a narrow figure needs.
    void setNarrow(bool narrow);
    /// The column that holds the content, for adding layouts and spacing.
    QVBoxLayout* body() const { return body_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void narrowPadding();

    Label* title_;
    Label* caption_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
};

/// Paints a card's fill and outline.
void paintCard(QPainter& painter, const QRectF& box);

} // namespace newsglass::viz
