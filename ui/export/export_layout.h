#pragma once

#include <QRect>
#include <QStringList>

#include <vector>

class QPainter;
class QWidget;

namespace newsglass::ui {

/// A view as a figure shows it: without its controls, and with each picture that scrolls at its whole height.
///
/// Only heights change, and what lies below is moved to suit. The view itself is left as it is, so this holds for any
/// layout. It is valid until the view next changes.
class ExportLayout {
public:
    /// The height at which a picture is cut.
    static constexpr int tallestPicture = 8000;

    explicit ExportLayout(QWidget& view);

    QSize size() const { return root_.box.size(); }
    /// The names of the pictures that were cut.
    const QStringList& cut() const { return cut_; }
    void draw(QPainter& painter) const { draw(painter, root_); }

private:
    struct Piece {
        QWidget* widget = nullptr;
        QRect box; ///< The place and size within the parent's piece.
        std::vector<Piece> children;
    };

    Piece unfold(QWidget& widget);
    static void restack(Piece& parent, const std::vector<QRect>& dropped);
    static void stretch(Piece& piece, int extra);
    static void draw(QPainter& painter, const Piece& piece);

    QStringList cut_;
    Piece root_;
};

} // namespace newsglass::ui
