#include "ui/shell/headless.h"

#include "core/api/requests.h"
#include "core/recommend/baselines.h"
#include "core/store/outputs.h"
#include "core/store/story_store.h"
#include "ui/export/panel_figure.h"
#include "ui/export/sheet.h"
#include "ui/screens/explore/exploration.h"
#include "ui/views/internals/internals_view.h"
#include "ui/views/registry.h"
#include "ui/views/shared/idea_verdict.h"
#include "ui/views/why/why_view.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

#include <QApplication>

namespace newsglass::ui {
namespace {

bool servesAnyModel(const std::string& view) {
    return view == whyView || view == internalsView;
}

Format checkedFormat(const ExportRequest& request) {
    const auto refuse = [](bool wrong, const char* message) {
        if (wrong) {
            throw UsageError(message);
        }
    };
    const auto format = formatOf(request.file);
    refuse(!format || format == Format::Html, "--export takes a file whose name ends in .png, .svg, .pdf or .csv.");
    refuse(request.asShown && format != Format::Png, "--as-shown writes only .png.");
    refuse(!request.model.empty() && !servesAnyModel(request.view), "--model goes with --view why or internals.");
    refuse(!request.versus.empty() && request.versus == request.article,
           "--versus takes another article than --article.");
    refuse(!request.tap.empty() && request.view != internalsView, "--tap goes with --view internals.");
    if (std::error_code absent; std::filesystem::equivalent(request.file, request.workspace, absent)) {
        throw Error(request.file.string() + " is the workspace itself; write to another file.");
    }
    return *format;
}

api::CaseRequest caseRequestFor(const Workspace& workspace, const ExportRequest& request) {
    api::CaseRequest asked;
    asked.model = servesAnyModel(request.view) ? request.model : request.view;
    asked.run = request.run;
    if (asked.model.empty() && !asked.run) {
        const auto trained = std::ranges::find_if(
            allModels(), [&](const ModelInfo* info) { return workspace.activeRun(info->key).has_value(); });
        asked.model = (trained == allModels().end() ? allModels().front() : *trained)->key;
    }
    asked.split = request.split.empty() ? std::nullopt : std::optional(request.split);
    asked.interventions = request.interventions;
    asked.edits = request.edits;
    asked.impression = request.impression;
    asked.article = request.article;
    asked.versus = request.versus.empty() ? std::nullopt : std::optional(request.versus);
    return asked;
}

Ranking rank(const api::OpenCase& open) {
    const auto& [shown, candidate, rival, seed, ranks] = open.question;
    for (const std::size_t place : {candidate, rival.value_or(candidate)}) {
        if (const Article& article = *shown.candidates[place]; article.missing) {
            throw Error("The log has no text for article \"" + article.id + "\", so there is nothing to draw.");
        }
    }
    Ranking ranking{open.recommender.run(), open.whatIf, open.recommender.window(), open.recommender.score(shown)};
    ranking.ranks = ranksOf(ranking.scores, shown.candidates);
    return ranking;
}

std::unique_ptr<ModelView> makeView(const std::string& name, const ViewContext& context) {
    if (name == whyView) {
        return std::make_unique<WhyView>(context, modelsWithViews());
    }
    if (name == internalsView) {
        return std::make_unique<InternalsView>(context);
    }
    if (const ViewFactory* factory = findView(name)) {
        return std::unique_ptr<ModelView>(factory->make(context));
    }
    throw UsageError("There is no view \"" + name + "\".");
}

std::optional<SelectedWord> findWord(const Article& article, const std::string& word) {
    for (const Field field : allFields) {
        const std::string text = fieldText(article, field);
        const std::vector<Token> tokens = tokenise(text);
        if (const auto found = std::ranges::find(tokens, lowerCase(word), &Token::word); found != tokens.end()) {
            return SelectedWord{article.id, field, static_cast<int>(found - tokens.begin()),
                                text.substr(found->begin, found->end - found->begin)};
        }
    }
    return {};
}

/// `place` with the click and the word that were asked for.
Place withClickAndWord(Place place, const ExportRequest& request, const Shown& shown) {
    const auto& history = shown.scored.history;
    std::vector searched{shown.scored.candidates[shown.candidate]};
    if (request.click.empty()) {
        searched.insert(searched.end(), history.rbegin(), history.rend());
    } else if (const auto click = std::ranges::find(history, request.click, &Article::id); click != history.end()) {
        searched.insert(searched.begin(), *click);
    } else {
        throw Error("Article \"" + request.click + "\" is not among the clicks that this run reads.");
    }
    place.click = request.click;
    if (request.word.empty()) {
        return place;
    }
    for (const ArticleRef& article : searched) {
        place.word = findWord(*article, request.word);
        if (place.word) {
            place.click = article->id == place.candidate ? place.click : article->id;
            return place;
        }
    }
    throw Error("The word \"" + request.word + "\" is not in the candidate or in " +
                (request.click.empty() ? "any click." : "that click."));
}

/// Waits until the view has all of its picture. Throws what any of its jobs threw.
void settle(const ModelView& view, const Worker& worker) {
    std::exception_ptr failure;
    const QObject listener;
    QObject::connect(&worker, &Worker::jobFailed, &listener, [&](const std::exception_ptr& error) { failure = error; });
    // Nested layouts settle through posted events, a level at a time.
    for (int quietPasses = 0; quietPasses < 4; quietPasses = worker.isIdle() ? quietPasses + 1 : 0) {
        QApplication::processEvents(worker.isIdle() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
    if (!view.isDrawn()) {
        throw Error(view.sentence().toStdString());
    }
}

/// The panel with this number, or whose title begins so. Throws UsageError, listing them.
viz::Card& panelNamed(const QWidget& view, const QString& name) {
    QStringList offered;
    for (viz::Card* panel : panelsOf(view)) {
        const QString number = QString::number(offered.size() + 1);
        if (name == number || panel->title().startsWith(name, Qt::CaseInsensitive)) {
            return *panel;
        }
        offered << number + " (" + panel->title() + ')';
    }
    throw UsageError(QString("This tab has no panel \"%1\"; it has %2.")
                         .arg(name, offered.isEmpty() ? "none" : offered.join(", "))
                         .toStdString());
}

/// Reads OPTION=VALUE, or a value's label or key alone, in any case. Throws UsageError, saying what is offered.
ViewChoice parseChoice(const std::vector<ViewOption>& options, const QString& text) {
    const auto is = [&](const QString& name) { return text.compare(name, Qt::CaseInsensitive) == 0; };
    QStringList offered;
    for (const ViewOption& option : options) {
        QStringList keys;
        for (const auto& [key, label] : option.values) {
            if (is(option.key + '=' + key) || is(label) || (is(key) && !key.front().isDigit())) {
                return {option.key, key};
            }
            keys << key;
        }
        if (text.startsWith(option.key + '=', Qt::CaseInsensitive)) {
            throw UsageError(QString("This tab has no %1 \"%2\"; it has %3.")
                                 .arg(option.key, text.section('=', 1), keys.isEmpty() ? "none" : keys.join(", "))
                                 .toStdString());
        }
        offered << option.key + '=' + (keys.isEmpty() || keys.size() > 6 ? "…" : keys.join('|'));
    }
    throw UsageError(QString("This tab cannot show \"%1\"; it offers %2.")
                         .arg(text, offered.isEmpty() ? "no choice" : offered.join(", "))
                         .toStdString());
}

} // namespace

Session viewOf(const ExportRequest& request) {
    ExportRequest wanted = request;
    wanted.view = request.view.empty() ? whyView : request.view;
    api::Client client(request.workspace, deviceName(request.device));
    client.note = request.note;
    const api::OpenCase open(client, caseRequestFor(client.workspace(), wanted));
    const Run& run = open.recommender.run();
    const Case& shown = open.question.shown;
    const std::string candidate =
        !request.article.empty()
            ? request.article
            : shown.candidates[orderOf(open.recommender.score(shown), shown.candidates).front()]->id;
    const ImpressionKey key = open.scene.impression.key;
    return {.tab = wanted.view == whyView         ? ExploreTab::Why
                   : wanted.view == internalsView ? ExploreTab::Internals
                                                  : ExploreTab::Model,
            .model = run.model,
            .place = {.impression = key, .candidate = candidate, .rival = request.versus},
            .edits = {{key, open.whatIf}},
            .guest = open.scene.guests > 0 ? shown.candidates[open.scene.keys.size() - 1]->id : "",
            .runs = {run.id}};
}

void exportView(const ExportRequest& request) {
    const Format format = checkedFormat(request);
    const auto client = std::make_shared<api::Client>(request.workspace, deviceName(request.device));
    client->note = request.note;
    const Workspace& workspace = client->workspace();
    store::requireReplaceable(workspace, request.file);
    const auto dataset = workspace.summary();
    if (!dataset) {
        throw Error(request.workspace.string() + " has no data yet. Import some first.");
    }
    if (auto [on, secret] = store::pseudonyms(workspace); on || request.pseudonyms) {
        usePseudonyms(std::move(secret));
    }
    useValueNames(dataset->names);
    const api::OpenCase open(*client, caseRequestFor(workspace, request));
    const auto scene = std::make_shared<const Scene>(open.scene);
    const std::size_t candidate = open.question.candidate;
    const Ranking ranking = rank(open);
    Shown shown = shownFor(*scene, ranking, candidate, marksFor(*dataset));
    shown.rival = request.versus;
    const QString verdict = servesAnyModel(request.view) ? QString() : ideaVerdict(*client, ranking.run, false);

    Selection selection;
    selection.selectImpression(scene->impression.key, request.article);
    const Place place = withClickAndWord(selection.place(), request, shown);
    const std::vector<Run> compared = request.alone ? std::vector{ranking.run} : workspace.runs();
    Worker worker(client);
    const auto view = makeView(request.view, {selection, worker, worker, worker});
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(request.size);
    view->show();
    if (auto* why = qobject_cast<WhyView*>(view.get())) {
        why->setModels(ranking.run.model, modelKeys({&ranking.run, 1}), compared);
        why->ask(askedAbout(shown, scene, ranking));
    } else {
        view->setVerdict(verdict);
        view->present(shown);
    }
    settle(*view, worker);
    selection.amend(place);
    settle(*view, worker);
    std::vector<std::string> choices = request.choices;
    if (!request.tap.empty()) {
        choices.insert(choices.begin(), "tap=" + request.tap);
    }
    for (const std::string& choice : choices) {
        view->choose({parseChoice(view->options(), viz::fromUtf8(choice))});
        settle(*view, worker);
    }

    Credits credits = creditsFor(*dataset, *scene, candidate, ranking.whatIf, &ranking.run);
    credits.settings = captionOf(view->options());
    if (request.asShown) {
        if (QWidget* focused = view->focusWidget()) {
            focused->clearFocus();
        }
        store::writeOutput(workspace, request.file, screenshotOf(*view, credits).toStdString());
    } else if (!request.panel.empty()) {
        const Sheet sheet = capturePanel(panelNamed(*view, viz::fromUtf8(request.panel)), credits,
                                         request.pageWide ? PaperWidth::Page : PaperWidth::Column);
        store::writeOutput(workspace, request.file, encodeSheet(sheet, format, paperScale).toStdString());
    } else {
        const QByteArray bytes = encodeSheet(captureSheet(*view, credits), format, view->devicePixelRatioF());
        store::writeOutput(workspace, request.file, bytes.toStdString());
    }
}

} // namespace newsglass::ui
