#pragma once

#include "viz/canvas/canvas.h"
#include "viz/canvas/scale.h"

#include <optional>

namespace newsglass::viz {

/// Things to choose from, one below the other. Each is a spot.
class EntryList : public Canvas {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail; ///< The text on a second line.
        QString badge;
        std::optional<Language> swatch;
        QString tooltip;
        std::optional<double> value; ///< The number that the detail gives, for export.
    };

    enum class Details { Always, IfAllFit };

    EntryList(const QString& name, Details details, QWidget* parent = nullptr)
        : Canvas(name, parent, Hover::Wash), details_(details) {}

    void setEntries(std::vector<Entry> entries);
    const std::vector<Entry>& entries() const { return entries_; }
    void setPicked(int spot);

    QString describe(int spot) const override { return entries_.at(spot).tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    Details details_;
    std::vector<Entry> entries_;
    int picked_ = -1;
};

} // namespace newsglass::viz
