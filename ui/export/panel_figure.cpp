#include "ui/export/panel_figure.h"

#include "ui/export/export_layout.h"
#include "ui/export/figure_recorder.h"
#include "ui/export/view_contents.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/graph/flow_chart.h"
#include "viz/widgets/card.h"

#include <QCoreApplication>
#include <QLayout>

namespace newsglass::ui {
namespace {

/// The figure's size for each of the screen's pixels, at which its usual text has 7 points.
constexpr double shrinking = 0.8;

int pixelsFor(PaperWidth width) {
    constexpr double pixelsInAMillimetre = 96 / 25.4;
    return qRound((width == PaperWidth::Column ? 85 : 176) * pixelsInAMillimetre / shrinking);
}

/// A card at a paper's width, for as long as this lives.
class OnPaper {
public:
    OnPaper(viz::Card& card, int width)
        : card_(card),
          geometry_(card.geometry()),
          least_(card.minimumSize()),
          most_(card.maximumSize()),
          mode_(viz::theme().mode) {
        constexpr int tallest = 460;
        constexpr int roomForLegends = 40;
        dress(true);
        card.setFixedSize(width, std::min(geometry_.height(), tallest) + roomForLegends);
        settle();
    }
    ~OnPaper() {
        dress(false);
        card_.setMinimumSize(least_);
        card_.setMaximumSize(most_);
        card_.setGeometry(geometry_);
        settle();
    }
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;

private:
    void dress(bool forPaper) {
        viz::setTheme(forPaper ? viz::ThemeMode::Light : mode_);
        card_.setNarrow(forPaper);
        for (viz::BarList* list : card_.findChildren<viz::BarList*>()) {
            list->setWhole(forPaper);
        }
    }

    void settle() {
        card_.layout()->invalidate();
        card_.layout()->activate();
    }

    viz::Card& card_;
    QRect geometry_;
    QSize least_;
    QSize most_;
    viz::ThemeMode mode_;
};

/// The whole of each text that the figure cuts short, as far as the tooltips have it.
QStringList wholeTextsIn(const Figure& figure, viz::Card& panel) {
    QStringList known;
    for (viz::Canvas* canvas : panel.findChildren<viz::Canvas*>()) {
        for (int spot = 0; canvas->isVisibleTo(&panel) && spot < canvas->spotCount(); ++spot) {
            known << (canvas->spotBox(spot).isEmpty() ? QString()
                                                      : canvas->describe(spot).section('\n', 0, 0).simplified());
        }
    }
    QStringList whole;
    for (const Figure::Step& step : figure.steps) {
        if (const auto* text = std::get_if<Figure::Text>(&step.drawn);
            text && text->text.size() > 3 && text->text.endsWith(u'…')) {
            whole << known.filter(text->text.chopped(1).trimmed());
        }
    }
    whole.removeDuplicates();
    return whole;
}

} // namespace

std::vector<viz::Card*> panelsOf(const QWidget& view) {
    std::vector<viz::Card*> panels;
    for (viz::Card* card : view.findChildren<viz::Card*>()) {
        if (card->isVisibleTo(&view) && !card->title().isEmpty() && !numbersOf(*card).empty()) {
            panels.push_back(card);
        }
    }
    std::ranges::sort(panels, {}, [&](const viz::Card* card) {
        const QPoint corner = card->mapTo(&view, QPoint());
        return std::pair(corner.y(), corner.x());
    });
    return panels;
}

Sheet capturePanel(viz::Card& panel, const Credits& credits, PaperWidth width) {
    // A column has no room for the labels of a flow's stages.
    const OnPaper onPaper(panel, pixelsFor(panel.findChild<viz::FlowChart*>() == nullptr ? width : PaperWidth::Page));
    const ExportLayout layout(panel);
    const Figure picture = recordFigure(layout.size(), [&](QPainter& painter) { layout.draw(painter); });
    const QFont type = viz::font(viz::Type::Tick);
    const int inner = picture.size.width() - 2 * viz::metric::padding;
    QStringList notes;
    for (const QString& whole : wholeTextsIn(picture, panel)) {
        notes << viz::wrapped("• " + whole, type, inner, 8);
    }
    const QSize size =
        picture.size +
        QSize(0, notes.isEmpty() ? 0 : qRound(viz::lineHeight(type)) * static_cast<int>(notes.size()) + 10);
    const Figure below = recordFigure(size, [&](QPainter& painter) {
        painter.fillRect(QRect({}, size), Qt::white);
        viz::paintLines(painter, QRectF(viz::metric::padding, picture.size.height() + 6, inner, size.height()), notes,
                        type, viz::theme().secondary, Qt::AlignLeft);
    });
    Sheet sheet{.figure = {size * shrinking},
                .info = {panel.title() + ". " + credits.subject, credits.source},
                .remarks = {{QObject::tr("Subject"), credits.subject}, {QObject::tr("Source"), credits.source}},
                .parts = numbersOf(panel),
                .ofTables = credits.ofTables};
    overlay(sheet.figure, below, {}, shrinking);
    overlay(sheet.figure, picture, {}, shrinking);
    return sheet;
}

} // namespace newsglass::ui
