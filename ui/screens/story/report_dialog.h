#pragma once

#include "ui/export/sheet.h"

#include <functional>

namespace newsglass::ui {

struct ReportChoice {
    QString note;
    bool technical = false;
    Format format = Format::Pdf;
};

/// Asks for a one-page report's note and format, and calls `chosen` unless the user declines. With `mayBeTechnical` it
/// offers the technical page too.
void askAboutReport(QWidget* parent, bool mayBeTechnical, const std::function<void(const ReportChoice&)>& chosen);

} // namespace newsglass::ui
