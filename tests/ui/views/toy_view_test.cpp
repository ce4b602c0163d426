#include "toy_view.h"

#include "core/recommend/feed.h"
#include "core/store/sql.h"
#include "support/suite.h"
#include "support/toy_model.h"
#include "ui/screens/story/guided_story.h"
#include "ui/tiny_log.h"
#include "ui/user.h"
#include "ui/views/registry.h"
#include "ui/widgets/wording.h"

namespace newsglass::test {

/// The window knows nothing of this model and its view but the two calls that register them.
class ToyViewTest : public QObject {
    Q_OBJECT

    TinyLog log_;
    std::filesystem::path trained_;

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static TrainedRecommender toyOf(const Workspace& workspace) {
        return TrainedRecommender::load(workspace, workspace.activeRun("toy").value().id);
    }

    static QStringList ranked(const Workspace& workspace, const Case& scored) {
        QStringList headlines;
        for (const int place : orderOf(toyOf(workspace).score(scored), scored.candidates)) {
            headlines << ui::headline(*scored.candidates[place]);
        }
        return headlines;
    }

    static std::vector<viz::Datum> bars(User& user) {
        return dynamic_cast<viz::Canvas&>(user.await("Weights of the clicks")).numbers();
    }

    static void show(User& user) {
        user.goTo("R&D");
        user.openTab("Toy");
        EVENTUALLY(user.selection().contains("Reader U1:") && user.seesPicture());
    }

private slots:
    void initTestCase() {
        QVERIFY_THROWS_EXCEPTION(Error, ui::registerView(ui::factoryOf<toy::ToyView>("toy")));
        registerModel(toy::info());
        ui::registerView(ui::factoryOf<toy::ToyView>("toy"));
        QVERIFY_THROWS_EXCEPTION(Error, ui::registerView(ui::factoryOf<toy::ToyView>("toy")));
        trained_ = log_.workspace("trained", {"cast", "toy"});
    }

    void itHasATabAndAColumnAndItsOptionIsKept() {
        const auto file = fresh();
        const Workspace workspace = Workspace::open(file);
        const Case logged = workspace.caseOf(workspace.impression("dev", "1"));
        const std::vector<float> weights = toyOf(workspace).trace(logged, 0)[toy::recency].weights(0);
        {
            User user(file);
            show(user);
            QCOMPARE(bars(user).front().value, static_cast<double>(weights.front()));
            EVENTUALLY(user.column("Ranking") == ranked(workspace, logged));
            const int column = static_cast<int>(std::ssize(allModels()));
            QCOMPARE(user.list("Ranking").model()->headerData(column, Qt::Horizontal).toString(), "Toy");
            QCOMPARE(user.column("Ranking", column), QStringList({"1", "2", "3", "4", "5"}));
            user.chooseSegment("Order", 1);
        }
        User user(file);
        EVENTUALLY(bars(user).front().value == weights.back());
    }

    void itRanksTheWholeCatalogue() {
        const Workspace workspace = Workspace::open(trained_);
        const StoredImpression impression = workspace.impression("dev", "1");
        const Case feed =
            workspace.caseOf(feedOf(workspace, impression, pastOf(workspace, impression, Moment::Before)));
        QCOMPARE_GT(feed.candidates.size(), impression.candidates.size());
        User user(fresh());
        show(user);
        user.chooseSegment("What is ranked", 1);
        EVENTUALLY(user.column("Ranking") == ranked(workspace, feed) && user.seesPicture());
    }

    void itHasASlideInTheGuidedStory() {
        const auto file = fresh();
        Workspace::open(file).database().exec(
            "UPDATE dataset SET summary = json_set(summary, '$.synthetic', json('true'))");
        User user(file);
        user.click("Story");
        user.pickFromMenu("Session", "five");
        QCOMPARE(user.column("Bookmarks").size(), 5);
        const ui::Bookmark slide =
            ui::loadShelf(Workspace::open(file), ui::sessionOf(ui::Guided::Models)).bookmarks.at(3);
        QCOMPARE(slide.title, "Toy forgets");
        QVERIFY2(slide.note.contains("which Toy ranks"), qPrintable(slide.note));
        user.clickRow("Bookmarks", 3);
        EVENTUALLY(user.sees("Toy’s reader is a mean") && !bars(user).empty());
    }
};

NEWSGLASS_SUITE(ToyViewTest);

} // namespace newsglass::test

#include "toy_view_test.moc"
