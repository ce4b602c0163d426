#pragma once

#include "viz/canvas.h"
#include "viz/category_marks.h"
#include "viz/text_flow.h"

#include <array>

namespace newsglass::viz {

/// Rows of tinted text, each with a column of side notes and some bars. Each row is a spot, followed by its words.
class TintedDocument : public Canvas {
    Q_OBJECT

public:
    /// The passages of a row: the first two go below each other in the wide column, the others beside them.
    enum Part { Heading, Text, UpperNote, LowerNote };

    struct Row {
        std::array<TintedPassage, 4> parts;
        Mark mark;
        QString key; ///< What `setPicked` and `setLit` go by; rows may share one.
        QString tooltip;
        std::vector<double> bars; ///< The first is the main one.
        bool strong = false;
    };

    struct Data {
        std::vector<Row> rows;
        Scale wordScale;
        Scale barScale;
        QString textLabel; ///< These three head the columns.
        QString noteLabel;
        QString barLabel;
    };

    /// A word, or with `word` -1 a whole row.
    struct Place {
        int row = -1;
        int part = 0;
        int word = -1;

        bool operator==(const Place&) const = default;
    };

    explicit TintedDocument(const QString& name, QWidget* parent = nullptr);

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Highlights the rows with this key, rings the word if there is one, and scrolls to it or else to the first row.
    void setPicked(const QString& key, const Place& word);
    void setLit(const QString& key);

    const Place& placeOf(int spot) const { return places_.at(spot); }
    /// -1 if there is no such place.
    int spotOf(const Place& place) const;
    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    struct Placed {
        QRectF box;
        std::vector<TextFlow> flows;
    };

    void drawBars(QPainter& painter, const Row& row, const QRectF& box) const;

    Data data_;
    std::vector<Place> places_;
    std::vector<Placed> placed_;
    QString picked_;
    QString lit_;
    int ringed_ = -1;
    double notesLeft_ = 0;
    double barsLeft_ = 0;
};

} // namespace newsglass::viz
