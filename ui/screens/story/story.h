#pragma once

#include "ui/state/bookmark.h"
#include "ui/state/open_workspace.h"

namespace newsglass::ui {

/// The open session's bookmarks, the other sessions and the pseudonym switch, apart from any widget. Every change is
/// written at once. The open workspace owns it.
class Story : public QObject {
    Q_OBJECT
public:
    Story(OpenWorkspace& openWorkspace, Shelf shelf);

    OpenWorkspace& openWorkspace() const { return openWorkspace_; }
    const std::vector<Bookmark>& bookmarks() const { return shelf_.bookmarks; }
    /// The bookmark with this id; null once it is gone.
    const Bookmark* find(store::BookmarkId id) const;
    /// Adds a bookmark; `added` follows.
    void add(const Bookmark& bookmark);
    void reword(store::BookmarkId id, const QString& title, const QString& note);
    /// Changes what a bookmark shows of its subject.
    void reframe(store::BookmarkId id, Bookmark::Kind kind, const QString& panel);
    void move(int from, int to);
    void remove(store::BookmarkId id);

    const std::string& session() const { return shelf_.session; }
    const std::vector<std::string>& sessions() const { return shelf_.sessions; }
    /// Whether sessions are being switched. The window's state then belongs to none, and must not be saved.
    bool isSwitching() const { return switching_; }
    /// Opens a session, or starts one if there is none of that name.
    void openSession(const std::string& name);
    void renameSession(const std::string& name);
    void removeSession();

    bool usesPseudonyms() const { return shelf_.pseudonyms.on; }
    const store::Pseudonyms& pseudonyms() const { return shelf_.pseudonyms; }
    void setPseudonyms(bool on);

signals:
    /// Emitted when bookmarks have come, gone or moved.
    void changed();
    void added(newsglass::store::BookmarkId id);
    void reworded(newsglass::store::BookmarkId id);
    /// Emitted at the last moment to save the open session.
    void leaving();
    void switched(const newsglass::ui::Session& session);
    void pseudonymsChanged();

private:
    /// Switches sessions after `change`, which gives the name of the next one, or nothing for the current one.
    void switchAfter(std::function<std::optional<std::string>(Workspace&)> change);
    void applyPseudonyms() const;

    OpenWorkspace& openWorkspace_;
    Shelf shelf_;
    bool switching_ = false;
};

} // namespace newsglass::ui
