#include "ui/screens/story/story_jobs.h"

#include "core/data/story_excerpt.h"
#include "ui/screens/story/verdicts.h"
#include "ui/widgets/wording.h"

namespace newsglass::ui {
namespace {

/// The articles that a view needs besides its impression's own.
std::set<ArticleIndex> furtherArticles(const Session& view, const Workspace& workspace) {
    std::vector ids{view.place.candidate, view.place.rival, view.guest};
    for (const auto& [impression, whatIf] : view.edits) {
        for (const Click& click : whatIf.history.value_or(std::vector<Click>())) {
            ids.push_back(click.article->id);
        }
        for (const auto& [id, article] : whatIf.edited) {
            ids.push_back(id);
        }
    }
    std::set<ArticleIndex> articles;
    for (const std::string& id : ids) {
        if (const auto index = workspace.findArticle(id)) {
            articles.insert(*index);
        }
    }
    if (view.scope == SceneScope::Catalogue) {
        const auto live = workspace.catalogue(workspace.impression(*view.place.impression).time);
        articles.insert(live.begin(), live.end());
    }
    return articles;
}

/// The reader's earlier impressions with clicks, on which a ranking of the catalogue rests.
std::set<ImpressionKey> earlierClicked(const Workspace& workspace, const StoredImpression& impression) {
    std::set<ImpressionKey> keys;
    for (const StoredImpression& earlier : impressionsSoFar(workspace, impression, Moment::Before)) {
        if (std::ranges::count(earlier.clicked, 1) > 0) {
            keys.insert(earlier.key);
        }
    }
    return keys;
}

/// Whether any of the view's runs would score otherwise without the interests that the reader declared.
bool needsInterests(const Session& view, api::Client& client) {
    const ImpressionKey key = view.place.impression.value();
    const Case logged = client.workspace().caseOf(client.workspace().impression(key));
    Case silent = logged;
    silent.conditions.interests.clear();
    const WhatIf whatIf = view.edits.contains(key) ? view.edits.at(key) : WhatIf();
    return !logged.conditions.interests.empty() && std::ranges::any_of(view.runs, [&](RunId id) {
        Recommender& run = client.recommender(client.workspace().run(id));
        const auto scoresFor = [&](const Case& given) { return run.score(whatIf.applyTo(given, run.window())); };
        return scoresFor(logged) != scoresFor(silent);
    });
}

store::Excerpt excerptOf(const Shelf& shelf, JobContext& job) {
    const Workspace& workspace = job.client.workspace();
    if (std::ranges::none_of(shelf.bookmarks, &Bookmark::isOfImpression)) {
        throw Error("A small workspace holds the story’s single cases, and this story has none.");
    }
    store::Excerpt excerpt{.session = shelf.session, .state = R"({"screen":"story"})"};
    excerpt.nameReader = [pseudonyms = shelf.pseudonyms](const std::string& id) {
        return pseudonyms.on ? pseudonym(id, pseudonyms.secret).toStdString() : id;
    };
    for (const Bookmark& bookmark : shelf.bookmarks) {
        if (!bookmark.isOfImpression()) {
            // A page of Overview would describe the few impressions of the excerpt.
            if (bookmark.kind != Bookmark::Kind::Overview) {
                excerpt.bookmarks.push_back(toStored(bookmark));
            }
            continue;
        }
        excerpt.bookmarks.push_back(toStored(bookmark));
        excerpt.articles.merge(furtherArticles(bookmark.view, workspace));
        if (bookmark.view.scope == SceneScope::Catalogue) {
            excerpt.impressions.merge(earlierClicked(workspace, workspace.impression(*bookmark.view.place.impression)));
        }
        if (needsInterests(bookmark.view, job.client)) {
            excerpt.withInterests.insert(*bookmark.view.place.impression);
        }
        const auto& runs = bookmark.view.runs;
        const auto own =
            std::ranges::find(runs, bookmark.view.model, [&](RunId id) { return workspace.run(id).model; });
        if (own == runs.end()) {
            throw Error("The run of \"" + bookmark.title.toStdString() +
                        "\" has been deleted. Bookmark it afresh, or remove it from the story.");
        }
        // The excerpt has too few impressions for an audit, so the verdict goes with it.
        verdictOn(workspace.run(*own), job.client, job.progress);
    }
    return excerpt;
}

} // namespace

StoryJobs::StoryJobs(Story& story, TrainQueue& queue, QObject* parent) : QObject(parent), story_(story), queue_(queue) {
    // Or the pages that are drawn already would keep their readers' ids.
    connect(&story, &Story::pseudonymsChanged, this, [this] {
        if (maker_) {
            ReportRequest request = maker_->request();
            end();
            writeReport(std::move(request));
        }
    });
}

void StoryJobs::writeReport(ReportRequest request) {
    if (!begin(tr("Making the report"))) {
        return;
    }
    maker_ = new ReportMaker(story_.openWorkspace(), queue_, std::move(request), this);
    connect(maker_, &ReportMaker::progressed, this, [this](const QString& stage, double fraction) {
        activity_->title = stage;
        activity_->fraction = fraction;
        emit changed();
    });
    connect(maker_, &ReportMaker::failed, this, [this](const QString& message) {
        end();
        emit failed(message);
    });
    connect(maker_, &ReportMaker::finished, this, [this, file = maker_->request().file] {
        end();
        emit reportWritten(file);
    });
}

void StoryJobs::writeExcerpt(const std::filesystem::path& file) {
    run(tr("Writing the small workspace"),
        [this, file, session = story_.session(), pseudonyms = story_.pseudonyms()](JobContext& job) -> Delivery {
            Shelf shelf = loadShelf(job.client.workspace(), session);
            shelf.pseudonyms = pseudonyms;
            store::writeExcerpt(job.client.workspace(), excerptOf(shelf, job), file, job.progress);
            return [this, file] { emit excerptWritten(file); };
        });
}

void StoryJobs::openGuidedStory(Guided story) {
    run(tr("Picking the guided story’s cases"), [this, story](JobContext& job) -> Delivery {
        return [this, name = storeGuidedStory(story, job.client, job.progress)] {
            story_.openWorkspace().refresh();
            story_.openSession(name);
            emit guidedStoryOpened();
        };
    });
}

bool StoryJobs::begin(const QString& title) {
    if (activity_) {
        emit failed(tr("Wait for the running job to end, or cancel it: %1.").arg(activity_->title));
        return false;
    }
    activity_ = Activity{.title = title, .cancel = [this] { end(); }};
    emit changed();
    return true;
}

void StoryJobs::run(const QString& title, std::function<Delivery(JobContext&)> work) {
    if (!begin(title)) {
        return;
    }
    Job job;
    job.work = [this, work = std::move(work)](JobContext& context) -> Delivery {
        return [this, done = work(context)] {
            end();
            done();
        };
    };
    job.failed = [this](const QString& message) {
        end();
        emit failed(message);
    };
    job.progressed = [this](const QString& /*stage*/, double fraction) {
        activity_->fraction = fraction;
        emit changed();
    };
    story_.openWorkspace().files().add(this, std::move(job));
}

void StoryJobs::end() {
    story_.openWorkspace().files().retire(this);
    if (maker_) {
        maker_->disconnect(this);
        story_.openWorkspace().files().retire(maker_);
        std::exchange(maker_, nullptr)->deleteLater();
    }
    activity_.reset();
    emit changed();
}

} // namespace newsglass::ui
