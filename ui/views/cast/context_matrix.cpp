#include "ui/views/cast/context_matrix.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

ContextMatrix::ContextMatrix() : HeatMap(QObject::tr("Title words by context")) {}

void ContextMatrix::display(const CastDrawing& drawing, int word) {
    setData(drawing.matrix());
    looks_.clear();
    words_.clear();
    for (int row = 0; row < std::ssize(data().rows); ++row) {
        std::vector<CastDrawing::Look> looks = drawing.looks(row);
        looks.resize(data().columns);
        for (const CastDrawing::Look& look : looks) {
            looks_.push_back(look);
            words_ << drawing.keyOf(row, look.token);
        }
    }
    setFocusBlock({.cells = QRect(0, word, data().columns, 1), .boldRow = word});
}

void ContextMatrix::drawStill(QPainter& painter, const QRectF& exposed) const {
    HeatMap::drawStill(painter, exposed);
    for (int spot = 0; spot < std::ssize(looks_); ++spot) {
        const QRectF& box = spots().at(spot);
        if (!looks_[spot].banned) {
            continue;
        }
        viz::paintVacancy(painter, box, viz::metric::cellRadius);
        const QString word = box.width() >= 24 ? wordOf(spot) : QString();
        const QFont type = viz::font(box.width() >= 80 ? viz::Type::Row : viz::Type::Tick);
        viz::paintText(painter, box.adjusted(1, 0, -1, 0), word, type, viz::theme().secondary, Qt::AlignHCenter);
        const double length = std::min(std::max(viz::textWidth(word, type) + 2, 20.0), box.width() - 2);
        viz::paintStrike(painter, viz::centredAt(box.center() + QPointF(0, 1), {length, 1}));
    }
}

} // namespace newsglass::ui
