#pragma once

#include "viz/canvas/canvas.h"
#include "viz/text/text_flow.h"

#include <optional>

namespace newsglass::viz {

/// Running text with a few words marked. Each of those is a spot, and so, last, is the text as a whole.
class TintedText : public Canvas {
    Q_OBJECT

public:
    explicit TintedText(const QString& name, QWidget* parent = nullptr);

    void setPassage(TintedPassage passage, const Scale& scale);
    const TintedPassage& passage() const { return passage_; }
    /// Rings a word, or with -1 none.
    void setRinged(int word);

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    TintedPassage passage_;
    Scale scale_;
    std::optional<TextFlow> flow_;
    int ringed_ = -1;
};

} // namespace newsglass::viz
