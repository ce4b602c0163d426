#pragma once

#include "viz/canvas.h"
#include "viz/scale.h"

namespace newsglass::viz {

/// A line of weighted words, with ribbons from one of them down to what it draws on.
/// The words are the first spots, the targets the rest.
class Ribbons : public Canvas {
    Q_OBJECT

public:
    struct Chip {
        QString text;
        double value = 0;
        QString tooltip;
    };

    struct Data {
        std::vector<Chip> words;
        int source = -1; ///< The word that the ribbons leave.
        std::vector<Chip> targets;
        Scale wordScale;
        Scale targetScale;
    };

    explicit Ribbons(const QString& name, QWidget* parent = nullptr);

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Rings a target, or with -1 none.
    void setRinged(int target);

    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    std::vector<QRectF> flowWords(double width, int pixels) const;
    std::vector<QRectF> spreadTargets(double width, double top) const;
    void drawRibbons(QPainter& painter) const;
    void drawWord(QPainter& painter, int word, const QRectF& box) const;

    Data data_;
    int ringed_ = -1;
    QFont wordFont_;
    QRectF mouth_; ///< The source word, or its echo below the last line when it is on an earlier one.
};

} // namespace newsglass::viz
