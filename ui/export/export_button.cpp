#include "ui/export/export_button.h"

#include "ui/export/sheet.h"
#include "ui/jobs/worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"

#include <QMenu>

namespace newsglass::ui {
namespace {

void exportAs(Format format, const Exportable& subject, Worker& writer, QPushButton* owner) {
    // Taken now, as the view may have moved on by the time a file is chosen.
    const auto sheet =
        std::make_shared<const Sheet>(captureSheet(subject.view, subject.credits, subject.namesSettings));
    const auto save = [format, sheet, &writer, owner](const std::filesystem::path& file) {
        const auto work = [format, sheet, file](JobContext& /*job*/) {
            saveSheet(*sheet, formatOf(file).value_or(format), file, 2);
            return Delivery();
        };
        writer.add(owner, {.work = work,
                           .failed = [owner](const QString& message) { showProblem(owner, message); },
                           .outlastsClosing = true});
    };
    askForFile(owner, FileKind::Export, QObject::tr("Export as %1").arg(extensionOf(format).toUpper()),
               subject.stem + '.' + extensionOf(format).toStdString(), save);
}

} // namespace

QPushButton* exportButton(Worker& writer, std::function<Exportable()> exportable) {
    auto* result = button(QObject::tr("Export"), Look::Quiet);
    setLeadingIcon(*result, "export");
    result->setShortcut(Qt::CTRL | Qt::Key_E);
    QMenu* menu = addMenu(*result);
    const auto shared = std::make_shared<decltype(exportable)>(std::move(exportable));
    const auto offer = [&](Format format, const QString& text) {
        menu->addAction(text, result, [format, shared, &writer, result] {
            // The picture may have gone while the menu was open.
            if (result->isEnabled()) {
                exportAs(format, (*shared)(), writer, result);
            }
        });
    };
    offer(Format::Png, QObject::tr("Picture as PNG…"));
    offer(Format::Svg, QObject::tr("Drawing as SVG…"));
    offer(Format::Pdf, QObject::tr("Drawing as PDF…"));
    offer(Format::Csv, QObject::tr("Numbers as CSV…"));
    return result;
}

} // namespace newsglass::ui
