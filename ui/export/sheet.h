#pragma once

#include "ui/export/credits.h"
#include "ui/export/csv_writer.h"
#include "ui/export/figure.h"

class QWidget;

namespace newsglass::ui {

/// An export's file format. Html is for reports only.
enum class Format { Png, Svg, Pdf, Csv, Html };

/// A format's file extension: "png".
QString extensionOf(Format format);
/// The format that a file's extension names, in whatever case.
std::optional<Format> formatOf(const std::filesystem::path& file);

/// A view at one moment, as plain values that any thread may write in any format.
struct Sheet {
    Figure figure; ///< The picture, with the credits below it.
    FigureInfo info;
    std::vector<Remark> remarks;
    std::vector<NumberedPart> parts;
    bool ofTables = false;
};

/// Captures a view and leaves it as it is. It must be laid out, though it need not be on a screen.
Sheet captureSheet(QWidget& view, const Credits& credits);

/// The contents of a file of that format. A PNG has `scale` pixels for each of the screen's. Throws Error.
QByteArray encodeSheet(const Sheet& sheet, Format format, double scale);
/// A PNG of the view as the window shows it, with its controls and without what is scrolled away.
QByteArray screenshotOf(QWidget& view, const Credits& credits);

} // namespace newsglass::ui
