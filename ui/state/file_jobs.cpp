#include "ui/state/file_jobs.h"

#include "core/data/amend.h"
#include "core/data/erase.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

void FileJobs::importLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                         const std::optional<std::filesystem::path>& vectors,
                         const std::optional<LanguageChoice>& language) {
    run(Kind::Import, tr("Importing"), file,
        [=](JobContext& job) { newsglass::importLog(file, log, options, vectors, job.progress, language); });
}

void FileJobs::addLog(const std::filesystem::path& log, const LogOptions& options) {
    run(Kind::Add, tr("Adding"), openWorkspace_.file(), [=, this, file = openWorkspace_.file()](JobContext& job) {
        const Addition addition = newsglass::addLog(file, log, options, {}, job.progress);
        job.deliver([this, text = viz::fromUtf8(addition.text())] { emit added(text); });
    });
}

void FileJobs::eraseReader(const std::string& reader) {
    run(Kind::Erase, tr("Erasing a reader"), openWorkspace_.file(),
        [this, reader, file = openWorkspace_.file()](JobContext& job) {
            job.deliver([this, text = newsglass::eraseReader(file, reader).text()] {
                receipt_ = QString::fromStdString(text);
            });
        });
}

void FileJobs::planErasure(const std::string& reader, std::function<void(const QString&)> planned) {
    openWorkspace_.records().ask(
        this,
        [reader](JobContext& job) {
            const Erasure erasure = newsglass::planErasure(job.client.workspace(), reader);
            return erasure.doneBefore ? throw Error(erasure.text()) : QString::fromStdString(erasure.text());
        },
        std::move(planned), [this](const QString& message) { emit failed(Kind::Erase, message); });
}

void FileJobs::buildDemo() {
    run(Kind::Demo, tr("Building the demo"), openWorkspace_.file(),
        [file = openWorkspace_.file()](JobContext& job) { importDemo(file, 1, job.progress); });
}

void FileJobs::saveCopy(const std::filesystem::path& file, const Session& session) {
    run(Kind::Copy, tr("Saving a copy"), file, [=](JobContext& job) {
        job.client.workspace().copyTo(file);
        auto copy = Workspace::open(file);
        saveSession(copy, session);
    });
}

void FileJobs::run(Kind kind, const QString& title, const std::filesystem::path& file,
                   std::function<void(JobContext&)> fill) {
    if (activity_) {
        emit failed(kind, tr("Wait for the running job to end, or cancel it: %1.").arg(activity_->title));
        return;
    }
    Job job{.cancelled = [this] { end(); }};
    job.work = [this, kind, file, fill = std::move(fill)](JobContext& context) -> Delivery {
        fill(context);
        return [this, kind, file] {
            openWorkspace_.refresh();
            end();
            emit finished(kind, file);
        };
    };
    job.failed = [this, kind](const QString& message) {
        openWorkspace_.refresh(); // A reader may be erased although their traces could not be.
        end();
        emit failed(kind, message);
    };
    job.progressed = [this, title](const QString& stage, double fraction) {
        activity_->title = title + ": " + stage.left(1).toLower() + stage.mid(1);
        activity_->fraction = fraction;
        emit changed();
    };
    kind_ = kind;
    activity_ = Activity{.title = title};
    const int number = openWorkspace_.files().add(this, std::move(job));
    if (kind != Kind::Copy && kind != Kind::Erase) {
        activity_->cancel = [this, number] { openWorkspace_.files().stop(number); };
    }
    emit changed();
}

void FileJobs::end() {
    activity_.reset();
    emit changed();
}

} // namespace newsglass::ui
