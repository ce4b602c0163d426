#pragma once

#include "core/models/digat/digat_picture.h"
#include "viz/canvas.h"
#include "viz/scale.h"

namespace newsglass::ui {

/// The two graphs' contexts at each stage as strips of channels, with the arrows by which each steers the other.
/// Each stage is a spot.
class ContextFlow : public viz::Canvas {
    Q_OBJECT

public:
    explicit ContextFlow(QWidget* parent = nullptr);

    void setStages(std::vector<DigatPicture::Stage> stages);
    void setCurrent(int stage);
    /// Of the channels' magnitudes.
    const viz::Scale& scale() const { return scale_; }

    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    QRectF strip(int stage, int graph) const;
    void drawStrip(QPainter& painter, const QRectF& box, const std::vector<float>& channels, bool current) const;

    std::vector<DigatPicture::Stage> stages_;
    viz::Scale scale_;
    int current_ = 0;
};

} // namespace newsglass::ui
