#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"
#include "viz/text/text_flow.h"

#include <array>
#include <optional>

namespace newsglass::viz {

/// Rows of text whose words are tinted by their values. Each row is a spot, followed by its words.
class TintedText : public Canvas {
    Q_OBJECT

public:
    enum class Style {
        Running,  ///< Prose with a few words marked. Only its words are spots.
        Lines,    ///< Short texts, some under a caption. One without words is elided rather than wrapped.
        Document, ///< A table, with side notes and bars. It alone has more than one part.
    };

    /// The passages of a row: the first two go below each other in the wide column, the others beside them.
    enum Part { Heading, Text, UpperNote, LowerNote };

    struct Row {
        std::array<TintedPassage, 4> parts;
        std::optional<Mark> mark;
        QString key;              ///< What `setPicked` and `setLit` go by; rows may share one.
        QString tooltip;          ///< By default its text.
        std::vector<double> bars; ///< The bars' values, the main one first.
        bool strong = false;      ///< Whether its main bar's number is bold, or a line is large.
        QString label;            ///< Names the row in `numbers`; by default its heading does.
        QString caption;          ///< A caption above a line.
    };

    struct Data {
        std::vector<Row> rows;
        Scale wordScale;
        Scale barScale;
        QString textLabel; ///< A column's heading, as are `noteLabel` and `barLabel`.
        QString noteLabel;
        QString barLabel;
        QStringList barNames;         ///< The bars' names, for `numbers`.
        double wordUnit = 1;          ///< What a word's value is a multiple of, for `numbers`.
        std::vector<bool> barsStruck; ///< Which of each row's bars that count for nothing.
    };

    /// A word, or with `word` -1 a whole row.
    struct Place {
        int row = -1;
        int part = 0;
        int word = -1;

        bool operator==(const Place&) const = default;
    };

    TintedText(const QString& name, Style style, QWidget* parent = nullptr) : Canvas(name, parent), style_(style) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Highlights the rows with this key and rings the word, if there is one. Scrolls there when that is a change.
    void setPicked(const QString& key, const Place& word);

    const Place& placeOf(int spot) const { return places_.at(spot); }
    /// A place's spot; -1 if there is no such place.
    int spotOf(const Place& place) const;
    QString keyOf(int spot) const override;
    QString wordOf(int spot) const override;
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, int spot) const override;

private:
    static constexpr double headerHeight = 19;
    static constexpr double captionHeight = 17;
    static constexpr double textLeft = 20;

    struct Placed {
        QRectF box; ///< Null until the row is laid out.
        std::vector<TextFlow> flows;
    };

    Placed placeLine(const Row& row, double top, double width) const;
    Placed placeParts(const Row& row, double top, double width) const;
    void drawRow(QPainter& painter, std::size_t index, const QRectF& exposed) const;
    void drawHeader(QPainter& painter) const;
    void drawBars(QPainter& painter, const Row& row, const QRectF& box) const;

    Style style_;
    Data data_;
    std::vector<Place> places_;
    std::vector<Placed> placed_;
    /// The width and theme of `placed_`. Shaping the text is slow, and a new candidate or height needs none.
    std::optional<std::pair<double, ThemeMode>> placedFor_;
    QString picked_;
    int ringed_ = -1;
    std::optional<int> wanted_; ///< The spot that `setPicked` last scrolled to.
    double notesLeft_ = 0;
    double barsLeft_ = 0;
};

} // namespace newsglass::viz
