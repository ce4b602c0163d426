#include "core/models/gazrec/gazrec.h"
#include "core/train/training.h"
#include "support/gazrec_maps.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "ui/tiny_log.h"
#include "ui/user.h"
#include "ui/views/gazrec/case_chart.h"
#include "ui/views/gazrec/gazrec_view.h"
#include "viz/canvas/text.h"
#include "viz/charts/scatter.h"

#include <QCheckBox>
#include <QFile>
#include <QPushButton>

namespace newsglass::test {

/// GAZRec's tab on a real run, held against that run's own taps and scores.
class GazrecWindowTest : public QObject {
    Q_OBJECT

    const QString danish_ = "Blåbær på Ærø 😀";

    Case logged() const { return workspace_->caseOf(workspace_->impression("dev", "1")); }

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        workspace_->copyTo(file);
        return file;
    }

    static viz::Scatter& map(User& user) { return dynamic_cast<viz::Scatter&>(user.await("Map of vectors")); }
    static viz::Canvas& canvas(User& user, const QString& name) { return dynamic_cast<viz::Canvas&>(user.await(name)); }

    static void start(User& user) {
        user.goTo("R&D");
        user.openTab("GAZRec");
        user.chooseSegment("Picture", 1);
        EVENTUALLY(user.selection().contains("Reader U1:") && user.seesPicture() && !map(user).data().pins.empty());
    }

    /// Whether a point is where the principal components put a tap of the case's real forward pass.
    bool isAt(QPointF point, const Tap& tap, const Case& traced, std::size_t candidate = 0) {
        const bool reader = &tap == &gazrec::readerEncoded || &tap == &gazrec::readerGenerated;
        VectorSet vector;
        vector.add(gazrec_->trace(traced, candidate)[tap].at(0));
        const MapPoint expected = (reader ? maps_->readers : maps_->articles).pca.place(vector)[0];
        return QLineF(point, {expected.x, expected.y}).length() < 1e-4;
    }

    bool subjectIsAt(User& user, const Tap& tap, const Case& traced, std::size_t candidate = 0) {
        return user.seesPicture() && isAt(map(user).data().pins.at(0).point.position, tap, traced, candidate);
    }

    bool feedIs(User& user, const Case& scored) {
        QStringList headlines;
        for (const int place : orderOf(gazrec_->score(scored), scored.candidates)) {
            headlines << viz::fromUtf8(scored.candidates[place]->title);
        }
        return user.column("Ranking") == headlines;
    }

    static QString route(User& user) {
        const auto& chart = dynamic_cast<ui::CaseChart&>(user.await("The four cases"));
        return chart.describe(chart.data().route).left(2);
    }

    TinyLog log_;
    std::optional<Workspace> workspace_;
    std::optional<TrainedRecommender> gazrec_;
    std::shared_ptr<const GazrecMaps> maps_;

private slots:
    void initTestCase() {
        for (const char* split : {"train", "dev"}) {
            QFile news(QString::fromStdString(log_.folder() / split / "news.tsv"));
            QVERIFY(news.open(QIODevice::ReadWrite));
            const QByteArray text = news.readAll().replace("week 4\t", "week 4 " + danish_.toUtf8() + '\t');
            QVERIFY(news.seek(0) && news.write(text) == text.size());
        }
        Workspace trained = Workspace::open(log_.workspace("trained"));
        auto training = Training::start(
            trained, {.model = "gazrec", .overrides = {{"epochs", "2"}, {"warm_clicks", "1"}, {"article_gate", "on"}}},
            {});
        while (training.advance()) {
        }
        // The windows get copies from before anything was stored.
        trained.copyTo(log_.path("bare.newsglass"));
        workspace_ = Workspace::open(log_.path("bare.newsglass"));
        gazrec_ = TrainedRecommender::load(trained, training.run());
        maps_ = gazrecMaps(*gazrec_, trained);
    }

