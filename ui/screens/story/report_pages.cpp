#include "ui/screens/story/report.h"

#include "ui/export/export_layout.h"
#include "ui/export/figure_recorder.h"
#include "ui/screens/story/brief_view.h"
#include "ui/screens/story/galley.h"

#include <QLayout>

namespace newsglass::ui {
namespace {

constexpr double gap = 12;

Galley coverOf(const Report& report, const viz::Theme& theme) {
    Galley cover(theme);
    cover.skip(120);
    cover.add(report.title, 34, theme.ink, QFont::DemiBold);
    cover.skip(6);
    cover.add(report.date, 17, theme.secondary);
    cover.skip(36);
    cover.add(report.facts, 13, 84);
    cover.skip(30);
    cover.add(QObject::tr("Contents"), 17, theme.ink, QFont::DemiBold);
    cover.skip(8);
    std::vector<Remark> contents;
    contents.reserve(report.pages.size());
    for (const Report::Page& page : report.pages) {
        contents.push_back({QString::number(contents.size() + 1), page.title});
    }
    cover.add(contents, 14, 28);
    return cover;
}

Figure figureOf(const Brief::Exhibit& exhibit, double width) {
    ExhibitCard card(exhibit);
    card.setAttribute(Qt::WA_DontShowOnScreen);
    card.setAttribute(Qt::WA_QuitOnClose, false);
    // The layout below lengthens it to hold every row.
    card.setFixedSize(qFloor(width), 120);
    card.show();
    card.layout()->activate();
    const ExportLayout layout(card);
    return recordFigure(layout.size(), [&](QPainter& painter) { layout.draw(painter); });
}

/// Adds the exhibits at the page's width, in smaller type if that lets them fit `room`.
void addExhibits(Galley& galley, const std::vector<Brief::Exhibit>& exhibits, double room) {
    constexpr double leastScale = 0.72;
    std::vector<Brief::Exhibit> shown;
    double height = 0;
    for (const Brief::Exhibit& exhibit : exhibits) {
        shown.push_back(exhibit.shortened(exhibits.size() == 1 ? 26 : exhibits.size() == 2 ? 14 : 9));
        height += figureOf(shown.back(), Galley::width).size.height();
    }
    const double scale =
        std::clamp((room - gap * static_cast<double>(shown.size())) / std::max(height, 1.0), leastScale, 1.0);
    for (const Brief::Exhibit& exhibit : shown) {
        galley.add(figureOf(exhibit, Galley::width / scale), scale);
        galley.skip(gap);
    }
}

void addFoot(Galley& galley, const Report::Page& page, const viz::Theme& theme) {
    galley.add(page.brief.facts, page.hasFigure() ? 10 : 12, page.hasFigure() ? 52 : 94);
    galley.skip(4);
    galley.add(page.brief.footnote, 9, theme.muted);
}

Galley slideOf(const Report::Page& page, const viz::Theme& theme) {
    Galley galley(theme);
    if (page.isText) {
        galley.skip(120);
        galley.add(page.title, 28, theme.ink, QFont::DemiBold);
        galley.skip(18);
        galley.add(page.note, 18, theme.ink);
        return galley;
    }
    galley.add(page.title, 21, theme.ink, QFont::DemiBold);
    galley.add(page.subtitle(), 13, theme.secondary);
    galley.skip(8);
    if (!page.repeatsAnswer) {
        galley.add(page.brief.answer, 15, theme.ink, QFont::Medium);
        galley.skip(2);
        galley.add(page.brief.details, 13, theme.secondary);
        galley.skip(8);
    }
    if (!page.note.isEmpty()) {
        galley.add(QObject::tr("Analyst’s note"), 11, theme.secondary, QFont::DemiBold);
        galley.add(page.note, 13, theme.ink);
    }
    galley.skip(gap);

    Galley foot(theme);
    addFoot(foot, page, theme);
    const double room = galley.left() - foot.used() - 4;
    if (page.hasFigure()) {
        constexpr double leastScale = 0.5;
        galley.add(page.sheet.figure, std::max(leastScale, (room - gap) / page.sheet.figure.size.height()));
        galley.skip(gap);
    } else {
        addExhibits(galley, page.brief.exhibits, room);
    }
    addFoot(galley, page, theme);
    return galley;
}

} // namespace

std::vector<Figure> pagesOf(const Report& report) {
    const viz::Theme& theme = viz::theme(report.mode);
    std::vector<Figure> pages;
    if (!report.title.isEmpty()) {
        pages = coverOf(report, theme).pages("Newsglass");
    }
    for (int number = 0; const Report::Page& page : report.pages) {
        const QString place =
            report.title.isEmpty() ? QString() : QObject::tr(" · %1 of %2").arg(++number).arg(report.pages.size());
        std::ranges::move(slideOf(page, theme).pages("Newsglass · " + report.date + place), std::back_inserter(pages));
    }
    return pages;
}

} // namespace newsglass::ui
