#pragma once

#include "ui/views/cast/cast_drawing.h"

namespace newsglass::ui {

/// A heat map of title words by their context words, with the banned ones struck out.
class ContextMatrix : public viz::HeatMap {
public:
    ContextMatrix();

    void display(const CastDrawing& drawing, int word);
    int tokenOf(int spot) const { return looks_.at(spot).token; }
    QString wordOf(int spot) const override { return words_.value(spot); }

protected:
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    std::vector<CastDrawing::Look> looks_; ///< Each spot's look, as `words_` has its word.
    QStringList words_;
};

} // namespace newsglass::ui