    void thePointsAreTheRecordedTapsUnderTheirOwnHeadlines() {
        User user(fresh());
        start(user);
        QVERIFY(subjectIsAt(user, gazrec::readerEncoded, logged()));
        QVERIFY(isAt(map(user).data().pins[1].point.position, gazrec::readerGenerated, logged()));
        Case sample = logged();
        sample.conditions.draw = 9;
        QVERIFY(isAt(map(user).data().cloud[8], gazrec::readerGenerated, sample));

        const Trace trace = gazrec_->trace(logged(), 0);
        const auto condition = trace[gazrec::readerCondition].at(0);
        std::map<QString, double> likings;
        for (const viz::Datum& datum : canvas(user, "The reader’s condition").numbers()) {
            QCOMPARE(std::ranges::count(condition, static_cast<float>(datum.value)) > 0, true);
            likings[datum.row] = datum.value;
        }
        QCOMPARE_LT(std::abs(likings.at("sport") - 4 / std::sqrt(18.0)), 1e-6);

        user.chooseSegment("Picture", 2);
        QVERIFY(subjectIsAt(user, gazrec::articleEncoded, logged()));
        const auto numbers = map(user).numbers();
        for (const auto& [candidate, words] : {std::pair(0, awkwardHeadline), {3, danish_}}) {
            const auto found = std::ranges::find_if(numbers, [&, &words = words](const viz::Datum& datum) {
                return datum.row.contains(words) && datum.row.endsWith("from the encoder");
            });
            QVERIFY(found != numbers.end());
            QVERIFY(isAt({found[0].value, found[1].value}, gazrec::articleEncoded, logged(), candidate));
        }
    }

    void tickedInterestsMoveThePointAndTheFeed() {
        User user(fresh());
        start(user);
        viz::Canvas& ticks = canvas(user, "The reader’s condition");
        const auto tiles = ticks.numbers();
        Case newcomer{{}, logged().candidates, {.time = logged().conditions.time}};
        for (const int spot : {0, 2}) {
            const QPointF before = map(user).data().pins[0].point.position;
            clickSpot(ticks, spot);
            newcomer.conditions.interests.push_back({tiles[spot].row.toStdString()});
            EVENTUALLY(subjectIsAt(user, gazrec::readerGenerated, newcomer) && feedIs(user, newcomer));
            QCOMPARE(map(user).data().pins[1].point.position, before);
        }
        QVERIFY(user.view()->sentence().endsWith("who likes " + tiles[0].row + " and " + tiles[2].row + '.'));
        QCOMPARE(route(user), "CW");

        QTest::keyClick(&ticks, Qt::Key_Space);
        newcomer.conditions.interests.pop_back();
        EVENTUALLY(subjectIsAt(user, gazrec::readerGenerated, newcomer));
        user.click("Reset the reader");
        EVENTUALLY(subjectIsAt(user, gazrec::readerEncoded, logged()) && feedIs(user, logged()));
        user.click("Undo");
        EVENTUALLY(subjectIsAt(user, gazrec::readerGenerated, newcomer));
    }

    void aTypedHeadlineIsRankedAndPlaced() {
        User user(fresh());
        start(user);
        const QString headline = "Soup on the ferry " + awkwardHeadline;
        user.type("New headline", headline);
        QTest::keyClick(&user.await("New headline"), Qt::Key_Return);
        Case more = logged();
        more.candidates.push_back(std::make_shared<Article>(Article{.id = "new", .title = headline.toStdString()}));
        EVENTUALLY(subjectIsAt(user, gazrec::articleGenerated, more, 5) && feedIs(user, more));
        QVERIFY(map(user).data().pins[0].tooltip.startsWith(headline));
        QCOMPARE(route(user), "WC");
        user.press(QKeySequence::Undo); // With the focus still in the field.
        EVENTUALLY(subjectIsAt(user, gazrec::articleEncoded, logged()) && feedIs(user, logged()));
    }

