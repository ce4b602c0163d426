#pragma once

#include "ui/views/cast/cast_drawing.h"
#include "viz/text/tinted_text.h"
#include "viz/text/word_lights.h"

namespace newsglass::ui {

/// The body or abstract as far as CAST read it. Each token is the spot of the same number.
class ContextText : public viz::TintedText {
public:
    ContextText();

    void display(const CastDrawing& drawing, int word);
    viz::WordLights& lights() { return lights_; }

    std::vector<viz::Datum> numbers() const override;

protected:
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    QString titleWord_;
    viz::WordLights lights_{*this};
};

} // namespace newsglass::ui
