#pragma once

#include "ui/export/figure.h"

namespace newsglass::ui {

inline constexpr PathSyntax pdfPathSyntax{" m\n", " l\n", " c\n", "h\n", true};

/// The numbered objects of a PDF file, and the table that finds them. Each function gives a reference to its object.
class PdfFile {
public:
    QByteArray add(const QByteArray& object);
    /// Compressed. `entries` go into its dictionary.
    QByteArray addStream(const QByteArray& entries, const QByteArray& data);
    /// The reference that the next object will get, for the one before it to point at.
    QByteArray upcoming(int skipped) const;
    QByteArray finish(const QByteArray& catalogue, const QByteArray& info) const;

private:
    QByteArray bytes_ = "%PDF-1.4\n%\xE2\xE3\xCF\xD3\n";
    std::vector<qsizetype> offsets_;
};

/// The text's UTF-16 in hexadecimal, without brackets.
QByteArray utf16Hex(const QString& text);
/// "0.1 0.2 0.3".
QByteArray pdfColour(const QColor& colour);

} // namespace newsglass::ui
