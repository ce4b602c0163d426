#include "viz/tinted_document.h"

#include "viz/paint.h"
#include "viz/text.h"

#include <algorithm>

namespace newsglass::viz {
namespace {

constexpr double headerHeight = 19;
constexpr double textLeft = 20;
constexpr double columnGap = 14;

} // namespace

TintedDocument::TintedDocument(const QString& name, QWidget* parent) : Canvas(name, parent) {}

void TintedDocument::setData(Data data) {
    data_ = std::move(data);
    ringed_ = -1;
    places_.clear();
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        places_.push_back({row});
        for (int part = Heading; part <= LowerNote; ++part) {
            for (int word = 0; word < std::ssize(data_.rows[row].parts[part].words); ++word) {
                places_.push_back({row, part, word});
            }
        }
    }
    rearrange();
}

void TintedDocument::setPicked(const QString& key, const Place& word) {
    picked_ = key;
    ringed_ = word.word < 0 ? -1 : spotOf(word);
    const auto row = std::ranges::find(data_.rows, key, &Row::key);
    reveal(ringed_ >= 0 ? ringed_ : spotOf({static_cast<int>(row - data_.rows.begin())}));
    update();
}

void TintedDocument::setLit(const QString& key) {
    lit_ = key;
    update();
}

int TintedDocument::spotOf(const Place& place) const {
    const auto found = std::ranges::find(places_, place);
    return found == places_.end() ? -1 : static_cast<int>(found - places_.begin());
}

QString TintedDocument::describe(int spot) const {
    const Place& place = places_.at(spot);
    const Row& row = data_.rows[place.row];
    if (place.word < 0) {
        return row.tooltip;
    }
    const TintedPassage& passage = row.parts.at(place.part);
    return passage.wordText(place.word) + '\n' + passage.words[place.word].tooltip;
}

Canvas::Arrangement TintedDocument::arrange(QSizeF room) {
    barsLeft_ = room.width() - std::clamp(room.width() * 0.16, 84.0, 170.0);
    notesLeft_ = barsLeft_ - std::clamp(room.width() * 0.2, 110.0, 280.0);
    const std::array<TextFlow::Style, 4> styles{{{viz::font(Type::Text, QFont::Medium), theme().ink, 20},
                                                 {viz::font(Type::Row), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 17}}};
    placed_.clear();
    Arrangement result{.height = headerHeight};
    for (const Row& row : data_.rows) {
        Placed& placed = placed_.emplace_back();
        const double top = result.height;
        std::array bottoms{top + 4, top + 5};
        for (int part = Heading; part <= LowerNote; ++part) {
            const bool note = part >= UpperNote;
            const double left = note ? notesLeft_ : textLeft;
            const double width = (note ? barsLeft_ : notesLeft_) - columnGap - left;
            double& bottom = bottoms.at(note ? 1 : 0);
            bottom =
                placed.flows
                    .emplace_back(row.parts.at(part), data_.wordScale, styles.at(part), QPointF(left, bottom), width)
                    .bottom();
        }
        result.height = std::max({bottoms[0], bottoms[1], top + 34}) + 4;
        placed.box = {-6, top, room.width() + 12, result.height - top};
        result.spots.push_back(placed.box);
        for (const TextFlow& flow : placed.flows) {
            result.spots.insert(result.spots.end(), flow.wordBoxes().begin(), flow.wordBoxes().end());
        }
    }
    return result;
}

void TintedDocument::draw(QPainter& painter, const QRectF& exposed) const {
    const QFont tick = viz::font(Type::Tick);
    const double width = room().width();
    const double barLabelLeft = std::min(barsLeft_, width - textWidth(data_.barLabel, tick));
    paintText(painter, {textLeft, 0, notesLeft_ - textLeft, 16}, data_.textLabel, tick, theme().muted);
    paintText(painter, {notesLeft_, 0, barLabelLeft - notesLeft_ - 4, 16}, data_.noteLabel, tick, theme().muted);
    paintText(painter, {0, 0, width, 16}, data_.barLabel, tick, theme().muted, Qt::AlignRight);
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const QRectF& box = placed_[i].box;
        if (!box.intersects(exposed)) {
            continue;
        }
        const Row& row = data_.rows[i];
        painter.fillRect(QRectF(0, box.top(), width, 1), i == 0 ? theme().cardBorder : theme().grid);
        paintRowState(painter, box, row.key == picked_, row.key == lit_);
        row.mark.paint(painter, {5, box.top() + 14});
        for (const TextFlow& flow : placed_[i].flows) {
            flow.paint(painter);
        }
        drawBars(painter, row, box);
    }
    if (ringed_ >= 0) {
        paintRing(painter, spots()[ringed_], metric::cellRadius);
    }
}

void TintedDocument::drawHover(QPainter& painter, const QRectF& box) const {
    if (box.width() < room().width()) {
        Canvas::drawHover(painter, box);
    }
}

void TintedDocument::drawBars(QPainter& painter, const Row& row, const QRectF& box) const {
    const double numberWidth = textWidth(data_.barScale.format(0), viz::font(Type::Caption, QFont::DemiBold)) + 7;
    const double right = room().width() - numberWidth;
    double middle = box.top() + 13;
    for (std::size_t i = 0; i < row.bars.size(); ++i, middle += 14) {
        const bool strong = row.strong && i == 0;
        const double thickness = i == 0 ? 8 : 4;
        paintBar(painter, {barsLeft_, middle - thickness / 2, right - barsLeft_, thickness}, data_.barScale,
                 row.bars[i]);
        paintText(painter, {right, middle - 7, numberWidth, 14}, data_.barScale.format(row.bars[i]),
                  viz::font(i == 0 ? Type::Caption : Type::Tick, strong ? QFont::DemiBold : QFont::Normal),
                  i == 0 ? theme().ink : theme().muted, Qt::AlignRight);
    }
}

} // namespace newsglass::viz
