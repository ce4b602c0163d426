#include "viz/text/tinted_text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double columnGap = 14;

bool isLaidOutLike(const TintedText::Row& one, const TintedText::Row& two) {
    return one.mark == two.mark && one.strong == two.strong &&
           std::ranges::equal(one.parts, two.parts, &TintedPassage::looksLike);
}

} // namespace

void TintedText::setData(Data data) {
    const auto identity = [](const Row& row) { return std::tie(row.key, row.label); };
    if (!std::ranges::equal(data.rows, data_.rows, {}, identity, identity)) {
        wanted_.reset();
    }
    if (data.wordScale != data_.wordScale) {
        placed_.clear();
    }
    placed_.resize(data.rows.size());
    for (std::size_t row = 0; row < std::min(data.rows.size(), data_.rows.size()); ++row) {
        if (!isLaidOutLike(data.rows[row], data_.rows[row])) {
            placed_[row] = {};
        }
    }
    data_ = std::move(data);
    ringed_ = -1;
    places_.clear();
    for (int row = 0; row < std::ssize(data_.rows); ++row) {
        if (style_ != Style::Running || data_.rows[row].parts[Heading].words.empty()) {
            places_.push_back({row});
        }
        for (int part = Heading; part <= LowerNote; ++part) {
            for (int word = 0; word < std::ssize(data_.rows[row].parts[part].words); ++word) {
                places_.push_back({row, part, word});
            }
        }
    }
    rearrange();
}

void TintedText::setPicked(const QString& key, const Place& word) {
    picked_ = key;
    ringed_ = word.word < 0 ? -1 : spotOf(word);
    const auto row = std::ranges::find(data_.rows, key, &Row::key);
    const int spot = ringed_ >= 0 || key.isEmpty() ? ringed_ : spotOf({static_cast<int>(row - data_.rows.begin())});
    if (std::exchange(wanted_, spot) != spot) {
        reveal(spot);
    }
    update();
}

int TintedText::spotOf(const Place& place) const {
    const auto found = std::ranges::find(places_, place);
    return found == places_.end() ? -1 : static_cast<int>(found - places_.begin());
}

QString TintedText::keyOf(int spot) const {
    return places_.at(spot).word < 0 ? data_.rows[places_[spot].row].key : QString();
}

QString TintedText::wordOf(int spot) const {
    const auto [row, part, word] = places_.at(spot);
    const TintedPassage& passage = data_.rows[row].parts.at(part);
    return word < 0 ? QString() : passage.words[word].key.isEmpty() ? passage.wordText(word) : passage.words[word].key;
}

QString TintedText::describe(int spot) const {
    const Place& place = places_.at(spot);
    const Row& row = data_.rows[place.row];
    if (place.word < 0) {
        return row.tooltip.isEmpty() ? row.parts[Heading].text : row.tooltip;
    }
    const TintedPassage& passage = row.parts.at(place.part);
    return passage.wordText(place.word) + '\n' + passage.words[place.word].tooltip;
}

std::vector<Datum> TintedText::numbers() const {
    std::vector<Datum> all;
    for (const Row& row : data_.rows) {
        const QString& label = row.label.isEmpty() ? row.parts[Heading].text : row.label;
        for (int bar = 0; bar < std::ssize(row.bars); ++bar) {
            all.push_back({label, data_.barNames.value(bar), row.bars[bar]});
        }
        for (const TintedPassage& passage : row.parts) {
            for (int word = 0; word < std::ssize(passage.words); ++word) {
                if (style_ == Style::Document || passage.words[word].tinted) {
                    all.push_back({label, passage.wordText(word), passage.words[word].value * data_.wordUnit});
                }
            }
        }
    }
    return all;
}

Canvas::Arrangement TintedText::arrange(QSizeF room) {
    const double width = room.width();
    const std::pair wanted(width, theme().mode);
    const bool anew = std::exchange(placedFor_, wanted) != wanted;
    barsLeft_ = width - std::clamp(width * 0.16, 84.0, 170.0);
    notesLeft_ = barsLeft_ - std::clamp(width * 0.2, 110.0, 280.0);
    Arrangement result{.height = style_ == Style::Document ? headerHeight : 0};
    for (std::size_t index = 0; index < placed_.size(); ++index) {
        const Row& row = data_.rows[index];
        const double top = result.height + (row.caption.isEmpty() ? 0 : captionHeight + (index > 0 ? 2 : 0));
        Placed& placed = placed_[index];
        if (anew || placed.box.isNull() || placed.box.top() != top) {
            placed = style_ == Style::Document ? placeParts(row, top, width) : placeLine(row, top, width);
        }
        result.height = placed.box.bottom() + (style_ == Style::Lines && !placed.flows.empty() ? 2 : 0);
    }
    for (const auto [row, part, word] : places_) {
        result.spots.push_back(word < 0 ? placed_[row].box : placed_[row].flows[part].wordBoxes()[word]);
    }
    return result;
}

TintedText::Placed TintedText::placeLine(const Row& row, double top, double width) const {
    Placed placed{{-4, top, width + 6, 20}};
    if (style_ == Style::Running) {
        const TextFlow::Style style{viz::font(Type::Text), theme().secondary, 22, true};
        placed.flows.emplace_back(row.parts[Heading], data_.wordScale, style, QPointF(0, top + 1), width);
        placed.box.setBottom(placed.flows[0].bottom() + 1);
    } else if (!row.parts[Heading].words.empty()) {
        TextFlow::Style style{viz::font(Type::Row, row.strong ? QFont::Medium : QFont::Normal), theme().ink,
                              row.strong ? 23.0 : 20.0};
        style.font.setPixelSize(row.strong ? 14 : 12);
        const double left = row.mark ? 17 : 2;
        placed.flows.emplace_back(row.parts[Heading], data_.wordScale, style, QPointF(left, top), width - left - 2);
        placed.box.setBottom(placed.flows[0].bottom());
    }
    return placed;
}

TintedText::Placed TintedText::placeParts(const Row& row, double top, double width) const {
    const std::array<TextFlow::Style, 4> styles{{{viz::font(Type::Text, QFont::Medium), theme().ink, 20},
                                                 {viz::font(Type::Row), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 18},
                                                 {viz::font(Type::Caption), theme().secondary, 17}}};
    Placed placed;
    std::array bottoms{top + 4, top + 5};
    for (int part = Heading; part <= LowerNote; ++part) {
        const bool note = part >= UpperNote;
        const double left = note ? notesLeft_ : textLeft;
        const double measure = (note ? barsLeft_ : notesLeft_) - columnGap - left;
        double& bottom = bottoms.at(note ? 1 : 0);
        placed.flows.emplace_back(row.parts.at(part), data_.wordScale, styles.at(part), QPointF(left, bottom), measure);
        bottom = placed.flows.back().bottom();
    }
    placed.box = {-6, top, width + 12, std::max({bottoms[0], bottoms[1], top + 34}) + 4 - top};
    return placed;
}

} // namespace newsglass::viz
