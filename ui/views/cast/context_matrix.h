#pragma once

#include "ui/views/cast/cast_drawing.h"
#include "viz/word_lights.h"

namespace newsglass::ui {

/// Title words by their context words, with the banned ones struck out.
class ContextMatrix : public viz::HeatMap {
public:
    ContextMatrix();

    void display(const CastDrawing& drawing, int word);
    int tokenOf(int spot) const { return looks_.at(spot).token; }
    viz::WordLights& lights() { return lights_; }

protected:
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    std::vector<CastDrawing::Look> looks_; ///< For each spot.
    viz::WordLights lights_{*this};
};

} // namespace newsglass::ui
