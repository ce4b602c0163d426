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
    if (!std::ranges::equal(data.rows, data_.rows, {}, &Row::key, &Row::key)) {
        wanted_.reset();
    }
    if (data.wordScale != data_.wordScale || !std::ranges::equal(data.rows, data_.rows, {}, &Row::parts, &Row::parts)) {
        placedFor_.reset();
    }
    data_ = std::move(data);
    ringed_ = -1;
    places_.clear();
    QStringList keys;
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        places_.push_back({row});
        keys.emplace_back();
        for (int part = Heading; part <= LowerNote; ++part) {
            const auto& words = data_.rows[row].parts[part].words;
            for (int word = 0; word < std::ssize(words); ++word) {
                places_.push_back({row, part, word});
                keys << words[word].key;
            }
        }
    }
    lights_.setKeys(std::move(keys));
    for (const Placed& placed : placed_) {
        placed.pixels.forget();
    }
    rearrange();
}

void TintedDocument::setPicked(const QString& key, const Place& word) {
    picked_ = key;
    ringed_ = word.word < 0 ? -1 : spotOf(word);
    const auto row = std::ranges::find(data_.rows, key, &Row::key);
    const int spot = ringed_ >= 0 ? ringed_ : spotOf({static_cast<int>(row - data_.rows.begin())});
    if (std::exchange(wanted_, spot) != spot) {
        reveal(spot);
    }
    update();
}

void TintedDocument::setLit(const QString& key) {
    const QString before = std::exchange(lit_, key);
    if (before == key || !isVisible() || spotCount() == 0) {
        return;
    }
    const QPointF origin = toContent({});
    for (std::size_t row = 0; row < placed_.size(); ++row) {
        if (data_.rows[row].key == before || data_.rows[row].key == key) {
            update(placed_[row].box.translated(-origin).toAlignedRect());
        }
    }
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

std::vector<Datum> TintedDocument::numbers() const {
    std::vector<Datum> all;
    for (const Row& row : data_.rows) {
        const QString& label = row.label.isEmpty() ? row.parts[Heading].text : row.label;
        for (int bar = 0; bar < std::ssize(row.bars); ++bar) {
            all.push_back({label, data_.barNames.value(bar), row.bars[bar]});
        }
        for (const TintedPassage& passage : row.parts) {
            for (int word = 0; word < std::ssize(passage.words); ++word) {
                all.push_back({label, passage.wordText(word), passage.words[word].value});
            }
        }
    }
    return all;
}

Canvas::Arrangement TintedDocument::arrange(QSizeF room) {
    if (const std::pair wanted(room.width(), theme().mode); std::exchange(placedFor_, wanted) != wanted) {
        placeRows(room.width());
    }
    Arrangement result{.height = placed_.empty() ? 0 : placed_.back().box.bottom()};
    for (const Placed& placed : placed_) {
        result.spots.push_back(placed.box);
        for (const TextFlow& flow : placed.flows) {
            result.spots.insert(result.spots.end(), flow.wordBoxes().begin(), flow.wordBoxes().end());
        }
    }
    return result;
}

void TintedDocument::placeRows(double width) {
    barsLeft_ = width - std::clamp(width * 0.16, 84.0, 170.0);
    notesLeft_ = barsLeft_ - std::clamp(width * 0.2, 110.0, 280.0);
    const std::array<TextFlow::Style, 4> styles{{{viz::font(Type::Text, QFont::Medium), theme().ink, 20},
                                                 {viz::font(Type::Row), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 17}}};
    placed_.clear();
    double top = headerHeight;
    for (const Row& row : data_.rows) {
        Placed& placed = placed_.emplace_back();
        std::array bottoms{top + 4, top + 5};
        for (int part = Heading; part <= LowerNote; ++part) {
            const bool note = part >= UpperNote;
            const double left = note ? notesLeft_ : textLeft;
            const double measure = (note ? barsLeft_ : notesLeft_) - columnGap - left;
            double& bottom = bottoms.at(note ? 1 : 0);
            placed.flows.emplace_back(row.parts.at(part), data_.wordScale, styles.at(part), QPointF(left, bottom),
                                      measure);
            bottom = placed.flows.back().bottom();
        }
        placed.box = {-6, top, width + 12, std::max({bottoms[0], bottoms[1], top + 34}) + 4 - top};
        top = placed.box.bottom();
    }
}

void TintedDocument::draw(QPainter& painter, const QRectF& exposed) const {
    if (exposed.top() < headerHeight) {
        drawHeader(painter);
    }
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const Placed& placed = placed_[i];
        const QRectF& box = placed.box;
        if (!box.intersects(exposed)) {
            if (!box.intersects(grown(exposed, 3.0 * height()))) {
                placed.pixels.forget();
            }
            continue;
        }
        const Row& row = data_.rows[i];
        painter.fillRect(QRectF(0, box.top(), room().width(), 1), i == 0 ? theme().cardBorder : theme().grid);
        paintRowState(painter, box, row.key == picked_, row.key == lit_);
        placed.pixels.paint(painter, box, [&](QPainter& target) {
            row.mark.paint(target, {5, box.top() + 14});
            for (const TextFlow& flow : placed.flows) {
                flow.paint(target);
            }
            drawBars(target, row, box);
        });
    }
    lights_.paint(painter, spots(), exposed);
    if (ringed_ >= 0) {
        paintRing(painter, spots()[ringed_], metric::cellRadius);
    }
}

void TintedDocument::drawHeader(QPainter& painter) const {
    const QFont tick = viz::font(Type::Tick);
    const double width = room().width();
    const double barLabelLeft = std::min(barsLeft_, width - textWidth(data_.barLabel, tick));
    paintText(painter, {textLeft, 0, notesLeft_ - textLeft, 16}, data_.textLabel, tick, theme().muted);
    paintText(painter, {notesLeft_, 0, barLabelLeft - notesLeft_ - 4, 16}, data_.noteLabel, tick, theme().muted);
    paintText(painter, {0, 0, width, 16}, data_.barLabel, tick, theme().muted, Qt::AlignRight);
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
        const bool struck = i < data_.barsStruck.size() && data_.barsStruck[i];
        paintBar(painter, {barsLeft_, middle - thickness / 2, right - barsLeft_, thickness}, data_.barScale,
                 struck ? 0 : row.bars[i]);
        paintText(painter, {right, middle - 7, numberWidth, 14}, data_.barScale.format(row.bars[i]),
                  viz::font(i == 0 ? Type::Caption : Type::Tick, strong ? QFont::DemiBold : QFont::Normal),
                  i == 0 ? theme().ink : theme().muted, Qt::AlignRight);
        if (struck) {
            paintStrike(painter, {right + 6, middle - 7, numberWidth - 5, 14});
        }
    }
}

} // namespace newsglass::viz
