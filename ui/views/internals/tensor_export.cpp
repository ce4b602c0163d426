#include "ui/views/internals/tensor_export.h"

#include "core/trace/trace_file.h"
#include "ui/jobs/worker.h"
#include "ui/widgets/dialogs.h"
#include "viz/text.h"

#include <QFileDialog>
#include <QSaveFile>

namespace newsglass::ui {
namespace {

void writeTensors(const Trace& trace, const QString& file) {
    const std::string bytes = writeSafetensors(traceFile(trace));
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(bytes.data(), std::ssize(bytes)) < 0 || !output.commit()) {
        throw Error(QObject::tr("Cannot write %1: %2.").arg(file, output.errorString()).toStdString());
    }
}

} // namespace

void exportTensors(QWidget* parent, Worker& writer, std::shared_ptr<const Trace> trace, const std::string& stem) {
    auto* dialog = new QFileDialog(parent, QObject::tr("Export the tensors"), viz::fromUtf8(stem + ".safetensors"),
                                   QObject::tr("Labelled tensors (*.safetensors)"));
    dialog->setDefaultSuffix("safetensors");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, &writer, trace = std::move(trace)](const QString& file) {
                         Job job{.outlastsClosing = true};
                         job.work = [trace, file](JobContext& /*context*/) {
                             writeTensors(*trace, file);
                             return Delivery();
                         };
                         job.failed = [parent](const QString& message) { showProblem(parent, message); };
                         writer.add(parent, std::move(job));
                     });
    dialog->open();
}

} // namespace newsglass::ui
