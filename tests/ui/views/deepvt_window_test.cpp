#include "core/models/deepvt/deepvt.h"
#include "graph_hands.h"
#include "mixed_reader.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/column_chart.h"
#include "viz/charts/heat_map.h"

#include <QCheckBox>

#include <numeric>

namespace newsglass::test {

/// DeepVT's tab in the real window, held against the taps of a forward pass.
class DeepVtWindowTest : public QObject {
    Q_OBJECT

    MixedReader reader_{"deepvt"};
    static inline const std::array<std::pair<QString, const Tap*>, 3> maps{
        {{"After the encoder", &deepvt::encodedViews},
         {"Short-term", &deepvt::shortTerm},
         {"Long-term", &deepvt::longTerm}}};

    static bool near(double drawn, double expected) { return std::abs(drawn - expected) < 1e-5; }

    /// Whether the bars and the three maps are this case's taps, each under its headline.
    bool drawsTapsOf(User& user, const Case& scored) {
        const Trace trace = reader_.model().trace(scored, 0);
        const auto& columns = onShow<viz::ColumnChart>(user, "The clicks over time").data().columns;
        const std::size_t clicks = scored.history.size();
        bool same = user.seesPicture() && columns.size() == clicks;
        for (int click = 0; same && click < std::ssize(scored.history); ++click) {
            const QString title = viz::fromUtf8(scored.history[click]->title);
            same = columns[click].label == title && near(columns[click].value, trace[deepvt::timePool].mean(click));
            for (const auto& [name, tap] : maps) {
                const auto numbers = onShow<viz::HeatMap>(user, name).numbers();
                const int owner = tap == &deepvt::encodedViews ? trace.histories[0][click] : click;
                for (int view = 0; view < 4; ++view) {
                    const auto vector = trace[*tap].at(owner * 4 + view);
                    const viz::Datum& drawn = numbers.at(view * clicks + click);
                    same = same && drawn.column == title &&
                           drawn.row.startsWith(viz::fromUtf8(trace[*tap].rows[owner * 4 + view].name)) &&
                           near(drawn.value,
                                std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0)));
                }
            }
        }
        return same;
    }

    bool drawsContributionsOf(User& user, const Question& question) {
        const std::array taps{maps[0].second, maps[1].second, maps[2].second};
        const Contributions parts =
            reader_.model().contributions(question.compared(), TrainedRecommender::From::Words, taps);
        const auto& columns = onShow<viz::ColumnChart>(user, "The clicks over time").data().columns;
        bool same = std::ranges::equal(columns, parts.clicks, near, &viz::ColumnChart::Column::value);
        for (const auto& [name, tap] : maps) {
            const auto& drawn = onShow<viz::HeatMap>(user, name).data();
            same = same && drawn.scale.language == viz::Language::Effect;
            for (int cell = 0; cell < 24; ++cell) {
                same = same && near(drawn.rows[cell % 4][cell / 4].value, parts.trace[*tap].contribution(cell));
            }
        }
        return same;
    }

    void openOnAttention(User& user) const {
        reader_.open(user);
        user.chooseSegment("Showing", 1);
    }

    Case inOrder(const std::vector<int>& places) const {
        const Case logged = reader_.logged();
        Case scored{.candidates = logged.candidates};
        for (const int place : places) {
            scored.history.push_back(logged.history.at(place));
        }
        return scored;
    }

    static void untick(User& user, const QString& box) {
        QTest::mouseClick(&user.await(box), Qt::LeftButton, {}, {6, user.await(box).height() / 2});
    }

