#pragma once

#include "core/models/digat/digat_picture.h"
#include "viz/canvas/canvas.h"
#include "viz/canvas/scale.h"

namespace newsglass::ui {

/// The two graphs' contexts at each stage as strips of channels, and between them what each layer was handed by the
/// other graph. Each stage is a spot.
class ContextFlow : public viz::Canvas {
    Q_OBJECT

public:
    explicit ContextFlow(QWidget* parent = nullptr);

    void setStages(std::vector<DigatPicture::Stage> stages);
    void setCurrent(int stage);
    /// The scale of the channels' magnitudes.
    const viz::Scale& scale() const { return scale_; }

    QString describe(int spot) const override;
    /// The channels' values with their signs, which the strips leave out.
    std::vector<viz::Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    /// The rows of strips, from the top.
    enum Row { News, ToNews, ToReader, Reader };
    static constexpr std::array rows{News, ToNews, ToReader, Reader};

    const std::vector<float>& channels(int stage, Row row) const;
    bool isOff(int stage, Row row) const;
    QRectF strip(int stage, Row row) const;
    void drawStrip(QPainter& painter, int stage, Row row) const;
    void drawArrows(QPainter& painter, int stage) const;

    std::vector<DigatPicture::Stage> stages_;
    viz::Scale scale_;
    int current_ = 0;
};

} // namespace newsglass::ui
