#include "ui/shell/headless.h"

#include "core/api/requests.h"
#include "core/store/outputs.h"
#include "core/store/story_store.h"
#include "ui/export/sheet.h"
#include "ui/screens/explore/exploration.h"
#include "ui/views/internals/internals_view.h"
#include "ui/views/registry.h"
#include "ui/views/why/why_view.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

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
    refuse(!request.versus.empty() && request.view != whyView, "--versus goes with --view why.");
    refuse(!request.versus.empty() && request.versus == request.article,
           "--versus takes another article than --article.");
    refuse(request.view == whyView && std::ranges::any_of(request.choices,
                                                          [](const std::string& choice) {
                                                              return std::ranges::count(allModels(), lowerCase(choice),
                                                                                        &ModelInfo::key) > 0;
                                                          }),
           "Choose the model with --model.");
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
    asked.impression = request.impression;
    asked.article = request.article;
    asked.versus = request.versus.empty() ? std::nullopt : std::optional(request.versus);
    return asked;
}

Ranking rank(const api::OpenCase& open) {
    const auto& [shown, candidate, rival, seed] = open.question;
    for (const std::size_t place : {candidate, rival.value_or(candidate)}) {
        if (const Article& article = *shown.candidates[place]; article.missing) {
            throw Error("The log has no text for article \"" + article.id + "\", so there is nothing to draw.");
        }
    }
    Ranking ranking{open.recommender.run(), open.whatIf, open.recommender.window(), open.recommender.score(shown)};
    ranking.ranks = ranksOf(ranking.scores, shown.candidates);
    return ranking;
}

/// Its jobs run at once, on the calling thread.
std::unique_ptr<ModelView> makeView(const ExportRequest& request, Selection& selection, api::Client& client) {
    const std::string& name = request.view;
    const auto runModel = [&client](QObject* /*owner*/, const ModelJob& job) {
        job.work(client.trained(job.run, job.overrides), client.workspace(), {})();
    };
    if (name == whyView) {
        const auto runNow = [&client](QObject* /*owner*/, const Job& job) {
            JobContext context{.client = client, .deliver = [](const Delivery& /*stage*/) {}};
            if (job.work) {
                job.work(context)();
            }
        };
        return std::make_unique<WhyView>(WhyContext{{selection, runModel}, runNow, runNow});
    }
    if (name == internalsView) {
        auto view = std::make_unique<InternalsView>(ViewContext{selection, runModel}, nullptr);
        if (!request.tap.empty()) {
            view->showTap(request.tap);
        }
        return view;
    }
    const auto factory = std::ranges::find(modelViews(), name, &ViewFactory::model);
    if (factory == modelViews().end()) {
        throw UsageError("There is no view \"" + name + "\".");
    }
    return std::unique_ptr<ModelView>(factory->make({selection, runModel}, nullptr));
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

/// Nested layouts settle through posted events, a level at a time.
void settle() {
    for (int pass = 0; pass < 4; ++pass) {
        QApplication::processEvents();
    }
}

void requireTap(TrainedRecommender& recommender, const std::string& wanted) {
    QStringList names;
    for (const TapShape& shape : recommender.taps()) {
        const QString name = viz::fromUtf8(shape.tap->name);
        names << name << (shape.layer < 0 ? name : name + "." + QString::number(shape.layer));
    }
    names.removeDuplicates();
    if (!wanted.empty() && !names.contains(viz::fromUtf8(wanted))) {
        throw UsageError("This run has no tap \"" + wanted + "\"; there are " + names.join(", ").toStdString() + ".");
    }
}

void choose(ModelView& view, const std::string& choice) {
    QStringList offered;
    for (auto* control : view.findChildren<viz::SegmentedControl*>()) {
        for (int index = 0; control->isVisible() && index < control->segments().size(); ++index) {
            if (control->segments()[index].compare(viz::fromUtf8(choice), Qt::CaseInsensitive) == 0) {
                control->choose(index);
                settle();
                return;
            }
            offered.append(control->segments()[index]);
        }
    }
    throw UsageError("This tab cannot show \"" + choice + "\"; it offers " +
                     (offered.isEmpty() ? "no choice" : offered.join(", ").toStdString()) + ".");
}

} // namespace

void exportView(const ExportRequest& request) {
    const Format format = checkedFormat(request);
    api::Client client(request.workspace, deviceName(request.device));
    const Workspace& workspace = client.workspace();
    store::requireReplaceable(workspace, request.file);
    const auto dataset = workspace.summary();
    if (!dataset) {
        throw Error(request.workspace.string() + " has no data yet. Import some first.");
    }
    if (auto [on, secret] = store::pseudonyms(workspace); on || request.pseudonyms) {
        usePseudonyms(std::move(secret));
    }
    useValueNames(dataset->names);
    const api::OpenCase open(client, caseRequestFor(workspace, request));
    const auto scene = std::make_shared<const Scene>(open.scene);
    const std::size_t candidate = open.question.candidate;
    if (request.view == internalsView) {
        requireTap(client.trained(open.recommender.run()), request.tap);
    }
    const Ranking ranking = rank(open);
    const Shown shown = shownFor(*scene, ranking, candidate, marksFor(*dataset));

    Selection selection;
    selection.selectImpression(scene->impression.key, request.article);
    const Place place = withClickAndWord(selection.place(), request, shown);
    const auto view = makeView(request, selection, client);
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(request.size);
    view->show();
    if (auto* why = qobject_cast<WhyView*>(view.get())) {
        why->setModels(ranking.run.model, request.alone ? std::vector{ranking.run} : workspace.runs());
        why->ask(askedAbout(shown, scene, ranking, request.versus));
    } else {
        view->present(shown);
    }
    settle();
    selection.amend(place);
    settle();
    for (const std::string& choice : request.choices) {
        choose(*view, choice);
    }
    if (!view->isDrawn()) {
        throw Error(view->sentence().toStdString());
    }

    const Credits credits = creditsFor(*dataset, *scene, candidate, ranking.whatIf, &ranking.run);
    if (request.asShown) {
        if (QWidget* focused = view->focusWidget()) {
            focused->clearFocus();
        }
        store::writeOutput(workspace, request.file, screenshotOf(*view, credits).toStdString());
    } else {
        const QByteArray bytes = encodeSheet(captureSheet(*view, credits), format, view->devicePixelRatioF());
        store::writeOutput(workspace, request.file, bytes.toStdString());
    }
}

} // namespace newsglass::ui
