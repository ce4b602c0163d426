#pragma once

#include "core/values/case.h"
#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"

namespace newsglass::ui {

/// A tick box for each category that the reader's generator knows, with the liking that it was given. Each is a spot.
class InterestTicks : public viz::Canvas {
    Q_OBJECT

public:
    struct Tile {
        std::string category;
        double liking = 0;
        bool ticked = false;
        viz::Mark mark;
    };

    explicit InterestTicks(QWidget* parent = nullptr);

    /// Sets the tiles. They keep the order of `marks`, so that none moves when another is ticked.
    void setCondition(const std::vector<Interest>& condition, const std::vector<Interest>& declared,
                      const viz::CategoryMarks& marks);
    const std::vector<Tile>& tiles() const { return tiles_; }

    QString describe(int spot) const override;
    std::vector<viz::Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    std::vector<Tile> tiles_;
};

} // namespace newsglass::ui
