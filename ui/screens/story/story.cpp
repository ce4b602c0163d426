#include "ui/screens/story/story.h"

#include "ui/widgets/wording.h"

namespace newsglass::ui {

Story::Story(OpenWorkspace& openWorkspace, Shelf shelf)
    : QObject(&openWorkspace), openWorkspace_(openWorkspace), shelf_(std::move(shelf)) {
    applyPseudonyms();
}

const Bookmark* Story::find(store::BookmarkId id) const {
    const auto found = std::ranges::find(shelf_.bookmarks, id, &Bookmark::id);
    return found == shelf_.bookmarks.end() ? nullptr : &*found;
}

void Story::add(const Bookmark& bookmark) {
    openWorkspace_.saver().retry();
    const auto work = [this, bookmark, session = shelf_.session,
                       erasures = openWorkspace_.erasures()](JobContext& job) -> Delivery {
        Workspace& workspace = job.client.workspace();
        const store::StoredBookmark stored = addBookmark(workspace, session, toStored(bookmark), erasures);
        return [this, session, kept = fromStored(stored, workspace)] {
            openWorkspace_.refresh();
            if (session == shelf_.session) {
                shelf_.bookmarks.push_back(kept);
                emit changed();
                emit added(kept.id);
            }
        };
    };
    openWorkspace_.records().add(this,
                                 {.work = work,
                                  .failed = [this](const QString& message) { emit openWorkspace_.troubled(message); },
                                  .outlastsClosing = true});
}

void Story::reword(store::BookmarkId id, const QString& title, const QString& note) {
    const auto found = std::ranges::find(shelf_.bookmarks, id, &Bookmark::id);
    if (found == shelf_.bookmarks.end() || (found->title == title && found->note == note)) {
        return;
    }
    found->title = title;
    found->note = note;
    openWorkspace_.saver().save(
        "caption " + std::to_string(id), [id, title, note, erasures = openWorkspace_.erasures()](Workspace& workspace) {
            store::rewordBookmark(workspace, id, title.toStdString(), note.toStdString(), erasures);
        });
    emit reworded(id);
}

void Story::reframe(store::BookmarkId id, Bookmark::Kind kind, const QString& panel) {
    const auto found = std::ranges::find(shelf_.bookmarks, id, &Bookmark::id);
    if (found == shelf_.bookmarks.end()) {
        return;
    }
    found->kind = kind;
    found->panel = panel;
    openWorkspace_.saver().save(
        "framing " + std::to_string(id),
        [id, patch = textOf(framingOf(*found))](Workspace& workspace) { store::patchBookmark(workspace, id, patch); });
    emit reworded(id);
}

void Story::move(int from, int to) {
    auto& all = shelf_.bookmarks;
    Bookmark moved = std::move(all.at(from));
    all.erase(all.begin() + from);
    all.insert(all.begin() + to, std::move(moved));
    std::vector<store::BookmarkId> order(all.size());
    std::ranges::transform(all, order.begin(), &Bookmark::id);
    openWorkspace_.saver().save("order " + shelf_.session,
                                [order](Workspace& workspace) { store::orderBookmarks(workspace, order); });
    emit changed();
}

void Story::remove(store::BookmarkId id) {
    std::erase_if(shelf_.bookmarks, [id](const Bookmark& bookmark) { return bookmark.id == id; });
    openWorkspace_.saver().save("removal " + std::to_string(id),
                                [id](Workspace& workspace) { store::removeBookmark(workspace, id); });
    openWorkspace_.refresh();
    emit changed();
}

void Story::openSession(const std::string& name) {
    switchAfter([name](Workspace& /*workspace*/) { return name; });
}

void Story::renameSession(const std::string& name) {
    if (name != shelf_.session) {
        switchAfter([name, former = shelf_.session, erasures = openWorkspace_.erasures()](Workspace& workspace) {
            store::renameSession(workspace, former, name, erasures);
            return name;
        });
    }
}

void Story::removeSession() {
    switchAfter([name = shelf_.session](Workspace& workspace) {
        store::removeSession(workspace, name);
        return std::nullopt;
    });
}

void Story::setPseudonyms(bool on) {
    if (std::exchange(shelf_.pseudonyms.on, on) != on) {
        applyPseudonyms();
        openWorkspace_.saver().save("pseudonyms",
                                    [on](Workspace& workspace) { store::switchPseudonyms(workspace, on); });
        emit pseudonymsChanged();
    }
}

void Story::switchAfter(std::function<std::optional<std::string>(Workspace&)> change) {
    if (switching_) {
        return;
    }
    emit leaving();
    openWorkspace_.saver().retry();
    switching_ = true;
    const auto work = [this, change = std::move(change)](JobContext& job) -> Delivery {
        Workspace& workspace = job.client.workspace();
        const Shelf shelf = loadShelf(workspace, change(workspace));
        return [this, shelf, session = loadSession(workspace, shelf.session).value_or(Session{.name = shelf.session})] {
            shelf_ = {shelf.session, shelf.sessions, shelf.bookmarks, shelf_.pseudonyms};
            switching_ = false;
            openWorkspace_.refresh();
            emit switched(session);
            emit changed();
        };
    };
    const auto failed = [this](const QString& message) {
        switching_ = false;
        emit openWorkspace_.troubled(message);
    };
    openWorkspace_.records().add(this, {.work = work, .failed = failed});
}

void Story::applyPseudonyms() const {
    usePseudonyms(shelf_.pseudonyms.on ? std::optional(shelf_.pseudonyms.secret) : std::nullopt);
}

} // namespace newsglass::ui
