#include "ui/screens/story/report.h"

#include "ui/export/svg_writer.h"
#include "ui/screens/story/html_table.h"

namespace newsglass::ui {
namespace {

QByteArray listOf(const std::vector<Remark>& facts) {
    QByteArray list;
    for (const auto& [name, text] : facts) {
        list += htmlElement("dt", name) + htmlElement("dd", text);
    }
    return facts.empty() ? list : "<dl>\n" + list + "</dl>\n";
}

QByteArray styleOf(const viz::Theme& theme) {
    return QString(R"(
body { max-width: 920px; margin: 0 auto; padding: 24px 16px 64px; background: %1; color: %2;
       font: 16px/1.5 Inter, system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 32px; line-height: 1.2; margin-bottom: 8px; } h2 { font-size: 23px; line-height: 1.25; margin: 0 0 8px; }
h3 { font-size: 15px; margin: 0; } h1, h2, h3, dt, .strong, .strong th, .group th { font-weight: 600; }
header + section, section + section { margin-top: 40px; padding-top: 32px; border-top: 1px solid %4; break-before: page; }
p { margin: 0 0 8px; white-space: pre-line; } a { color: inherit; } dd, small, thead, .quiet, .foot { color: %3; }
.answer { font-size: 18px; font-weight: 500; line-height: 1.4; } .quiet { font-size: 14px; } .foot { font-size: 12px; }
aside { margin: 16px 0; padding-left: 12px; border-left: 3px solid %4; }
figure { margin: 16px 0; padding: 12px; border: 1px solid %4; border-radius: 8px; } figure div, .pan { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; line-height: 1.3; }
th, td { padding: 5px 0 5px 10px; text-align: right; font-weight: inherit; } th:first-child { padding-left: 0; text-align: left; }
tbody tr { border-top: 1px solid %4; } thead, small { font-size: 12px; font-weight: 400; } td .head { display: none; }
td span, td small { white-space: nowrap; } td small { display: block; } .bar { width: 24%; min-width: 64px; }
i, i b { display: block; height: 7px; } i b { background: %3; border-radius: 2px; min-width: 1px; }
svg { display: block; width: 100%; height: auto; margin: 16px 0; border-radius: 8px; } .phone { display: none; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 4px 16px; font-size: 14px; } dd { margin: 0; }
@media (max-width: 600px) {
  dl, .phone { display: block; } dd { margin-bottom: 8px; } .desk, .spare, .wide thead, .wide td:empty { display: none; }
  .pan svg { width: 920px; }
  .wide, .wide tbody, .wide td .head { display: block; }
  .wide tbody tr { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); column-gap: 12px; padding: 6px 0; }
  .wide th { grid-column: 1 / -1; padding: 0; font-weight: 600; } .wide td { width: auto; padding: 2px 0; text-align: left; }
  .wide td span, .wide td small { white-space: normal; }
}
)")
        .arg(theme.card.name(), theme.ink.name(), theme.secondary.name(), theme.cardBorder.name())
        .toUtf8();
}

/// A technical page's figure. A phone gets the narrow one, or else pans over the whole at its own size.
QByteArray figureOf(const Report::Page& page, const QByteArray& id) {
    const QByteArray whole = svgElementOf(page.sheet.figure, page.sheet.info, id);
    if (page.narrow.steps.empty()) {
        return htmlElement("p", QObject::tr("Swipe sideways to see the whole picture."), "quiet phone") +
               "<div class=\"pan\">" + whole + "</div>\n";
    }
    return "<div class=\"desk\">" + whole + "</div>\n<div class=\"phone\">" +
           svgElementOf(page.narrow, page.sheet.info, id + "narrow") + "</div>\n";
}

QByteArray sectionOf(const Report::Page& page, const QByteArray& id) {
    const Brief& brief = page.brief;
    QByteArray html = "<section id=\"" + id + "\">\n" + htmlElement("h2", page.title) +
                      htmlElement("p", page.subtitle(), "quiet") +
                      htmlElement("p", brief.answer, page.repeatsAnswer ? "answer phone" : "answer") +
                      htmlElement("p", brief.details);
    if (page.isText) {
        html += htmlElement("p", page.note, "answer");
    } else if (!page.note.isEmpty()) {
        html +=
            "<aside>" + htmlElement("h3", QObject::tr("Analyst’s note")) + htmlElement("p", page.note) + "</aside>\n";
    }
    for (const Brief::Exhibit& exhibit : brief.exhibits) {
        html += htmlOf(exhibit.shortened(brief.exhibits.size() == 1 ? 26 : 14));
    }
    return html + (page.hasFigure() ? figureOf(page, id) : QByteArray()) + listOf(brief.facts) +
           htmlElement("p", brief.footnote, "foot") + "</section>\n";
}

} // namespace

QByteArray htmlOf(const Report& report) {
    QByteArray contents;
    QByteArray sections;
    for (int number = 0; const Report::Page& page : report.pages) {
        const QByteArray id = "slide" + QByteArray::number(++number);
        contents += "<li><a href=\"#" + id + "\">" + page.title.toHtmlEscaped().toUtf8() + "</a></li>\n";
        sections += sectionOf(page, id);
    }
    const QByteArray date = htmlElement("p", report.date, "quiet");
    const QByteArray cover = "<header>\n" + htmlElement("h1", report.title) + date + listOf(report.facts) + "<ol>\n" +
                             contents + "</ol>\n</header>\n";
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" "
           "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
           htmlElement("title", report.title.isEmpty() ? report.pages.front().title : report.title) + "<style>" +
           styleOf(viz::theme(report.mode)) + "</style>\n</head>\n<body>\n" + (report.title.isEmpty() ? date : cover) +
           sections + "</body>\n</html>\n";
}

QByteArray csvOf(const Report& report) {
    std::vector<Remark> remarks;
    std::vector<NumberedPart> parts;
    for (int number = 0; const Report::Page& page : report.pages) {
        const QString slide = QObject::tr("Slide %1: ").arg(++number);
        std::vector<Remark> caption{{QObject::tr("Title"), page.title}, {QObject::tr("Note"), page.note}};
        if (!page.isText && !page.repeatsAnswer) {
            caption.push_back({QObject::tr("Summary"), page.brief.answer});
            caption.push_back({QObject::tr("Footnote"), page.brief.footnote});
        }
        for (const auto& list : {caption, page.sheet.remarks, page.brief.facts}) {
            for (const auto& [name, text] : list) {
                remarks.push_back({slide + name, text});
            }
        }
        for (const auto& [name, numbers] : page.sheet.parts) {
            parts.push_back({slide + name, numbers});
        }
    }
    return csvOf(remarks, parts);
}

} // namespace newsglass::ui
