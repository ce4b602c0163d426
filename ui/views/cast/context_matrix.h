#pragma once

#include "ui/views/cast/cast_drawing.h"
#include "viz/canvas/kept_pixels.h"
#include "viz/text/word_lights.h"

namespace newsglass::ui {

/// Title words by their context words, with the banned ones struck out.
class ContextMatrix : public viz::HeatMap {
public:
    ContextMatrix();

    void display(const CastDrawing& drawing, int word);
    int tokenOf(int spot) const { return looks_.at(spot).token; }
    viz::WordLights& lights() { return lights_; }

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    void drawBans(QPainter& painter) const;

    std::vector<CastDrawing::Look> looks_; ///< For each spot.
    QRectF whole_;
    viz::KeptPixels pixels_; ///< A hovered word lights cells all over, and their text is slow to draw.
    viz::WordLights lights_{*this};
};

} // namespace newsglass::ui
