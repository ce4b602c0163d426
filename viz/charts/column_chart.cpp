#include "viz/charts/column_chart.h"

#include "viz/canvas/label_placer.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::viz {
namespace {

constexpr double narrowest = 44; ///< The least width of a column that holds its own label.
constexpr double markRow = 17;
constexpr double calloutRow = 14;

} // namespace

void ColumnChart::setData(Data data) {
    data_ = std::move(data);
    rearrange();
}

QFont ColumnChart::labelFont(int column) const {
    return viz::font(pitch_ >= 90 ? Type::Caption : Type::Tick,
                     column == data_.picked ? QFont::DemiBold : QFont::Normal);
}

std::vector<Datum> ColumnChart::numbers() const {
    std::vector<Datum> all;
    all.reserve(data_.columns.size());
    for (const Column& column : data_.columns) {
        all.push_back({column.label, data_.barsTitle, column.value});
    }
    return all;
}

Canvas::Arrangement ColumnChart::arrange(QSizeF room) {
    callouts_.clear();
    if (data_.columns.empty()) {
        return {};
    }
    pitch_ = std::min((room.width() - data_.labelWidth + metric::cellGap) / static_cast<double>(data_.columns.size()),
                      data_.widestColumn);
    const int lines = std::clamp(static_cast<int>(room.height() / 33), 2, 5);
    labelsHeight_ = markRow + lines * (pitch_ < narrowest ? calloutRow : lineHeight(labelFont(0)));
    Arrangement result;
    for (int i = 0; i < std::ssize(data_.columns); ++i) {
        result.spots.emplace_back(data_.labelWidth + i * pitch_ - 1, 0, pitch_, room.height());
    }
    if (pitch_ < narrowest) {
        placeCallouts(result.spots, room.width());
    }
    return result;
}

void ColumnChart::placeCallouts(const std::vector<QRectF>& columns, double width) {
    std::vector<int> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](int i) { return std::tuple(i != data_.picked, -std::abs(data_.columns[i].value), i); });
    order.resize(std::min<std::size_t>(order.size(), static_cast<std::size_t>(width / 110)));

    const double foot = labelsHeight_ - markRow;
    LabelPlacer placer({data_.labelWidth - 4, 0, width - data_.labelWidth + 8, labelsHeight_});
    for (const int column : order) {
        const double x = columns[column].center().x();
        const double length = std::min(textWidth(data_.columns[column].label, labelFont(column)) + 1,
                                       column == data_.picked ? 240.0 : 170.0);
        // A flag on a pole: from the top line down, so that neighbours fit below; flying right or else left.
        for (int attempt = 0; attempt < 2 * qRound(foot / calloutRow); ++attempt) {
            const int line = attempt / 2;
            const double top = line * calloutRow;
            const QRectF flag(attempt % 2 == 0 ? x + 4 : x - 4 - length, top, length, calloutRow - 2);
            const QRectF pole(x - 2, top, 4, foot - top);
            if (placer.isFree(pole) && placer.take(flag)) {
                placer.block(pole);
                callouts_.push_back({column, flag});
                break;
            }
        }
    }
}

double ColumnChart::levelOf(double value) const {
    double low = 0;
    double high = data_.scale.language == Language::Effect ? 0 : data_.scale.maximum;
    for (const Column& column : data_.columns) {
        low = std::min(low, column.value);
        high = std::max(high, column.value);
    }
    const double reach = std::max(room().height() - labelsHeight_ - 17, 4.0);
    return room().height() - 2 - (high > low ? reach * (value - low) / (high - low) : 0);
}

void ColumnChart::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const double foot = room().height();
    const auto title = [&](double top, const QString& name, const QString& detail) {
        const QRectF line(0, top, data_.labelWidth - 4, 15);
        paintText(painter, line, name, viz::font(Type::Row, QFont::DemiBold), theme().ink);
        paintText(painter, line.translated(0, 14), detail, viz::font(Type::Caption), theme().muted);
    };
    title(std::max(labelsHeight_ - 38, 0.0), data_.itemsTitle, data_.itemsDetail);
    title(foot - 32, data_.barsTitle, data_.barsDetail);
    for (int column = 0; column < std::ssize(data_.columns); ++column) {
        drawColumn(painter, column);
    }
    const double right = spots().back().right() - 1;
    painter.fillRect(QRectF(data_.labelWidth, std::round(levelOf(0)), right - data_.labelWidth, 1),
                     theme().controlBorder);
    if (data_.scale.even > 0) {
        painter.setPen(QPen(theme().ink, 1, Qt::DashLine));
        painter.drawLine(QLineF(data_.labelWidth, levelOf(data_.scale.even), right, levelOf(data_.scale.even)));
    }
    for (const auto& [column, box] : callouts_) {
        const double x = spots()[column].center().x();
        const QColor ink = column == data_.picked ? theme().ink : theme().secondary;
        painter.fillRect(QRectF(std::floor(x), box.top() + 1, 1, labelsHeight_ - markRow - box.top()),
                         column == data_.picked ? ink : theme().controlBorder);
        paintText(painter, box, data_.columns[column].label, labelFont(column), ink,
                  box.left() > x ? Qt::AlignLeft : Qt::AlignRight);
    }
}

void ColumnChart::drawColumn(QPainter& painter, int index) const {
    const Column& column = data_.columns[index];
    const QRectF& box = spots()[index];
    const bool picked = index == data_.picked;
    const bool narrow = pitch_ < narrowest;
    const double markTop = narrow ? labelsHeight_ - markRow : 0;
    paintRowState(painter, box.adjusted(0, markTop, 0, 0), picked, isLit(index));
    column.mark.paint(painter, {box.center().x(), markTop + markRow / 2 + 1}, std::min(9.0, pitch_ - 3));
    if (!narrow) {
        const QFont type = labelFont(index);
        const QRectF text = box.adjusted(2, markRow, -2, 0);
        paintLines(painter, text,
                   wrapped(column.label, type, text.width(), qRound((labelsHeight_ - markRow) / lineHeight(type))),
                   type, picked ? theme().ink : theme().secondary, Qt::AlignHCenter);
    }

    const QFont type = viz::font(narrow ? Type::Tick : Type::Caption, picked ? QFont::DemiBold : QFont::Normal);
    const QString text = data_.scale.format(column.value);
    const bool numbered = textWidth(data_.scale.format(data_.scale.maximum), viz::font(Type::Tick)) + 3 <= pitch_;
    const double height = std::max(1.5, std::abs(levelOf(column.value) - levelOf(0)));
    const double width = std::min(narrow ? pitch_ * 0.72 : pitch_ * 0.52, 56.0);
    const QRectF bar(box.center().x() - width / 2, levelOf(0) - (column.value < 0 ? 0 : height), width, height);
    if (data_.scale.language == Language::Effect) {
        paintRounded(painter, bar, 2, column.value < 0 ? theme().effectDown : theme().effectUp);
    } else {
        paintValue(painter, bar, 2, data_.scale, column.value);
    }
    if (numbered) {
        paintText(painter, {box.left() - 4, bar.top() - 15, box.width() + 8, 14}, text, type,
                  picked ? theme().ink : theme().secondary, Qt::AlignHCenter);
    } else if (picked) {
        QRectF above(box.center().x() - 20, labelsHeight_, 40, 14);
        above.moveRight(std::min(above.right(), room().width() + inset));
        paintText(painter, above, text, type, theme().ink, Qt::AlignHCenter);
    }
}

} // namespace newsglass::viz
