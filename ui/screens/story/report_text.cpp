#include "ui/export/svg_writer.h"
#include "ui/screens/story/report.h"

namespace newsglass::ui {
namespace {

QByteArray element(const QByteArray& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped().toUtf8() + "</" + tag + ">\n";
}

QByteArray listOf(const std::vector<Remark>& facts) {
    QByteArray list = "<dl>\n";
    for (const auto& [name, text] : facts) {
        list += element("dt", name) + element("dd", text);
    }
    return list + "</dl>\n";
}

QByteArray styleOf(const viz::Theme& theme) {
    return QString(R"(
body { max-width: 960px; margin: 0 auto; padding: 24px 20px 64px; background: %1; color: %2;
       font: 16px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 34px; line-height: 1.2; } h2 { font-size: 24px; line-height: 1.25; margin: 0 0 8px; }
h1, h2, dt { font-weight: 600; }
header + section, section + section { margin-top: 40px; padding-top: 32px; border-top: 1px solid %4; break-before: page; }
p { margin: 0; white-space: pre-line; } a { color: inherit; } li span, dd { color: %3; }
svg { display: block; width: 100%; height: auto; margin: 16px 0; border-radius: 8px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px; font-size: 13px; } dd { margin: 0; }
header dl { font-size: 15px; }
)")
        .arg(theme.card.name(), theme.ink.name(), theme.secondary.name(), theme.cardBorder.name())
        .toUtf8();
}

} // namespace

QByteArray htmlOf(const Report& report) {
    QByteArray contents;
    QByteArray sections;
    for (int number = 0; const Report::Page& page : report.pages) {
        const QByteArray id = "slide" + QByteArray::number(++number);
        contents += "<li><a href=\"#" + id + "\">" + page.title.toHtmlEscaped().toUtf8() + "</a> " +
                    element("span", page.view) + "</li>\n";
        sections += "<section id=\"" + id + "\">\n" + element("h2", page.title) + element("p", page.note) +
                    svgElementOf(page.sheet.figure, page.sheet.info, id) + listOf(page.facts) + "</section>\n";
    }
    const QByteArray cover =
        "<header>\n" + element("h1", report.title) + listOf(report.facts) + "<ol>\n" + contents + "</ol>\n</header>\n";
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" "
           "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
           element("title", report.title.isEmpty() ? report.pages.front().title : report.title) + "<style>" +
           styleOf(viz::theme(report.mode)) + "</style>\n</head>\n<body>\n" +
           (report.title.isEmpty() ? QByteArray() : cover) + sections + "</body>\n</html>\n";
}

QByteArray csvOf(const Report& report) {
    std::vector<Remark> remarks;
    std::vector<NumberedPart> parts;
    for (int number = 0; const Report::Page& page : report.pages) {
        const QString slide = QObject::tr("Slide %1: ").arg(++number);
        const std::vector<Remark> caption{{QObject::tr("Title"), page.title}, {QObject::tr("Note"), page.note}};
        for (const auto& list : {caption, page.sheet.remarks, page.facts}) {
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
