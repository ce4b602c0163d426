#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/charts/plot.h"

namespace newsglass::viz {

/// Effects that add up, each bar starting where the one above ended, with columns of tinted numbers at the right.
/// A step can be opened into its parts. Each row is a spot.
class Waterfall : public Plot {
    Q_OBJECT

public:
    static constexpr int columnWidth = 52;

    struct Row {
        enum class Kind {
            Level, ///< Where the steps start or end.
            Step,
            Part,      ///< A part of the step above it.
            Sample,    ///< Other values on the same axis, which are no part of the sum.
            Generated, ///< Values like `Sample`, drawn hollow.
        };

        Kind kind = Kind::Step;
        QString label;
        double value = 0;
        std::optional<Mark> mark;
        QString key; ///< What `setPicked` and `setLit` go by.
        QString tooltip;
        std::vector<std::optional<double>> beside; ///< A number for each column.
        std::vector<double> sample;
        QString detail;           ///< Quieter text after the label.
        QString note;             ///< Text for the column after the bars.
        std::vector<Datum> noted; ///< The numbers in `note`; their rows are filled in.
        std::vector<Row> parts;   ///< Rows that add up to a step.
    };

    struct Column {
        QString name;
        bool rough = false; ///< Whether its numbers will still change.
    };

    struct Data {
        Row start;                ///< The starting level; without a label it has no row.
        std::vector<Row> steps;   ///< The steps, from the greatest down.
        std::vector<Row> leading; ///< Steps that come before those.
        Row end;
        std::vector<Row> asides;
        std::vector<Column> columns;
        QString axisTitle;
        QString noteTitle;    ///< Heads the notes, in the starting level's row.
        bool stacked = false; ///< For a narrow card: each label stands above its bar, and the axis has no numbers.
    };

    explicit Waterfall(const QString& name, QWidget* parent = nullptr) : Plot(name, parent, Hover::Outline, false) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    /// The rows as last arranged, from the top.
    const std::vector<Row>& rows() const { return rows_; }
    /// Opens every step, or closes all.
    void setExpanded(bool expanded);
    /// Opens the step with this key, and closes any other. An empty key closes it.
    void setOpened(const QString& key);
    const QString& opened() const { return opened_; }
    /// Picks the row with this key, and opens the step that it is a part of.
    void setPicked(const QString& key);
    QString format(double value) const;
    /// The most height that it has a use for.
    int roomiestHeight() const;

    QString keyOf(int spot) const override { return rows_.at(spot).key; }
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, int spot) const override;

private:
    void chooseRows();
    void fitAxis(double width, double bottom);
    void addSample(const Row& row, double middle);
    double xOf(double value) const { return place({value, 0}).x(); }
    bool isOpen(const Row& step) const { return expanded_ || (!opened_.isEmpty() && step.key == opened_); }
    // waterfall_paint.cpp
    void drawLabel(QPainter& painter, std::size_t index) const;
    void drawStacked(QPainter& painter, std::size_t index) const;
    void drawBar(QPainter& painter, std::size_t index) const;
    void drawNote(QPainter& painter, std::size_t index) const;
    void drawCells(QPainter& painter, std::size_t index) const;

    Data data_;
    std::vector<Row> rows_;
    std::vector<double> origins_; ///< Where each row's bar starts.
    std::vector<double> largest_; ///< The greatest size of a step in each column.
    int decimals_ = 2;
    double labelWidth_ = 0;
    double columnsLeft_ = 0;
    double noteWidth_ = 0;
    bool expanded_ = false;
    QString opened_;
    QString picked_;
};

} // namespace newsglass::viz
