#pragma once

#include <QColor>
#include <QHash>
#include <QPainterPath>
#include <QStringList>

class QPainter;

namespace newsglass::viz {

enum class Shape { Circle, Square, Diamond, TriangleUp, TriangleDown, Pentagon, Cross, Star };

/// How a mark is drawn. Hollow marks mean generated vectors.
enum class MarkStyle { Filled, Hollow };

/// A category's colour and shape. The default is the pale dot of an unknown category.
struct Mark {
    int hue = -1; ///< An index into Theme::categories, so that a mark follows the theme.
    Shape shape = Shape::Circle;

    QColor colour() const;
    /// The mark's outline, centred on the origin, and about `size` across.
    QPainterPath path(double size) const;
    void paint(QPainter& painter, QPointF centre, double size = 9, MarkStyle style = MarkStyle::Filled) const;

    bool operator==(const Mark&) const = default;
};

/// Gives each category one mark. The first 48 all differ; past six, the colours return with other shapes.
class CategoryMarks {
public:
    CategoryMarks() = default;
    explicit CategoryMarks(const QStringList& ordered);

    const QStringList& names() const { return names_; }
    Mark mark(const QString& category) const;
    Mark mark(const std::string& category) const { return mark(QString::fromStdString(category)); }

private:
    QStringList names_;
    QHash<QString, Mark> marks_;
};

} // namespace newsglass::viz
