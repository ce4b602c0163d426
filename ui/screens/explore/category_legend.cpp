#include "ui/screens/explore/category_legend.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

#include <QPainter>

namespace newsglass::ui {
namespace {

constexpr int margin = 8;
constexpr int lineHeight = 18;
constexpr int markWidth = 15;
constexpr int gap = 10;

} // namespace

CategoryLegend::CategoryLegend(Exploration& exploration) : exploration_(exploration) {
    setAccessibleName(tr("Legend"));
    connect(&exploration, &Exploration::whatIfChanged, this, &CategoryLegend::gather);
}

void CategoryLegend::gather() {
    entries_.clear();
    if (const auto& scene = exploration_.scene()) {
        std::set<std::string> present;
        // With the clicks that are left out, whose rows are still on show.
        WhatIf listed = exploration_.whatIf();
        listed.leftOut.clear();
        const Case edited = listed.applyTo(scene->logged, std::numeric_limits<int>::max());
        for (const auto* articles : {&edited.history, &edited.candidates}) {
            for (const auto& article : *articles) {
                present.insert(article->category);
            }
        }
        for (const QString& name : exploration_.openWorkspace().marks()->names()) {
            if (present.contains(name.toStdString())) {
                entries_.push_back({.name = categoryName(name.toStdString()), .code = name});
            }
        }
        if (scene->scope == SceneScope::Catalogue) {
            entries_.push_back({tr("Shown"), "shown"});
        }
        if (!scene->impression.clicked.empty() && !exploration_.whatIf().madeUp) {
            entries_.push_back({tr("Clicked"), "clicked"});
        }
    }
    arrange();
}

void CategoryLegend::arrange() {
    QPointF next(margin, 7);
    for (Entry& entry : entries_) {
        const double needed = markWidth + viz::textWidth(entry.name, viz::font(viz::Type::Caption)) + 1;
        if (next.x() > margin && next.x() + needed > width() - margin) {
            next = {margin, next.y() + lineHeight};
        }
        entry.box = {next, QSizeF(needed, lineHeight)};
        next.rx() += needed + gap;
    }
    // The marks that are no categories stand apart, at the end of their line.
    const double spare = width() - margin - (next.x() - gap);
    for (Entry& entry : entries_) {
        if (!entry.icon.isEmpty() && entry.box.top() == next.y()) {
            entry.box.translate(spare, 0);
        }
    }
    setFixedHeight(qRound(next.y()) + lineHeight + 7);
    update();
}

void CategoryLegend::paintEvent(QPaintEvent* /*event*/) {
    const auto& theme = viz::theme();
    QPainter painter(this);
    painter.fillRect(margin, 0, width() - 2 * margin, 1, theme.cardBorder);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [name, icon, box, code] : entries_) {
        const QPointF centre(box.left() + 5, box.center().y());
        if (icon.isEmpty()) {
            exploration_.openWorkspace().marks()->mark(code).paint(painter, centre);
        } else {
            paintIcon(painter, icon, {centre - QPointF(8, 7), QSizeF(14, 14)}, theme.secondary);
        }
        viz::paintText(painter, box.adjusted(markWidth, 0, 0, 0), name, viz::font(viz::Type::Caption), theme.secondary);
    }
}

void CategoryLegend::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace newsglass::ui
