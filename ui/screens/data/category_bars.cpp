#include "ui/screens/data/category_bars.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/canvas/theme.h"

#include <QPainter>

namespace newsglass::ui {
namespace {

constexpr std::size_t mostRows = 24;
constexpr int rowHeight = 24;

} // namespace

CategoryBars::CategoryBars(const std::vector<CategorySummary>& categories, const viz::CategoryMarks& marks) {
    QStringList spoken;
    for (const auto& [name, articles] : categories) {
        if (bars_.size() < mostRows) {
            bars_.push_back({name.empty() ? tr("No category") : categoryName(name), marks.mark(name), articles});
            spoken.append(bars_.back().name + ' ' + viz::grouped(articles));
        } else {
            bars_.back() = {
                tr("%1 others").arg(categories.size() - mostRows + 1), {}, bars_.back().articles + articles};
        }
    }
    setAccessibleName(tr("Articles in each category"));
    setAccessibleDescription(spoken.join(", "));
    setFixedHeight(static_cast<int>(bars_.size()) * rowHeight);
}

void CategoryBars::paintEvent(QPaintEvent* /*event*/) {
    constexpr int nameWidth = 132;
    constexpr int countWidth = 56;
    if (bars_.empty()) {
        return;
    }
    const auto& theme = viz::theme();
    const auto most = static_cast<double>(std::ranges::max(bars_, {}, &Bar::articles).articles);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF line(0, 0, width(), rowHeight);
    for (const auto& [name, mark, articles] : bars_) {
        mark.paint(painter, {6, line.center().y()});
        viz::paintText(painter, {19, line.top(), nameWidth - 27, rowHeight}, name, viz::font(viz::Type::Row),
                       theme.ink);
        const double length = std::max(2.0, (width() - nameWidth - countWidth) * static_cast<double>(articles) / most);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark.colour());
        painter.drawRoundedRect(QRectF(nameWidth, line.center().y() - 4, length, 8), 2, 2);
        viz::paintText(painter, line.adjusted(nameWidth + length + 6, 0, 0, 0), viz::grouped(articles),
                       viz::font(viz::Type::Caption), theme.secondary);
        line.translate(0, rowHeight);
    }
}

} // namespace newsglass::ui
