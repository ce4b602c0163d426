#include "datasets/failure_text.h"
#include "edit_options.h"
#include "stop_signals.h"
#include "terminal_text.h"
#include "ui/screens/story/headless_report.h"
#include "ui/shell/headless.h"
#include "ui/shell/main_window.h"
#include "ui/views/registry.h"
#include "ui/widgets/style.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QRegularExpression>

#include <iostream>

namespace {

using namespace newsglass;

struct Options {
    ui::ExportRequest picture;
    std::string workspace;
    std::string pictureFile;
    std::string reportFile;
    std::string note;
    bool technical = false;
    std::optional<std::string> session;
    std::string size = "1200x900";
    std::string device = "auto";
    std::string theme;
    std::vector<std::string> started;
    bool sayWhenOpen = false;
};

void declare(CLI::App& app, Options& options) {
    std::vector<std::string> views = ui::modelsWithViews();
    views.emplace(views.begin(), ui::whyView);
    views.emplace_back(ui::internalsView);
    app.set_version_flag("--version", "newsglass " NEWSGLASS_VERSION);
    auto* workspace = app.add_option("WS", options.workspace, "The workspace; by default the last one, or the demo");
    app.add_option("--device", options.device, "auto, cpu or cuda[:N]")->capture_default_str();
    app.add_option("--theme", options.theme, "By default the desktop's")->check(CLI::IsMember({"light", "dark"}));

    const std::string reporting = "Exporting a story, with no display";
    const std::string group = "Exporting a view, with no display";
    auto* file = app.add_option("--export", options.pictureFile, "The .png, .svg, .pdf or .csv file to write")
                     ->group(group)
                     ->needs(workspace);
    auto* report = app.add_option("--report", options.reportFile,
                                  "The .pdf, .html or .csv file for the story, or for a page on --impression")
                       ->group(reporting)
                       ->needs(workspace)
                       ->excludes(file);
    auto* session = app.add_option("--session", options.session,
                                   "Whose story; by default the current one, or the demo's guided story")
                        ->group(reporting)
                        ->needs(report);
    app.add_flag("--pseudonyms", options.picture.pseudonyms, "With --export or --report: replace readers' ids");
    const auto forExport = [&](const std::string& name, auto& value, const std::string& meaning) {
        return app.add_option(name, value, meaning)->group(group)->needs(file)->capture_default_str();
    };
    auto* impression =
        app.add_option("--impression", options.picture.impression, "Its id")->needs(workspace)->excludes(session);
    app.add_option("--note", options.note, "With --impression: the analyst's note on the one-page report")
        ->group(reporting)
        ->needs(report)
        ->needs(impression);
    app.add_flag("--technical", options.technical, "With --impression: the technical page, and not the editor's")
        ->group(reporting)
        ->needs(report)
        ->needs(impression);
    const auto forCase = [&](const std::string& name, auto& value, const std::string& meaning) {
        return app.add_option(name, value, meaning)->group(impression->get_group())->needs(impression);
    };
    file->needs(impression->group("A case to open on, or to export"));
    file->needs(forCase("--article", options.picture.article,
                        "The candidate's id; for the window, by default the first choice"));
    file->needs(forCase("--view", options.picture.view, "Which tab")->check(CLI::IsMember(views)));
    forCase("--model", options.picture.model,
            "For why and internals; by default the first trained model. A connected one is started");
    forCase("--run", options.picture.run, "A run's id; by default the model's active run");
    forCase("--versus", options.picture.versus, "A rival's id, in place of the other candidates");
    forCase("--split", options.picture.split, "The impression's split; by default the run's test split");
    forCase("--intervene", options.picture.interventions, "As newsglass-cli rank takes it; may be repeated")
        ->allow_extra_args(false);
    for (CLI::Option* edit : addEditOptions(app, options.picture.edits)) {
        edit->needs(impression);
    }
    app.add_option("--start", options.started,
                   "Starts this connected model, as for a story that shows it; may be repeated")
        ->allow_extra_args(false)
        ->needs(workspace);
    app.add_flag("--say-when-open", options.sayWhenOpen, "For a script: prints a line once the window is open");
    forExport("--tap", options.picture.tap, "For internals: the tap to open");
    forExport("--click", options.picture.click, "The id of a clicked article to select");
    forExport("--word", options.picture.word, "A word to select: of that click, the candidate or any click");
    app.add_option("--show", options.picture.choices,
                   "Sets an option of the tab: OPTION=VALUE, or a label such as t-SNE; may be repeated")
        ->allow_extra_args(false)
        ->group(group)
        ->needs(file);
    forExport("--size", options.size, "The tab's WIDTHxHEIGHT in pixels; a figure grows to hold its content");
    app.add_flag("--alone", options.picture.alone, "For why: leave out the other models' reasons")
        ->group(group)
        ->needs(file);
    auto* panel =
        forExport("--panel", options.picture.panel, "Only the panel of this title or number, 85 mm wide for a paper");
    app.add_flag("--page-wide", options.picture.pageWide, "That panel 176 mm wide")->group(group)->needs(panel);
    app.add_flag("--as-shown", options.picture.asShown, "A PNG of the tab as the window shows it, with its controls")
        ->group(group)
        ->needs(file)
        ->excludes(panel);
}

QSize parseSize(const std::string& text) {
    const auto match = QRegularExpression(R"(^(\d{1,4})x(\d{1,4})$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.width() < 760 || size.height() < 560 || size.width() > 8000 || size.height() > 8000) {
        throw UsageError("--size takes WIDTHxHEIGHT, from 760x560 to 8000x8000.");
    }
    return size;
}

/// What a package holds for the program, wherever it has been installed or unpacked.
QString packaged(const QString& name) {
    return QApplication::applicationDirPath() + "/../share/newsglass/" + name;
}

void applyTheme(const std::string& name, std::optional<viz::ThemeMode> otherwise = {}) {
    for (QDirIterator fonts(packaged("fonts"), QDir::Files); fonts.hasNext();) {
        QFontDatabase::addApplicationFont(fonts.next());
    }
    const auto mode = name == "dark" ? viz::ThemeMode::Dark : viz::ThemeMode::Light;
    ui::applyStyle(name.empty() ? otherwise : std::optional(mode));
}

void note(const std::string& text) {
    std::cerr << forTerminal(text) << '\n';
}

ui::ExportRequest caseOf(const Options& options) {
    ui::ExportRequest request = options.picture;
    request.workspace = options.workspace;
    request.file = options.pictureFile;
    request.size = parseSize(options.size);
    request.device = chooseDevice(options.device);
    request.note = note;
    return request;
}

void startModels(const Options& options) {
    api::Client client(options.workspace, options.device);
    client.note = note;
    for (const std::string& model : options.started) {
        client.started(api::RunChoice{model}.find(client.workspace()), {});
    }
}

int exportPicture(const Options& options, char** argv) {
    const ui::ExportRequest request = caseOf(options);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argc = 1;
    const QApplication application(argc, argv);
    applyTheme(options.theme);
    ui::exportView(request);
    return 0;
}

int exportStory(const Options& options, char** argv) {
    const ui::HeadlessReport request{options.workspace,
                                     options.reportFile,
                                     options.session,
                                     options.picture.pseudonyms,
                                     chooseDevice(options.device),
                                     options.picture.impression.empty() ? std::nullopt
                                                                        : std::optional(ui::viewOf(caseOf(options))),
                                     options.note,
                                     options.technical};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argc = 1;
    const QApplication application(argc, argv);
    applyTheme(options.theme);
    ui::writeReport(request);
    return 0;
}

/// A message handler that exits with advice where Qt would abort because none of its platforms can start.
void leaveIfNoDisplayOpens(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << forTerminal(message.toStdString()) << '\n';
        return;
    }
    std::cerr
        << "newsglass: Cannot open the display. Check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM; Wayland needs "
           "the package qt6-wayland. Without a display, use --export, --report or newsglass-cli.\n";
    std::_Exit(1);
}

