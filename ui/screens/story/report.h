#pragma once

#include "core/values/run.h"
#include "ui/export/sheet.h"
#include "ui/screens/story/brief.h"
#include "viz/canvas/theme.h"

namespace newsglass::ui {

/// Pages with their captions and with what they rest on, as plain values that any thread may write.
struct Report {
    struct Page {
        QString title;
        QString note;
        Brief brief;
        Sheet sheet;                ///< The numbers, and the figure of a technical page.
        Figure narrow;              ///< That figure for a phone, where it can be drawn so.
        bool repeatsAnswer = false; ///< Whether the figure holds the brief's answer.
        bool isText = false;
        std::optional<Run> audited; ///< The run whose verdict is to be added to the facts.

        bool hasFigure() const { return !sheet.figure.steps.empty(); }
        /// The brief's question, unless the title is the same.
        QString subtitle() const { return brief.question == title ? QString() : brief.question; }
    };

    QString title; ///< Empty for a one-page report, which has no cover.
    QString date;
    std::vector<Remark> facts;
    std::vector<Page> pages;
    viz::ThemeMode mode = viz::ThemeMode::Light; ///< The theme that the figures were drawn in.
};

/// A report's pages, all A4: the cover, and one for each slide, or more if it does not fit. Only on the GUI thread.
std::vector<Figure> pagesOf(const Report& report);

/// A report as one page that needs no other file, has no script and loads nothing.
QByteArray htmlOf(const Report& report);

/// A report as CSV: every view's captions, facts and numbers, each under its slide's number.
QByteArray csvOf(const Report& report);

} // namespace newsglass::ui
