#include "viz/charts/bar_list.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double markWidth = 17;
constexpr double letterWidth = 18;
constexpr double leastStacked = 30;
constexpr double leastInline = 19;
constexpr double labelLine = 15;

} // namespace

BarList::BarList(const QString& name, Style style, QWidget* parent)
    : Canvas(name, parent, Hover::Wash), style_(style) {}

void BarList::setRows(std::vector<Row> rows, const Scale& scale, const QString& quantity) {
    rows_ = std::move(rows);
    scale_ = scale;
    quantity_ = quantity;
    rearrange();
}

void BarList::setWhole(bool whole) {
    whole_ = whole;
    rearrange();
}

QStringList BarList::linesOf(const Row& row, double width) const {
    constexpr int mostLines = 8;
    return wrapped(row.detail.isEmpty() ? row.label : row.label + " · " + row.detail, viz::font(Type::Row),
                   width - (row.mark ? markWidth : 0) - (row.letter.isEmpty() ? 0 : letterWidth), mostLines);
}

void BarList::setPicked(const QString& key) {
    picked_ = key;
    const auto found = std::ranges::find(rows_, key, &Row::key);
    reveal(key.isEmpty() || found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin()));
    update();
}

QString BarList::describe(int spot) const {
    const Row& row = rows_.at(spot);
    const QString text = row.tooltip.isEmpty() ? (row.label + '\n' + row.detail).trimmed() : row.tooltip;
    return text + '\n' + quantity_ + ' ' + scale_.format(row.value);
}

std::vector<Datum> BarList::numbers() const {
    std::vector<Datum> all;
    all.reserve(rows_.size());
    const QString quantity = quantity_.endsWith(':') ? quantity_.chopped(1) : quantity_;
    for (const Row& row : rows_) {
        all.push_back({row.detail.isEmpty() ? row.label : row.label + " (" + row.detail + ')', quantity, row.value});
    }
    return all;
}

Canvas::Arrangement BarList::arrange(QSizeF room) {
    const double count = std::max<double>(1, static_cast<double>(rows_.size()));
    const double share = std::floor(room.height() / count);

    const bool fits = share >= leastStacked;
    stacked_ =
        whole_ || style_ == Style::Stacked || (style_ == Style::Fitting && share >= leastStacked + (count > 4 ? 8 : 0));
    const double height = !stacked_ ? std::clamp(share, leastInline, 36.0) : fits ? std::min(share, 56.0) : 36;

    double labelWidth = 0;
    numberWidth_ = 0;
    Arrangement result;
    for (const Row& row : rows_) {
        const QFont bold = viz::font(Type::Row, QFont::DemiBold);
        const double detail =
            row.detail.isEmpty() || style_ != Style::Inline ? 0 : textWidth(row.detail, viz::font(Type::Caption)) + 8;
        labelWidth = std::max(labelWidth, textWidth(row.label, bold) + detail + (row.mark ? markWidth : 0) +
                                              (row.letter.isEmpty() ? 0 : letterWidth));
        numberWidth_ = std::max(numberWidth_, textWidth(scale_.format(row.value), bold) + 9);
        const double own = whole_ ? 17 + labelLine * static_cast<double>(linesOf(row, room.width()).size()) : height;
        result.spots.emplace_back(-6, std::exchange(result.height, result.height + own), room.width() + 12, own);
    }
    const double shared = room.width() - numberWidth_ - 10;
    barWidth_ = std::clamp(shared - labelWidth, std::min(shared * 0.25, 90.0), std::max(shared * 0.85, 90.0));
    return result;
}

void BarList::draw(QPainter& painter, const QRectF& exposed) const {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (const QRectF& box = spots()[i]; box.intersects(exposed)) {
            const QString& key = rows_[i].key;
            paintRowState(painter, box, !whole_ && !key.isEmpty() && key == picked_, isLit(static_cast<int>(i)));
            drawRow(painter, rows_[i], box.adjusted(6, 0, -6, 0));
        }
    }
}

void BarList::drawRow(QPainter& painter, const Row& row, QRectF box) const {
    const double middle = whole_ ? box.bottom() - 16 : std::round(box.center().y());
    QRectF label(box.left(), whole_ ? box.top() : middle - (stacked_ ? 15 : 8), box.width(), 16);
    if (!row.letter.isEmpty()) {
        paintText(painter, label, row.letter, viz::font(Type::Row, QFont::DemiBold), theme().ink);
        label.setLeft(label.left() + letterWidth);
    }
    if (row.mark) {
        row.mark->paint(painter, {label.left() + 5, label.center().y()});
        label.setLeft(label.left() + markWidth);
    }
    QRectF track(label.left(), middle + 4, label.width() - numberWidth_, 8);
    if (!stacked_) {
        track = {box.right() - numberWidth_ - barWidth_, middle - 4, barWidth_, 8};
        label.setRight(track.left() - 8);
    }
    const bool picked = !row.key.isEmpty() && row.key == picked_;
    const QFont::Weight weight = picked ? QFont::DemiBold : row.detail.isEmpty() ? QFont::Normal : QFont::Medium;
    if (whole_) {
        paintLines(painter, label, linesOf(row, box.width()), viz::font(Type::Row), theme().ink, Qt::AlignLeft);
    } else {
        paintTextPair(painter, label, row.label, viz::font(Type::Row, weight),
                      stacked_ || style_ == Style::Inline ? row.detail : QString());
    }
    paintBar(painter, track, {scale_.language, scale_.maximum, row.expected.value_or(scale_.even)}, row.value);
    paintText(painter, {track.right(), track.center().y() - 8, numberWidth_, 16}, scale_.format(row.value),
              viz::font(Type::Row, row.strong ? QFont::DemiBold : QFont::Normal),
              row.strong ? theme().ink : theme().secondary, Qt::AlignRight);
}

} // namespace newsglass::viz
