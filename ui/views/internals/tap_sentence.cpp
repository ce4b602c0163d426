// The opening sentence for one head.
#include "ui/views/internals/head_wording.h"
#include "ui/views/internals/tap_drawing.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::ui {
namespace {

/// The cell with the largest number, whatever its sign, or -1. `ofSeveral` passes over rows that have no choice.
int strongestCell(const Slice& slice, bool ofSeveral) {
    const auto& cells = slice.plane.matrix->cells;
    const auto& values = slice.plane.values;
    int best = -1;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const bool alone = slice.sheet->turned
                               ? cells.size() == 1
                               : (cell == 0 || cells[cell - 1].row != cells[cell].row) &&
                                     (cell + 1 == std::ssize(cells) || cells[cell + 1].row != cells[cell].row);
        if (!(ofSeveral && alone) && std::isfinite(values[cell]) &&
            (best < 0 || std::abs(values[cell]) > std::abs(values[best]))) {
            best = cell;
        }
    }
    return best;
}

/// A cell's place in words: "at “strike”", or "from “ferry” to “strike”".
QString whereIs(const Slice& slice, int cell) {
    const viz::LabelledMatrix& matrix = *slice.plane.matrix;
    const auto [row, column] = matrix.cells[cell];
    const auto named = [](const viz::LabelledMatrix::Label& label, int length) {
        return viz::quoted(viz::shortened(label.text, length));
    };
    if (slice.sheet->turned) {
        return QObject::tr("at %1").arg(
            named(matrix.form == viz::LabelledMatrix::Form::List ? matrix.rows[row] : matrix.columns[column], 40));
    }
    if (slice.sheet->rows[row] == slice.sheet->columns[column]) {
        return QObject::tr("from %1 to itself").arg(named(matrix.rows[row], 28));
    }
    return QObject::tr("from %1 to %2").arg(named(matrix.rows[row], 22), named(matrix.columns[column], 22));
}

QString attentionPredicate(const Slice& slice) {
    if (slice.zeroed) {
        return QObject::tr("is zeroed, so it passes nothing on");
    }
    const Flaw flaw = slice.finding ? slice.finding->flaw : Flaw::Check;
    if (slice.flattened || flaw == Flaw::Uniform) {
        return slice.flattened ? QObject::tr("is flattened, so it looks evenly at everything")
                               : QObject::tr("looks about evenly at everything");
    }
    const int cell = strongestCell(slice, true);
    if (cell < 0) {
        return QObject::tr("has only one thing to look at in each row");
    }
    return (flaw == Flaw::Collapsed ? QObject::tr("has collapsed, and looks hardest %1")
                                    : QObject::tr("looks hardest %1"))
        .arg(whereIs(slice, cell));
}

QString differencePredicate(const Slice& slice, bool attention) {
    const int cell = strongestCell(slice, false);
    if (cell < 0) {
        return QObject::tr("has nothing here that both sides have");
    }
    const double most = slice.plane.values[cell];
    if (most == 0) {
        return QObject::tr("is the same on both sides");
    }
    const QString amount = (most > 0 ? "+" : "") + viz::shortNumber(most);
    return attention ? QObject::tr("differs most, by %1, in looking %2").arg(amount, whereIs(slice, cell))
                     : QObject::tr("differs by at most %1").arg(viz::shortNumber(std::abs(most)));
}

} // namespace

QString TapDrawing::sentence(const Slice& slice) const {
    const QString whole = QObject::tr("%1’s %2").arg(model, tapTitle(tap->name).toLower());
    QString name = nameOf(slice);
    QString predicate;
    if (slice.finding && slice.finding->flaw == Flaw::NonFinite) {
        predicate = QObject::tr("holds values that are not numbers");
    } else if (difference) {
        predicate = differencePredicate(slice, tap->kind == TapKind::Attention);
    } else if (slice.plane.values.empty()) {
        name.clear();
        predicate = QObject::tr("is empty for this reader and candidate");
    } else if (tap->kind == TapKind::Attention) {
        predicate = attentionPredicate(slice);
    } else if (const auto [least, most] = std::ranges::minmax(slice.plane.values); least == most) {
        predicate = QObject::tr("holds nothing but %1").arg(viz::shortNumber(least));
    } else {
        predicate = QObject::tr("holds values from %1 to %2").arg(viz::shortNumber(least), viz::shortNumber(most));
    }
    if (name.isEmpty()) {
        // A tap's name may be a plural, such as "reader edges".
        return (whole.endsWith('s') ? QObject::tr("The tap for %1").arg(whole) : whole) + ' ' + predicate + '.';
    }
    // A second line would shift the pictures each time another head is picked.
    const QString full = QObject::tr("%1 of %2 %3.").arg(name, whole, predicate);
    return full.size() <= 86 ? full : QObject::tr("%1’s %2 %3.").arg(model, name.toLower(), predicate);
}

} // namespace newsglass::ui