int showWindow(const Options& options, char** argv) {
    // Looking for a GPU takes a second, so "auto" is left to the workers.
    const auto device = options.device == "auto" ? std::nullopt : std::optional(chooseDevice(options.device));
    const std::array displays{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (std::ranges::all_of(displays, qEnvironmentVariableIsEmpty)) {
        throw Error("There is no display. Use --export for a picture, --report for a story, or newsglass-cli.");
    }

    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsEmpty("DISPLAY") ? "wayland" : "xcb;wayland");
    }

    const auto view = options.picture.impression.empty() ? std::nullopt : std::optional(ui::viewOf(caseOf(options)));

    int argc = 1;
    qInstallMessageHandler(leaveIfNoDisplayOpens);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setOrganizationName("newsglass");
    QApplication::setApplicationName("newsglass");
    QApplication::setDesktopFileName("newsglass");
    applyTheme(options.theme, ui::rememberedTheme());
    ui::MainWindow window(device, packaged("demo.newsglass"));
    const std::stop_callback closing(
        stopOnSignals(), [&window] { QMetaObject::invokeMethod(&window, &QApplication::quit, Qt::QueuedConnection); });
    if (options.workspace.empty()) {
        window.openLast();
    } else {
        window.openOrCreate(options.workspace, view);
    }
    window.show();
    if (options.sayWhenOpen) {
        note("newsglass: The window is open.");
    }
    return QApplication::exec();
}

int run(int argc, char** argv) {
    CLI::App app("Shows why news recommenders rank what they rank.", "newsglass");
    Options options;
    declare(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    startModels(options);
    if (app.count("--report") > 0) {
        return exportStory(options, argv);
    }
    if (options.picture.pseudonyms && app.count("--export") == 0) {
        throw UsageError("--pseudonyms goes with --export or --report. The window has a switch for them.");
    }
    return app.count("--export") > 0 ? exportPicture(options, argv) : showWindow(options, argv);
}

} // namespace

int main(int argc, char** argv) {
    prepareProcess();
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "newsglass: " << forTerminal(failureText(error)) << '\n';
        return dynamic_cast<const UsageError*>(&error) ? 2 : 1;
    }
}
