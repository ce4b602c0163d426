#pragma once

#include "ui/export/credits.h"
#include "ui/export/csv_writer.h"
#include "ui/export/figure.h"

class QWidget;

namespace newsglass::ui {

/// Html is for reports only.
enum class Format { Png, Svg, Pdf, Csv, Html };

/// "png".
QString extensionOf(Format format);
/// By the extension, in whatever case.
std::optional<Format> formatOf(const std::filesystem::path& file);

/// A view at one moment, as plain values that any thread may write in any format.
struct Sheet {
    Figure figure; ///< With the credits below it.
    FigureInfo info;
    std::vector<Remark> remarks;
    std::vector<NumberedPart> parts;
};

/// The view must be laid out, though it need not be on a screen. It is left as it is.
Sheet captureSheet(QWidget& view, const Credits& credits, bool namesSettings = true);

/// Whole or not at all. Throws Error.
void writeFile(const QByteArray& bytes, const std::filesystem::path& file);
/// Writes a file whole or not at all. A PNG has `scale` pixels for each of the screen's. Throws Error.
void saveSheet(const Sheet& sheet, Format format, const std::filesystem::path& file, double scale);
/// Likewise a PNG of the view as the window shows it, with its controls and without what is scrolled away.
void saveScreenshot(QWidget& view, const Credits& credits, const std::filesystem::path& file);

} // namespace newsglass::ui
