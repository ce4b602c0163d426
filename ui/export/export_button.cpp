#include "ui/export/export_button.h"

#include "ui/jobs/worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/icons.h"

#include <QPushButton>

namespace newsglass::ui {

QPushButton* exportButton(Worker& writer, std::function<Exportable()> exportable) {
    auto* result = button(QObject::tr("Export PNG"), Look::Quiet);
    setLeadingIcon(*result, "export");
    result->setShortcut(Qt::CTRL | Qt::Key_E);
    QObject::connect(result, &QPushButton::clicked, result, [result, &writer, exportable = std::move(exportable)] {
        // Drawn now, as the view may have moved on by the time a file is chosen.
        const Exportable subject = exportable();
        const QImage sheet = drawSheet(subject.view, subject.credits, 2);
        askForFile(result, FileKind::Picture, QObject::tr("Export the picture"), subject.stem + ".png",
                   [result, &writer, sheet](const std::filesystem::path& file) {
                       writer.add(result, {.work =
                                               [sheet, file](JobContext& /*job*/) {
                                                   saveSheet(sheet, file);
                                                   return Delivery();
                                               },
                                           .failed = [result](const QString& message) { showProblem(result, message); },
                                           .outlastsClosing = true});
                   });
    });
    return result;
}

} // namespace newsglass::ui
