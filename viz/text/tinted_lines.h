#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"
#include "viz/text/text_flow.h"

#include <optional>

namespace newsglass::viz {

/// Short texts below each other, some under a heading, with their words tinted. Each is a spot, followed by its words.
class TintedLines : public Canvas {
    Q_OBJECT

public:
    struct Line {
        QString heading;
        TintedPassage passage; ///< One without words is elided rather than wrapped.
        std::optional<Mark> mark;
        QString key; ///< What `setLit` goes by.
        bool large = false;
        QString source; ///< Names the text among the exported numbers.
    };

    /// A word, or with `word` -1 a whole line.
    struct Place {
        int line = -1;
        int word = -1;

        bool operator==(const Place&) const = default;
    };

    explicit TintedLines(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setLines(std::vector<Line> lines, const Scale& scale = {});
    const std::vector<Line>& lines() const { return lines_; }
    const Place& placeOf(int spot) const { return places_.at(spot); }
    void setRinged(const Place& word);
    void setLit(const QString& key);
    /// Outlines this word wherever it occurs, in whatever case.
    void setLitWord(const QString& word);
    /// The spots that are outlined so.
    const std::vector<int>& litWords() const { return litWords_; }

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    struct Placed {
        QRectF box;
        std::optional<TextFlow> flow;
    };

    void findLitWords();

    std::vector<Line> lines_;
    Scale scale_;
    std::vector<Place> places_;
    std::vector<Placed> placed_;
    Place ringed_;
    QString lit_;
    QString litWord_;
    std::vector<int> litWords_;
};

} // namespace newsglass::viz
