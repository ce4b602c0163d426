#pragma once

#include "viz/canvas/canvas.h"
#include "viz/charts/labelled_matrix.h"

namespace newsglass::viz {

/// Small pictures of planes on one scale, as large as the room allows. Each is a spot, band by band.
class Multiples : public Canvas {
    Q_OBJECT

public:
    struct Tile {
        Plane plane;
        QString name;      ///< The full name: "Head 12".
        QString shortName; ///< The name on a small tile: "12".
        std::optional<double> figure;
        QString badge; ///< A flag, of which a small tile bears only the first letter.
        bool quietBadge = false;
        QString tooltip;
    };

    struct Band {
        QString label; ///< May be empty.
        std::vector<Tile> tiles;
    };

    explicit Multiples(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    /// Sets the tiles. `figureName` says what the number under each is.
    void setBands(std::vector<Band> bands, const Scale& scale, const QString& figureName);
    void setPicked(std::vector<int> spots);

    QString describe(int spot) const override { return tiles_.at(spot)->tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    struct Grid {
        int across = 1;
        QSizeF picture;
    };

    Grid bestGrid(QSizeF room) const;
    void drawTile(QPainter& painter, const Tile& tile, const QRectF& box) const;

    std::vector<Band> bands_;
    std::vector<const Tile*> tiles_;
    Scale scale_;
    QString figureName_;
    std::vector<int> picked_;
    std::vector<double> bandTops_;
    double gutter_ = 0; ///< The room for the rows' labels, when the rows are tall enough to bear them.
};

} // namespace newsglass::viz
