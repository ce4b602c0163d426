#include "ui/views/cast/context_text.h"

#include <QPainter>

namespace newsglass::ui {

ContextText::ContextText() : TintedText(QObject::tr("Context text")) {}

void ContextText::display(const CastDrawing& drawing, int word) {
    titleWord_ = word < 0 ? QString() : drawing.titleWord(word);
    setPassage(drawing.passage(word), drawing.contextScale());
    QStringList keys;
    std::ranges::transform(passage().words, std::back_inserter(keys), &viz::TintedPassage::Word::key);
    lights_.setKeys(std::move(keys));
}

std::vector<viz::Datum> ContextText::numbers() const {
    std::vector<viz::Datum> all;
    for (int token = 0; token < std::ssize(passage().words); ++token) {
        if (passage().words[token].tinted) {
            all.push_back({titleWord_, passage().wordText(token), passage().words[token].value});
        }
    }
    return all;
}

void ContextText::draw(QPainter& painter, const QRectF& exposed) const {
    painter.save();
    painter.setClipRect(exposed, Qt::IntersectClip); // So that a long body draws only the lines on show.
    TintedText::draw(painter, exposed);
    lights_.paint(painter, spots(), exposed);
    painter.restore();
}

} // namespace newsglass::ui
