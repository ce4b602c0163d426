#include "viz/charts/multiples.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/widgets/badge.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double margin = 3; // For the ring.
constexpr double gap = 6;
constexpr double captionHeight = 16;
constexpr double bandLabelHeight = 18;
constexpr QSizeF smallest(48, 26);

} // namespace

void Multiples::setBands(std::vector<Band> bands, const Scale& scale, const QString& figureName) {
    bands_ = std::move(bands);
    scale_ = scale;
    figureName_ = figureName;
    tiles_.clear();
    for (const Band& band : bands_) {
        for (const Tile& tile : band.tiles) {
            tiles_.push_back(&tile);
        }
    }
    rearrange();
}

void Multiples::setPicked(std::vector<int> spots) {
    picked_ = std::move(spots);
    reveal(picked_.empty() ? -1 : picked_.front());
    update();
}

std::vector<Datum> Multiples::numbers() const {
    std::vector<Datum> all;
    for (const Band& band : bands_) {
        for (const Tile& tile : band.tiles) {
            const QString name = band.label.isEmpty() ? tile.name : band.label + ", " + tile.name;
            if (tile.figure) {
                all.push_back({name, figureName_, *tile.figure});
            }
            tile.plane.appendNumbers(all, name + ": ");
        }
    }
    return all;
}

Multiples::Grid Multiples::bestGrid(QSizeF room) const {
    const int most = std::max(1, static_cast<int>((room.width() + gap) / (smallest.width() + gap)));
    const auto linesAt = [this](int across) {
        int lines = 0;
        for (const Band& band : bands_) {
            lines += (static_cast<int>(band.tiles.size()) + across - 1) / across;
        }
        return lines;
    };
    const auto labels = std::ranges::count_if(bands_, [](const Band& band) { return !band.label.isEmpty(); });
    const double free = room.height() - 2 * margin - bandLabelHeight * static_cast<double>(labels) + gap;
    Grid best;
    double bestSize = -1e9;
    for (int across = 1; across <= most; ++across) {
        const double width = std::floor((room.width() + gap) / across - gap);
        const double height = std::floor(free / linesAt(across) - captionHeight - gap);
        if (const double size = std::min(width, 1.5 * height); size > bestSize) {
            bestSize = size;
            const double tall = std::clamp(height, smallest.height(), std::max(width, smallest.height()));
            best = {across, {std::min(width, std::max(std::round(2.2 * tall), 100.0)), tall}};
        }
    }
    return best;
}

Canvas::Arrangement Multiples::arrange(QSizeF room) {
    bandTops_.clear();
    if (tiles_.empty()) {
        return {};
    }
    const auto& rows = tiles_.front()->plane.matrix->rows;
    gutter_ = !rows.empty() && rows.front().mark ? std::min(room.width() / 5, 240.0) : 76;
    Grid grid = bestGrid(room - QSizeF(gutter_, 0));
    const bool tallEnough = std::ranges::all_of(tiles_, [&](const Tile* tile) {
        const auto count = static_cast<double>(tile->plane.matrix->rows.size());
        return count > 1 && grid.picture.height() / count >= 10;
    });
    if (!tallEnough) {
        gutter_ = 0;
        grid = bestGrid(room);
    }

    const QSizeF size = grid.picture + QSizeF(0, captionHeight);
    Arrangement result{.height = margin};
    for (const Band& band : bands_) {
        bandTops_.push_back(result.height - margin);
        result.height += band.label.isEmpty() ? 0 : bandLabelHeight;
        for (int place = 0; place < std::ssize(band.tiles); ++place) {
            const int along = place % grid.across;
            result.height += along == 0 ? size.height() + gap : 0;
            result.spots.emplace_back(
                QPointF(std::round(gutter_) + along * (size.width() + gap), result.height - size.height() - gap), size);
        }
    }
    result.height += margin - gap;
    return result;
}

void Multiples::draw(QPainter& painter, const QRectF& exposed) const {
    Canvas::draw(painter, exposed);
    for (const int spot : picked_) {
        if (spot < std::ssize(spots())) {
            paintRing(painter, spots()[spot], metric::cellRadius);
        }
    }
}

void Multiples::drawStill(QPainter& painter, const QRectF& exposed) const {
    for (std::size_t band = 0; band < bands_.size(); ++band) {
        paintText(painter, {0, bandTops_[band], room().width(), bandLabelHeight}, bands_[band].label,
                  viz::font(Type::Caption, QFont::Medium), theme().secondary);
    }
    for (std::size_t spot = 0; spot < tiles_.size(); ++spot) {
        if (grown(spots()[spot], 2).intersects(exposed)) {
            drawTile(painter, *tiles_[spot], spots()[spot]);
        }
    }
}

void Multiples::drawTile(QPainter& painter, const Tile& tile, const QRectF& box) const {
    const QRectF picture = box.adjusted(0, 0, 0, -captionHeight);
    paintThumbnail(painter, grown(picture, -1), tile.plane, scale_);
    paintRounded(painter, picture, 2, {}, theme().cardBorder);
    if (gutter_ > 0 && box.left() <= gutter_ + 1) {
        const auto& rows = tile.plane.matrix->rows;
        const double step = (picture.height() - 2) / static_cast<double>(rows.size());
        for (double top = picture.top() + 1; const LabelledMatrix::Label& row : rows) {
            paintLabel(painter, {0, top, gutter_ - 7, step}, row, Type::Tick);
            top += step;
        }
    }
    if (!tile.badge.isEmpty()) {
        const QString text = box.width() >= 96 ? tile.badge : tile.badge.left(1);
        const double width = text.size() > 1 ? badgeWidth(text) : badgeHeight;
        paintBadge(painter, {picture.right() - width - 2, picture.top() + 2, width, badgeHeight}, text,
                   tile.quietBadge);
    }
    const QRectF caption(box.left() + 2, picture.bottom(), box.width() - 4, captionHeight);
    const QFont bold = viz::font(Type::Tick, QFont::DemiBold);
    paintText(painter, caption, box.width() >= 96 ? tile.name : tile.shortName, bold, theme().ink);
    if (tile.figure) {
        const QString digits = number(*tile.figure, 3);
        paintText(painter, caption, box.width() >= 150 ? figureName_.toLower() + ' ' + digits : digits,
                  viz::font(Type::Tick), theme().secondary, Qt::AlignRight);
    }
}

} // namespace newsglass::viz
