#include "viz/charts/tensor_panel.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

#include <QtMath>

#include <algorithm>

namespace newsglass::viz {

/// The headings above a tensor map. Each column is a spot.
class TensorPanel::Headings : public Canvas {
public:
    Headings(const TensorMap& map, QWidget* parent)
        : Canvas(TensorPanel::tr("%1, columns").arg(map.accessibleName()), parent), map_(map) {}

    /// The headings' height in a panel of this size; 0 where the map needs none.
    int heightWithin(QSize whole) const {
        const LabelledMatrix& matrix = map_.matrix();
        if (matrix.cells.empty() || matrix.form == LabelledMatrix::Form::Flow ||
            matrix.form == LabelledMatrix::Form::List) {
            return 0;
        }
        const TensorMap::Columns columns = map_.columnsIn(whole.width() - 2.0 * inset);
        const double widest = widestLabel();
        const int marks = hasMarks() ? markRoom : 0;
        if (columns.slanted) {
            return marks + qCeil(std::min(widest * std::sin(qDegreesToRadians(slant)) + 10,
                                          std::clamp(whole.height() * 0.2, 44.0, 130.0)));
        }
        return marks + 4 + 12 * (widest > columns.pitch && columns.pitch >= 76 ? 2 : 1);
    }

    void refresh() { rearrange(); }
    void setMarked(std::vector<int> columns) {
        if (columns != marked_) {
            marked_ = std::move(columns);
            update();
        }
    }

    QString describe(int spot) const override { return describeLabel(map_.matrix().columns.at(spot)); }

protected:
    Arrangement arrange(QSizeF room) override {
        columns_ = map_.columnsIn(room.width());
        Arrangement result{.height = room.height()};
        for (int column = 0; column < std::ssize(map_.matrix().columns); ++column) {
            const double height = columns_.slanted ? std::min(room.height() - 2, 20.0) : room.height() - 2;
            result.spots.emplace_back(columns_.left + column * columns_.pitch, room.height() - 1 - height,
                                      std::max(columns_.pitch - 1, 0.5), height);
        }
        return result;
    }

    void draw(QPainter& painter, const QRectF& exposed) const override {
        Canvas::draw(painter, exposed);
        for (const int column : marked_) {
            if (column < std::ssize(spots())) {
                painter.fillRect(QRectF(spots()[column].left(), height() - 2, spots()[column].width(), 2), theme().ink);
            }
        }
    }

private:
    static constexpr double slant = 50;
    static constexpr int markRoom = 12;

    bool hasMarks() const {
        return std::ranges::any_of(map_.matrix().columns, [](const auto& label) { return label.mark.has_value(); });
    }

    double widestLabel() const {
        const auto& labels = map_.matrix().columns;
        const auto longest = std::ranges::max_element(labels, {}, [](const auto& label) { return label.text.size(); });
        return textWidth(longest->text, viz::font(Type::Tick)) + 4;
    }

    void drawStill(QPainter& painter, const QRectF& /*exposed*/) const override {
        const QFont type = viz::font(Type::Tick);
        const double foot = height() - 3 - (hasMarks() ? markRoom : 0);
        const double needed = columns_.slanted ? 13 : columns_.pitch >= 24 ? 0 : widestLabel() + 4;
        int every = std::max(1, qCeil(needed / std::max(columns_.pitch, 0.01)));
        // Level labels that must be thinned out are numbers, of which the round ones are kept.
        const bool numbers = !columns_.slanted && every > 1;
        if (numbers) {
            const int power = qRound(std::pow(10, std::floor(std::log10(every))));
            every = power * (every <= power ? 1 : every <= 2 * power ? 2 : every <= 5 * power ? 5 : 10);
        }
        for (int column = 0; column < std::ssize(spots()); ++column) {
            const LabelledMatrix::Label& label = map_.matrix().columns[column];
            const double middle = spots()[column].center().x();
            if (label.mark && columns_.pitch >= 4) {
                label.mark->paint(painter, {middle, foot + 7}, std::min(columns_.pitch - 1, 8.0));
            }
            if ((column + (numbers ? 1 : 0)) % every != 0) {
                continue;
            }
            if (columns_.slanted) {
                const double angle = qDegreesToRadians(slant);
                const double reach =
                    std::min((foot - 5) / std::sin(angle), (room().width() + inset - middle - 3) / std::cos(angle));
                painter.save();
                painter.translate(middle - 1, foot - 1);
                painter.rotate(-slant);
                paintText(painter, {0, -6, reach, 12}, label.text, type, theme().secondary);
                painter.restore();
            } else {
                const double width = numbers ? needed : columns_.pitch;
                const QStringList lines = wrapped(label.text, type, width - (foot > 20 ? 6 : 0), foot > 20 ? 2 : 1);
                const double tall = 12.0 * static_cast<double>(lines.size());
                paintLines(painter, {middle - width / 2, foot - tall, width, tall}, lines, type, theme().secondary,
                           Qt::AlignHCenter);
            }
        }
    }

    const TensorMap& map_;
    TensorMap::Columns columns_;
    std::vector<int> marked_;
};

TensorPanel::TensorPanel(const QString& name, QWidget* parent)
    : QWidget(parent),
      heading_(new Label(Type::Control, &Theme::ink, {}, this)),
      map_(new TensorMap(name, this)),
      headings_(new Headings(*map_, this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(map_, &Canvas::picked, this, [this](int spot) {
        const auto [row, column] = map_->cellOf(spot);
        emit picked(row, column);
    });
    connect(map_, &Canvas::hovered, this, [this](int spot) {
        const auto [row, column] = spot < 0 ? LabelledMatrix::Cell{-1, -1} : map_->cellOf(spot);
        emit hovered(row, column);
    });
    connect(headings_, &Canvas::picked, this, [this](int column) { emit picked(-1, column); });
    connect(headings_, &Canvas::hovered, this, [this](int column) { emit hovered(-1, column); });
}

void TensorPanel::setData(TensorMap::Data data, const QString& heading) {
    heading_->setText(heading);
    map_->setData(std::move(data));
    place();
    headings_->refresh();
}

void TensorPanel::setLit(const LabelledMatrix::Lines& lines) {
    map_->setLitLines(lines);
    headings_->setMarked(lines.columns);
}

void TensorPanel::resizeEvent(QResizeEvent* /*event*/) {
    place();
}

void TensorPanel::place() {
    const int top = heading_->text().isEmpty() ? 0 : 18;
    const int headings = headings_->heightWithin(size());
    heading_->setGeometry(Canvas::inset, 0, width() - 2 * Canvas::inset, top);
    headings_->setHidden(headings == 0);
    headings_->setGeometry(0, top, width(), headings);
    map_->setGeometry(0, top + headings, width(), height() - top - headings);
}

} // namespace newsglass::viz
