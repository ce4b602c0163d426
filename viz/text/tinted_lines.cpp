#include "viz/text/tinted_lines.h"

#include "viz/canvas/paint.h"

namespace newsglass::viz {
namespace {

constexpr double headingHeight = 17;
constexpr double rowHeight = 20;
constexpr double markWidth = 17;

} // namespace

void TintedLines::setLines(std::vector<Line> lines, const Scale& scale) {
    lines_ = std::move(lines);
    scale_ = scale;
    ringed_ = {};
    places_.clear();
    for (int line = 0; line < std::ssize(lines_); ++line) {
        for (int word = -1; word < std::ssize(lines_[line].passage.words); ++word) {
            places_.push_back({line, word});
        }
    }
    findLitWords();
    rearrange();
}

void TintedLines::setRinged(const Place& word) {
    ringed_ = word;
    update();
}

void TintedLines::setLit(const QString& key) {
    moveLight(lit_, key,
              [this](int spot) { return places_[spot].word < 0 ? lines_[places_[spot].line].key : QString(); });
}

void TintedLines::setLitWord(const QString& word) {
    if (word != std::exchange(litWord_, word)) {
        const auto repaint = [this](int spot) { repaintSpot(spot); };
        std::ranges::for_each(litWords_, repaint);
        findLitWords();
        std::ranges::for_each(litWords_, repaint);
    }
}

void TintedLines::findLitWords() {
    litWords_.clear();
    for (int spot = 0; !litWord_.isEmpty() && spot < std::ssize(places_); ++spot) {
        const auto [line, word] = places_[spot];
        if (word >= 0 && litWord_.compare(lines_[line].passage.wordText(word), Qt::CaseInsensitive) == 0) {
            litWords_.push_back(spot);
        }
    }
}

QString TintedLines::describe(int spot) const {
    const auto [line, word] = placeOf(spot);
    const TintedPassage& passage = lines_[line].passage;
    return word < 0 ? passage.text : passage.wordText(word) + '\n' + passage.words[word].tooltip;
}

std::vector<Datum> TintedLines::numbers() const {
    std::vector<Datum> all;
    for (const auto [line, word] : places_) {
        if (const TintedPassage& passage = lines_[line].passage; word >= 0 && passage.words[word].tinted) {
            all.push_back({lines_[line].source, passage.wordText(word), passage.words[word].value});
        }
    }
    return all;
}

Canvas::Arrangement TintedLines::arrange(QSizeF room) {
    placed_.clear();
    Arrangement result;
    for (const Line& line : lines_) {
        if (!line.heading.isEmpty()) {
            result.height += headingHeight + (placed_.empty() ? 0 : 2);
        }
        Placed& placed = placed_.emplace_back(Placed{{-4, result.height, room.width() + 6, rowHeight}});
        if (!line.passage.words.empty()) {
            QFont type = viz::font(Type::Row, line.large ? QFont::Medium : QFont::Normal);
            type.setPixelSize(line.large ? 14 : 12);
            const double left = line.mark ? markWidth : 2;
            placed.flow.emplace(line.passage, scale_, TextFlow::Style{type, theme().ink, line.large ? 23 : rowHeight},
                                QPointF(left, result.height), room.width() - left - 2);
            placed.box.setBottom(placed.flow->bottom());
        }
        result.spots.push_back(placed.box);
        if (placed.flow) {
            std::ranges::copy(placed.flow->wordBoxes(), std::back_inserter(result.spots));
        }
        result.height = placed.box.bottom() + (placed.flow ? 2 : 0);
    }
    return result;
}

void TintedLines::draw(QPainter& painter, const QRectF& exposed) const {
    for (int index = 0; index < std::ssize(lines_); ++index) {
        const Line& line = lines_[index];
        const auto& [box, flow] = placed_[index];
        if (!box.adjusted(0, -headingHeight, 0, 2).intersects(exposed)) {
            continue;
        }
        paintText(painter, {0, box.top() - headingHeight, room().width(), headingHeight - 1}, line.heading,
                  viz::font(Type::Caption), theme().secondary);
        paintRowState(painter, box, false, !lit_.isEmpty() && line.key == lit_);
        if (line.mark) {
            line.mark->paint(painter, {5, box.top() + rowHeight / 2});
        }
        if (flow) {
            flow->paint(painter);
        } else {
            paintText(painter, box.adjusted(4 + (line.mark ? markWidth : 0), 0, -2, 0), line.passage.text,
                      viz::font(Type::Row), theme().ink);
        }
        if (flow && ringed_.line == index && ringed_.word >= 0) {
            paintRing(painter, flow->wordBoxes().at(ringed_.word), metric::cellRadius);
        }
    }
    for (const int spot : litWords_) {
        paintRounded(painter, grown(spots()[spot], 1), metric::cellRadius + 1, {}, theme().secondary);
    }
}

void TintedLines::drawHover(QPainter& painter, const QRectF& box) const {
    // A whole line is lit through the selection.
    if (box.width() <= room().width()) {
        Canvas::drawHover(painter, box);
    }
}

} // namespace newsglass::viz
