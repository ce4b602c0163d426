#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/scale.h"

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
        QString key;         ///< What lights it up.
        bool struck = false; ///< Whether it is a target that is taken out.
        QString note;        ///< Stands for a target's number where there is room.
    };

    struct Data {
        std::vector<Chip> words;
        int source = -1; ///< The word that the ribbons leave.
        std::vector<Chip> targets;
        Scale wordScale;
        Scale targetScale;
        QString wordQuantity; ///< Names the words' values in `numbers`.
    };

    explicit Ribbons(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Rings a target, or with -1 none.
    void setRinged(int target);

    QString wordOf(int spot) const override { return chipAt(spot).key; }
    QString describe(int spot) const override { return chipAt(spot).tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    static constexpr double numberHeight = 17;
    static constexpr double leastLabelled = 24; ///< The least width of a target that has text.

    const Chip& chipAt(int spot) const;
    std::vector<QRectF> flowWords(double width, int pixels) const;
    std::vector<double> targetWidths(double width) const;
    std::vector<QRectF> spreadTargets(double width, double top) const;
    void drawWord(QPainter& painter, int word, const QRectF& box) const;
    void drawTarget(QPainter& painter, const Chip& target, const QRectF& box) const;

    Data data_;
    int ringed_ = -1;
    QFont wordFont_;
    QRectF mouth_; ///< The source word, or its echo below the last line when it is on an earlier one.
};

} // namespace newsglass::viz
