#include "ui/export/pdf_file.h"

namespace newsglass::ui {

QByteArray PdfFile::add(const QByteArray& object) {
    QByteArray reference = upcoming(0);
    offsets_.push_back(bytes_.size());
    bytes_ += QByteArray::number(offsets_.size()) + " 0 obj\n" + object + "\nendobj\n";
    return reference;
}

QByteArray PdfFile::addStream(const QByteArray& entries, const QByteArray& data) {
    // Qt puts four bytes of its own before the zlib stream, and gives no stream for no data.
    const QByteArray packed = qCompress(data.isEmpty() ? "\n" : data).mid(4);
    return add("<< " + entries + " /Filter /FlateDecode /Length " + QByteArray::number(packed.size()) +
               " >>\nstream\n" + packed + "\nendstream");
}

QByteArray PdfFile::upcoming(int skipped) const {
    return QByteArray::number(std::ssize(offsets_) + skipped + 1) + " 0 R";
}

QByteArray PdfFile::finish(const QByteArray& catalogue, const QByteArray& info) const {
    const QByteArray count = QByteArray::number(offsets_.size() + 1);
    QByteArray table = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (const qsizetype offset : offsets_) {
        table += QByteArray::number(offset).rightJustified(10, '0') + " 00000 n \n";
    }
    return bytes_ + table + "trailer\n<< /Size " + count + " /Root " + catalogue + " /Info " + info +
           " >>\nstartxref\n" + QByteArray::number(bytes_.size()) + "\n%%EOF\n";
}

QByteArray utf16Hex(const QString& text) {
    QByteArray digits;
    for (const QChar unit : text) {
        digits += QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    }
    return digits;
}

QByteArray pdfColour(const QColor& colour) {
    return decimals({colour.redF(), colour.greenF(), colour.blueF()}, 3);
}

} // namespace newsglass::ui
