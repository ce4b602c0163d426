#pragma once

#include "ui/export/sheet.h"
#include "viz/canvas/theme.h"

namespace newsglass::ui {

/// Views with their captions and with what they rest on, as plain values that any thread may write.
struct Report {
    struct Page {
        QString title;
        QString note;
        QString view; ///< The view's name, for the contents.
        Sheet sheet;
        std::vector<Remark> facts; ///< The result, data, run, method and audit.
    };

    QString title; ///< Empty for a one-page report, which has no cover.
    std::vector<Remark> facts;
    std::vector<Page> pages;
    viz::ThemeMode mode = viz::ThemeMode::Light; ///< The theme that the figures were drawn in.
};

/// A report's A4 pages: the cover, and one for each view. A page grows where its figure would otherwise be too small to
/// read. Only on the GUI thread.
std::vector<Figure> pagesOf(const Report& report);
/// A report as one page that needs no other file, has no script and loads nothing.
QByteArray htmlOf(const Report& report);
/// A report as CSV: every view's captions, facts and numbers, each under its slide's number.
QByteArray csvOf(const Report& report);

} // namespace newsglass::ui
