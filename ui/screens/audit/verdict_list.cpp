#include "ui/screens/audit/verdict_list.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr double padding = 8;
constexpr double titleHeight = 21;
constexpr double lineHeight = 17;

} // namespace

void VerdictList::setRows(std::vector<Row> rows, std::string picked) {
    rows_ = std::move(rows);
    picked_ = std::move(picked);
    rearrange();
}

QString VerdictList::describe(int spot) const {
    return modelName(rows_.at(spot).model) + '\n' + rows_[spot].text;
}

viz::Canvas::Arrangement VerdictList::arrange(QSizeF room) {
    lines_.clear();
    Arrangement result;
    for (const Row& row : rows_) {
        lines_.push_back(viz::wrapped(row.text, viz::font(viz::Type::Row), room.width() - 8, 10));
        const double height =
            2 * padding + titleHeight + lineHeight * static_cast<double>(lines_.back().size()) + (row.progress ? 8 : 0);
        result.spots.emplace_back(-7, result.height, room.width() + 9, height);
        result.height += height + 3;
    }
    return result;
}

void VerdictList::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const viz::Theme& theme = viz::theme();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const QRectF& box = spots()[index];
        if (index > 0) {
            painter.fillRect(QRectF(0, box.top() - 2, box.right() - 6, 1), theme.grid);
        }
        viz::paintRowState(painter, box, row.model == picked_, false);
        QRectF line(0, box.top() + padding, room().width() - 6, lineHeight);
        viz::paintTextPair(painter, line, modelName(row.model), viz::font(viz::Type::CardTitle), row.detail);
        line.translate(0, titleHeight);
        for (const QString& text : lines_[index]) {
            viz::paintText(painter, line, text, viz::font(viz::Type::Row), row.isVerdict ? theme.ink : theme.muted);
            line.translate(0, lineHeight);
        }
        if (row.progress) {
            QRectF track(0, line.top() + 3, line.width(), 4);
            viz::paintRounded(painter, track, 2, viz::withAlpha(theme.muted, 0.2));
            track.setWidth(track.width() * *row.progress);
            viz::paintRounded(painter, track, 2, theme.secondary);
        }
    }
}

} // namespace newsglass::ui