    void eitherSideCanBeTreatedAsCold() {
        User user(fresh());
        start(user);
        Case cold = logged();
        cold.conditions.interventions = {gazrec::readerAsCold()};
        user.click("Reader as cold");
        EVENTUALLY(subjectIsAt(user, gazrec::readerGenerated, cold) && feedIs(user, cold) && user.sees("Score "));
        QCOMPARE(map(user).data().pins[1].title, "With the real 6 clicks");
        QCOMPARE(route(user), "CW");

        user.chooseSegment("Picture", 2);
        cold.conditions.interventions.push_back(gazrec::articleAsCold("N1"));
        QTest::keyClick(&user.await("Article as cold"), Qt::Key_Space);
        EVENTUALLY(subjectIsAt(user, gazrec::articleGenerated, cold) && feedIs(user, cold));
        QCOMPARE(route(user), "CC");

        user.click("Undo");
        user.click("Undo");
        EVENTUALLY(user.seesPicture() && route(user) == "WW");
        QVERIFY(!dynamic_cast<QCheckBox&>(user.await("Article as cold")).isChecked());
    }

    void tsneAndTheCasesComeInTheBackgroundAndAreKept() {
        const auto file = fresh();
        User user(file);
        start(user);
        user.chooseSegment("Projection", 1);
        EVENTUALLY(user.sees("t-SNE of both kinds") && user.sees("14 held-out impressions"));
        const GazrecFindings kept = recallFindings(*gazrec_, Workspace::open(file));
        const MapPoint point = kept.maps->readers.onTsne->points[3];
        QCOMPARE(map(user).data().points[3].position, QPointF(point.x, point.y));

        user.chooseSegment("Cases", 1);
        user.choose("Metric", "MRR");
        const auto numbers = canvas(user, "The four cases").numbers();
        const auto found = std::ranges::find_if(numbers, [](const viz::Datum& datum) {
            return datum.row.startsWith("CW") && datum.column == "MRR of Category share";
        });
        QVERIFY(found != numbers.end());
        QCOMPARE(found->value, kept.cases->simulated[2].byMetric[1].scorers[2].mean);
    }

    void aPartOfTheStudyCanBeCancelledAndResumed() {
        const Workspace workspace = Workspace::open(fresh());
        ui::Selection selection;
        ui::Worker worker(std::make_shared<api::Client>(workspace.file(), "cpu"));
        ui::GazrecView view({selection, worker, worker, worker});
        const auto press = [&](const QString& name) {
            const auto buttons = view.findChildren<QPushButton*>();
            const auto found = std::ranges::find(buttons, name, &QPushButton::accessibleName);
            QVERIFY(found != buttons.end() && (*found)->isVisible());
            QTest::mouseClick(*found, Qt::LeftButton);
        };
        const auto& drawn = view.findChild<viz::Scatter*>()->data();
        view.show();
        view.present({.scored = logged(), .run = gazrec_->run(), .marks = std::make_shared<viz::CategoryMarks>()});
        // As soon as there is a picture, and so before any slice has been delivered.
        bool drawnWithoutMap = false;
        connect(
            &view, &ui::ModelView::stateChanged, this,
            [&] {
                drawnWithoutMap = view.isDrawn() && drawn.points.empty();
                press("Cancel: Scoring the run’s test split");
            },
            Qt::SingleShotConnection);
        EVENTUALLY(worker.isIdle());
        QVERIFY(drawnWithoutMap);
        QVERIFY(!drawn.points.empty() && !recallFindings(*gazrec_, workspace).cases);

        press("Resume: Scoring the run’s test split");
        view.choose({{"map", "articles"}, {"projection", "t-sne"}});
        EVENTUALLY(worker.isIdle());
        QVERIFY(view.isDrawn() && recallFindings(*gazrec_, workspace).cases);
        QCOMPARE(drawn.axes[0], "t-SNE 1");
    }
};

NEWSGLASS_SUITE(GazrecWindowTest);

} // namespace newsglass::test

#include "gazrec_window_test.moc"
