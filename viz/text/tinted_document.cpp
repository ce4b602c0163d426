#include "viz/text/tinted_document.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double columnGap = 14;

bool looksLike(const TintedDocument::Row& one, const TintedDocument::Row& two) {
    return one.mark == two.mark && one.strong == two.strong &&
           std::ranges::equal(one.bars, two.bars, [](double a, double b) { return std::abs(a - b) < 1e-6; }) &&
           std::ranges::equal(one.parts, two.parts, &TintedPassage::looksLike);
}

} // namespace

TintedDocument::TintedDocument(const QString& name, QWidget* parent) : Canvas(name, parent) {
    idle_.setSingleShot(true);
    connect(&idle_, &QTimer::timeout, this, &TintedDocument::drawAhead);
}

void TintedDocument::setData(Data data) {
    if (!std::ranges::equal(data.rows, data_.rows, {}, &Row::key, &Row::key)) {
        wanted_.reset();
    }
    if (data.wordScale != data_.wordScale || data.barScale != data_.barScale || data.barsStruck != data_.barsStruck) {
        placed_.clear();
    }
    placed_.resize(data.rows.size());
    for (std::size_t row = 0; row < std::min(data.rows.size(), data_.rows.size()); ++row) {
        if (!looksLike(data.rows[row], data_.rows[row])) {
            placed_[row] = {};
        }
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
                all.push_back({label, passage.wordText(word), passage.words[word].value * data_.wordUnit});
            }
        }
    }
    return all;
}

Canvas::Arrangement TintedDocument::arrange(QSizeF room) {
    const double width = room.width();
    const std::pair wanted(width, theme().mode);
    const bool anew = std::exchange(placedFor_, wanted) != wanted;
    barsLeft_ = width - std::clamp(width * 0.16, 84.0, 170.0);
    notesLeft_ = barsLeft_ - std::clamp(width * 0.2, 110.0, 280.0);
    Arrangement result{.height = headerHeight};
    for (std::size_t row = 0; row < placed_.size(); ++row) {
        Placed& placed = placed_[row];
        if (anew || placed.flows.empty() || placed.box.top() != result.height) {
            placed = place(data_.rows[row], result.height, width);
        }
        result.height = placed.box.bottom();
        result.spots.push_back(placed.box);
        for (const TextFlow& flow : placed.flows) {
            result.spots.insert(result.spots.end(), flow.wordBoxes().begin(), flow.wordBoxes().end());
        }
    }
    return result;
}

TintedDocument::Placed TintedDocument::place(const Row& row, double top, double width) const {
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
