#include "core/analysis/overview/overview_store.h"
#include "core/data/erase.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/overview/overview_loader.h"
#include "ui/screens/story/story.h"

#include <QSignalSpy>
#include <QTest>

namespace newsglass::test {

class StoryErasureTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasReadBeforeAnErasureWritesNoTextBack() {
        const TinyLog log;
        const auto file = log.workspace("erased");
        Workspace workspace = Workspace::open(file);
        const ui::Bookmark slide{.title = "Unlike U1", .kind = ui::Bookmark::Kind::Text};
        const store::BookmarkId id = store::addBookmark(workspace, "Main", ui::toStored(slide)).id;
        ui::OpenWorkspace opened(file, ui::OpenWorkspace::IfAbsent::Fail, {}, nullptr);
        const QSignalSpy refusals(&opened, &ui::OpenWorkspace::troubled);
        ui::Story story(opened, ui::loadShelf(workspace));
        ui::OverviewLoader loader(opened, nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(opened.isIdle(), 60'000);

        eraseReader(file, "U1");
        story.reword(id, slide.title, "A note");
        story.add(slide);
        story.renameSession("On U1");
        loader.saveFilter({"Like U1", {{"reader", "cold"}}});
        QTRY_COMPARE_WITH_TIMEOUT(refusals.size(), 3, 60'000);
        QVERIFY(store::savedFilters(workspace).empty());
        const auto stored = store::bookmarks(workspace, "Main");
        QCOMPARE(stored.size(), 1U);
        QCOMPARE(stored.front().title, "Unlike [erased]");
    }
};

NEWSGLASS_SUITE(StoryErasureTest);

} // namespace newsglass::test

#include "story_erasure_test.moc"
