#include "viz/text/tinted_text.h"

#include "viz/canvas/paint.h"

namespace newsglass::viz {

TintedText::TintedText(const QString& name, QWidget* parent) : Canvas(name, parent) {}

void TintedText::setPassage(TintedPassage passage, const Scale& scale) {
    passage_ = std::move(passage);
    scale_ = scale;
    ringed_ = -1;
    rearrange();
}

void TintedText::setRinged(int word) {
    ringed_ = word;
    if (word >= 0) {
        reveal(word);
    }
    update();
}

QString TintedText::describe(int spot) const {
    return spot < std::ssize(passage_.words) ? passage_.wordText(spot) + '\n' + passage_.words[spot].tooltip
                                             : QString();
}

std::vector<Datum> TintedText::numbers() const {
    std::vector<Datum> all;
    for (int word = 0; word < std::ssize(passage_.words); ++word) {
        if (passage_.words[word].tinted) {
            all.push_back({passage_.wordText(word), {}, passage_.words[word].value});
        }
    }
    return all;
}

Canvas::Arrangement TintedText::arrange(QSizeF room) {
    if (passage_.text.isEmpty()) {
        return {};
    }
    const TextFlow::Style style{viz::font(Type::Text), theme().secondary, 22, true};
    flow_.emplace(passage_, scale_, style, QPointF(0, 1), room.width());
    Arrangement result{flow_->wordBoxes(), flow_->bottom() + 1};
    result.spots.emplace_back(0, 0, room.width(), result.height);
    return result;
}

void TintedText::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    flow_->paint(painter);
    if (ringed_ >= 0 && ringed_ < std::ssize(passage_.words)) {
        paintRing(painter, spots()[ringed_], 4);
    }
}

void TintedText::drawHover(QPainter& painter, const QRectF& box) const {
    if (box != spots().back()) {
        Canvas::drawHover(painter, box);
    }
}

} // namespace newsglass::viz
