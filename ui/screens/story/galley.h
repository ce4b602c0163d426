#pragma once

#include "ui/export/csv_writer.h"
#include "ui/export/figure.h"
#include "viz/canvas/theme.h"

namespace newsglass::ui {

/// Text and figures, set from the top down on as many A4 pages as they take.
class Galley {
public:
    static constexpr QSize a4{794, 1123};
    static constexpr int margin = 44;
    static constexpr int width = a4.width() - 2 * margin;
    static constexpr int height = a4.height() - margin - 52; ///< A page's room, above its footer.

    explicit Galley(const viz::Theme& theme) : theme_(theme) {}

    /// The room that has been used, over all pages.
    double used() const { return page_ * height + bottom_; }
    /// The room that is left on this page.
    double left() const { return height - bottom_; }
    void skip(double gap) { bottom_ += gap; }
    void add(const QString& text, int pixels, const QColor& colour, QFont::Weight weight = QFont::Normal,
             int indent = 0);
    /// Adds facts, each name with its text beside it.
    void add(const std::vector<Remark>& facts, int pixels, int indent);
    /// Adds a figure at this scale, or smaller if a page could not hold it.
    void add(const Figure& figure, double scale);

    std::vector<Figure> pages(const QString& footer) const;

private:
    struct Line {
        int page = 0;
        QString text;
        QFont font;
        QColor colour;
        QPointF start;
    };
    struct Placed {
        int page = 0;
        Figure figure;
        QPointF corner;
        double scale = 1;
    };

    /// Starts a new page unless this one has the room.
    void reserve(double room);

    const viz::Theme& theme_;
    std::vector<Line> lines_;
    std::vector<Placed> figures_;
    int page_ = 0;
    double bottom_ = 0;
};

} // namespace newsglass::ui
