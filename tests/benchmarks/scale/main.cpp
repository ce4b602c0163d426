// Time and memory on a log of MIND-large's shape; docs/measurements.md has the method.
#include "../window_driving.h"
#include "changes.h"
#include "generator.h"
#include "measures.h"

#include "core/nn/device.h"
#include "core/store/workspace.h"
#include "ui/widgets/style.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QProcess>

#include <cstdio>
#include <sys/resource.h>

using namespace newsglass;

namespace {

/// Each step gets a process of its own, so that the peak of its memory is its own.
void runAll(const QString& folder, double factor, std::uint64_t seed) {
    const QString file = folder + "/scale.newsglass";
    const QList<QStringList> steps{
        {"generate", folder, "--factor", QString::number(factor), "--seed", QString::number(seed)},
        {"import", file, folder},
        {"runs", file, folder},
        {"evaluate", file},
        {"search", file},
        {"graph", file},
        {"top", file},
        {"open", file},
        {"stall", file},
        {"add", file, folder},
        {"erase", file}};
    for (const QStringList& step : steps) {
        if (QProcess::execute(QApplication::applicationFilePath(), step) != 0) {
            throw Error("The step " + step[0].toStdString() + " failed.");
        }
    }
}

void printCost(const std::string& step, const bench::Stopwatch& watch) {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    std::printf("%s: %.1f s, %.1f s of CPU, at most %ld MB\n\n", step.c_str(), watch.seconds(),
                seconds(used.ru_utime) + seconds(used.ru_stime), used.ru_maxrss * 1024 / 1'000'000);
}

} // namespace

int main(int argc, char** argv) try {
    prepareProcess();
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const QTemporaryDir home;
    bench::prepareWindow(home);
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    ui::applyStyle(viz::ThemeMode::Light);

    std::string file;
    std::string folder;
    std::string model;
    double factor = 1;
    std::uint64_t seed = 1;
    int readers = 3;
    double seconds = 20;
    CLI::App app("Time and memory on a log of MIND-large's shape");
    app.require_subcommand(1);
    const auto step = [&](const char* name, const char* meaning, std::function<void()> run) {
        return app.add_subcommand(name, meaning)->callback(std::move(run));
    };
    const auto onWorkspace = [&](const char* name, const char* meaning, std::function<void()> run) {
        CLI::App* command = step(name, meaning, std::move(run));
        command->add_option("WS", file)->required();
        return command;
    };
    for (CLI::App* command :
         {step("all", "Every step in turn", [&] { runAll(QString::fromStdString(folder), factor, seed); }),
          step("generate", "Write the log and its word vectors", [&] { bench::generate(folder, factor, seed); })}) {
        command->add_option("FOLDER", folder)->required();
        command->add_option("--factor", factor, "The size, where 1 is MIND-large");
        command->add_option("--seed", seed);
    }
    for (CLI::App* command :
         {onWorkspace("import", "Import what was generated", [&] { bench::measureImport(file, folder); }),
          onWorkspace("runs", "Add a briefly trained run of each model", [&] { bench::addRuns(file, folder); }),
          onWorkspace("add", "Add a small log of the next day; this changes the workspace",
                      [&] { bench::measureAddition(file, folder); })}) {
        command->add_option("FOLDER", folder)->required();
    }
    onWorkspace("erase", "Erase a reader; this changes the workspace", [&] { bench::measureErasure(file); });
    onWorkspace("evaluate", "NRMS on the dev split", [&] { bench::measureEvaluation(file); });
    onWorkspace("search", "Searches of many kinds", [&] { bench::measureSearch(file); });
    onWorkspace("graph", "DIGAT's news graph of every article", [&] { bench::measureGraph(file); });
    CLI::App* top =
        onWorkspace("top", "Readers' top 100 of the catalogue", [&] { bench::measureTop(file, readers, model); });
    top->add_option("--readers", readers, "For how many to measure the recall");
    top->add_option("--model", model, "By default all");
    onWorkspace("open", "Open the window; this resets its session", [&] { bench::measureOpening(file); });
    CLI::App* stall = onWorkspace("stall", "The GUI thread while a run trains, on a copy", [&] {
        const std::filesystem::path copy = home.filePath("copy.newsglass").toStdString();
        Workspace::open(file).copyTo(copy);
        bench::measureStalls(copy, model.empty() ? "nrms" : model, seconds);
    });
    stall->add_option("--model", model, "By default nrms");
    stall->add_option("--seconds", seconds);

    const bench::Stopwatch watch;
    CLI11_PARSE(app, argc, argv);
    printCost(app.get_subcommands().front()->get_name(), watch);
    return 0;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