private slots:
    void drawsTheRecordedTaps() {
        User user(reader_.fresh());
        openOnAttention(user);
        QVERIFY(drawsTapsOf(user, reader_.logged()));
        auto& longTerm = onShow<viz::HeatMap>(user, "Long-term");
        QVERIFY(longTerm.describe(1).startsWith(awkwardHeadline + '\n'));
        QVERIFY(longTerm.describe(2).startsWith(danishHeadline + '\n'));

        clickSpot(longTerm, longTerm.spotOf(0, 2));
        QVERIFY(user.sees(danishHeadline));
        const Trace trace = reader_.model().trace(reader_.logged(), 0);
        const auto bilinear = onShow<viz::HeatMap>(user, "Bilinear operator").numbers();
        for (int view = 0; view < 4; ++view) {
            const int row = 2 * 4 + view;
            QVERIFY(near(bilinear[view * 5 + 3].value, trace[deepvt::operatorAttention].at(row * 4 + 3)[1]));
            QCOMPARE(bilinear[view * 5 + 3].column, "Subcategory");
            QVERIFY(near(bilinear[view * 5 + 4].value, trace[deepvt::operatorPool].weights(row)[1]));
            QVERIFY(near(onShow<viz::BarList>(user, "The candidate’s views").rows()[view].value,
                         trace[deepvt::candidatePool].weights(trace.candidates[0][0])[view]));
        }
    }

    void contributionsFollowThePictureAndItsEdits() {
        User user(reader_.fresh());
        reader_.open(user);
        QVERIFY(user.sees("against the mean of 4 others"));
        QVERIFY(drawsContributionsOf(user, {reader_.logged()}));

        untick(user, "Use the title view");
        EVENTUALLY(user.seesPicture() && user.sees("Intervened"));
        QVERIFY(drawsContributionsOf(user, {reader_.logged({deepvt::muteView(0)})}));
        user.chooseSegment("Showing", 1);
        QVERIFY(drawsTapsOf(user, reader_.logged({deepvt::muteView(0)})));
    }

    void contributionsAreOverAPinnedRival() {
        User user(reader_.fresh());
        reader_.open(user);
        user.openTab("Why");
        user.click("Pin a rival");
        user.type("Why this and not…", "week 3");
        QTest::keyClick(&user.await("Why this and not…"), Qt::Key_Return);
        EVENTUALLY(user.selection().contains("Rival N3"));
        user.openTab("DeepVT");
        EVENTUALLY(user.sees("against “The "));
        QVERIFY(drawsContributionsOf(user, {reader_.logged(), 0, 2}));
    }

    void mutesShowAndAreUndone() {
        using State = viz::HeatMap::Cell::State;
        User user(reader_.fresh());
        openOnAttention(user);
        const auto state = [&](const QString& map) { return onShow<viz::HeatMap>(user, map).data().rows[2][0].state; };
        untick(user, "Use the category view");
        QTest::keyClick(&user.await("Use the product operator"), Qt::Key_Space);
        const std::vector both{deepvt::muteView(2), deepvt::muteOperator(2)};
        const QString change = reader_.scoreChange(both);
        EVENTUALLY(user.sees(change) && drawsTapsOf(user, reader_.logged(both)));
        QCOMPARE(state("After the encoder"), State::Struck);
        QCOMPARE(state("Product operator"), State::Struck);
        QCOMPARE(onShow<viz::HeatMap>(user, "Product operator").data().noteValues, std::vector(4, 0.0));
        QCOMPARE(onShow<viz::BarList>(user, "The candidate’s views").rows()[2].detail, "muted");

        user.press(QKeySequence::Undo);
        EVENTUALLY(onShow<QCheckBox>(user, "Use the product operator").isChecked());
        untick(user, "Use the category view");
        EVENTUALLY(!user.sees("Intervened") && drawsTapsOf(user, reader_.logged()));
        QCOMPARE(state("After the encoder"), State::Plain);
    }

    void theLastOperatorStays() {
        User user(reader_.fresh());
        openOnAttention(user);
        for (const QString name : {"additive", "bilinear", "product"}) {
            untick(user, "Use the " + name + " operator");
        }
        const QString change = reader_.scoreChange({deepvt::muteOperator(0), deepvt::muteOperator(1)});
        EVENTUALLY(user.seesPicture() && user.sees(change));
        QVERIFY(onShow<QCheckBox>(user, "Use the product operator").isChecked());
    }

    void clicksAreReorderedByDragKeyAndButton() {
        User user(reader_.fresh());
        openOnAttention(user);
        auto& timeline = onShow<viz::ColumnChart>(user, "The clicks over time");
        drag(timeline, timeline.spotBox(1).center().toPoint(), timeline.spotBox(5).center().toPoint());
        EVENTUALLY(drawsTapsOf(user, inOrder({0, 2, 3, 4, 5, 1})));
        QCOMPARE(timeline.data().picked, 5);
        QCOMPARE(user.column("History").first(), awkwardHeadline);

        // The second press comes before the first one's picture.
        QTest::keyClick(&timeline, Qt::Key_Left, Qt::ControlModifier);
        QTest::keyClick(&timeline, Qt::Key_Left, Qt::ControlModifier);
        EVENTUALLY(drawsTapsOf(user, inOrder({0, 2, 3, 1, 4, 5})));
        QCOMPARE(timeline.data().picked, 3);
        user.click("Move the picked click later");
        EVENTUALLY(drawsTapsOf(user, inOrder({0, 2, 3, 4, 1, 5})));
        for (int step = 0; step < 4; ++step) {
            user.press(QKeySequence::Undo);
        }
        EVENTUALLY(drawsTapsOf(user, reader_.logged()));
    }

    void aMoveSkipsClicksThatAreLeftOut() {
        User user(reader_.fresh());
        openOnAttention(user);
        user.clickRow("History", static_cast<int>(user.column("History").indexOf(danishHeadline)));
        QTest::keyClick(&user.list("History"), Qt::Key_Space);
        EVENTUALLY(drawsTapsOf(user, inOrder({0, 1, 3, 4, 5})));
        clickSpot(onShow<viz::ColumnChart>(user, "The clicks over time"), 1);
        user.click("Move the picked click later");
        EVENTUALLY(drawsTapsOf(user, inOrder({0, 3, 1, 4, 5})));
    }
};

NEWSGLASS_SUITE(DeepVtWindowTest);

} // namespace newsglass::test

#include "deepvt_window_test.moc"
