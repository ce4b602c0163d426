#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"
#include "viz/canvas/kept_pixels.h"
#include "viz/text/text_flow.h"
#include "viz/text/word_lights.h"

#include <QTimer>

#include <array>
#include <optional>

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
        QString label; ///< Names the row in `numbers`; by default its heading does.
    };

    struct Data {
        std::vector<Row> rows;
        Scale wordScale;
        Scale barScale;
        QString textLabel; ///< These three head the columns.
        QString noteLabel;
        QString barLabel;
        QStringList barNames;         ///< For `numbers`.
        double wordUnit = 1;          ///< What a word's value is a multiple of, for `numbers`.
        std::vector<bool> barsStruck; ///< Those of each row's bars that count for nothing.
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
    /// Highlights the rows with this key and rings the word, if there is one. Scrolls there when that is a change.
    void setPicked(const QString& key, const Place& word);
    void setLit(const QString& key);
    WordLights& lights() { return lights_; }

    const Place& placeOf(int spot) const { return places_.at(spot); }
    /// -1 if there is no such place.
    int spotOf(const Place& place) const;
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    static constexpr double headerHeight = 19;
    static constexpr double textLeft = 20;

    struct Placed {
        QRectF box;
        std::vector<TextFlow> flows; ///< Empty until the row is laid out.
        KeptPixels pixels;
    };

    Placed place(const Row& row, double top, double width) const;
    /// Draws the nearest row that has no pixels yet, so that scrolling finds them ready.
    void drawAhead();
    void drawRow(QPainter& painter, std::size_t row) const;
    void drawHeader(QPainter& painter) const;
    void drawBars(QPainter& painter, const Row& row, const QRectF& box) const;

    Data data_;
    std::vector<Place> places_;
    std::vector<Placed> placed_;
    /// What `placed_` holds for. Shaping the text is the slow part, and a new candidate or height needs none.
    std::optional<std::pair<double, ThemeMode>> placedFor_;
    mutable QTimer idle_;
    WordLights lights_{*this};
    QString picked_;
    QString lit_;
    int ringed_ = -1;
    std::optional<int> wanted_; ///< The spot that `setPicked` last scrolled to.
    double notesLeft_ = 0;
    double barsLeft_ = 0;
};

} // namespace newsglass::viz
