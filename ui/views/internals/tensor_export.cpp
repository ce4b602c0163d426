#include "ui/views/internals/tensor_export.h"

#include "core/runtime/trace_file.h"
#include "core/store/outputs.h"
#include "ui/jobs/worker.h"
#include "ui/widgets/dialogs.h"

namespace newsglass::ui {

void exportTensors(QWidget* parent, Worker& writer, const std::shared_ptr<const Trace>& trace,
                   const std::string& stem) {
    const auto save = [parent, &writer, trace](const std::filesystem::path& file) {
        const auto work = [trace, file](JobContext& job) {
            store::writeOutput(job.client.workspace(), file, writeSafetensors(traceFile(*trace)));
            return Delivery();
        };
        writer.add(parent, {.work = work,
                            .failed = [parent](const QString& message) { showProblem(parent, message); },
                            .outlastsClosing = true});
    };
    askForFile(parent, FileKind::Export, QObject::tr("Export the tensors"), stem + ".safetensors", save);
}

} // namespace newsglass::ui
