#include "core/models/fum/fum.h"
#include "made_pictures.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "ui/views/fum/fum_drawing.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"
#include "worded_log.h"

#include <QCheckBox>

#include <set>

namespace newsglass::test {

/// FUM's tab in the real window, held against the taps of a real forward pass.
class FumWindowTest : public QObject {
    Q_OBJECT

    using Document = viz::TintedText;
    enum Segment { Contribution, Query, Key, Pooling, Response };

    static constexpr int newest = 4;
    /// "Ærø", in the second newest click.
    static constexpr Document::Place island{1, Document::Heading, 9};

    WordedLog log_{"fum"};
    Intervention mask_ = fum::maskWord("ærø", "N1");

    static Document& document(User& user) { return widgetNamed<Document>(user, "The history as one document"); }
    static viz::BarList& responding(User& user) { return widgetNamed<viz::BarList>(user, "Words that respond most"); }

    static const viz::TintedPassage& passageOf(User& user, const Item& item) {
        const auto& fields = ui::FumDrawing::fields;
        return document(user)
            .data()
            .rows.at(newest - item.click)
            .parts.at(std::ranges::find(fields, item.field) - fields.begin());
    }

    static void verifyDrawn(User& user, const Trace& trace, const Tap& tap, int head) {
        const Recording& recording = trace[tap];
        for (int edge = 0; edge < recording.length(); ++edge) {
            const Item& item = recording.member(edge);
            const viz::TintedPassage& passage = passageOf(user, item);
            QCOMPARE(passage.wordText(item.word).toLower(),
                     viz::fromUtf8(trace.articles[item.article].tokens[item.field][item.word].word));
            QCOMPARE(static_cast<float>(passage.words[item.word].value), recording.at(edge)[head]);
        }
    }

    static int countStruck(User& user) {
        int count = 0;
        for (const auto& row : document(user).data().rows) {
            for (const auto& part : row.parts) {
                count += static_cast<int>(std::ranges::count(part.words, true, &viz::TintedPassage::Word::struck));
            }
        }
        return count;
    }

    void pickIsland(User& user) const {
        log_.open(user);
        user.chooseSegment("Weights", Pooling);
        clickSpot(document(user), document(user).spotOf(island));
        EVENTUALLY(user.sees("If “Ærø” is masked") && !responding(user).rows().empty());
    }

private slots:
    void drawsTheRecordedTapsUnderTheirWords() {
        User user(log_.fresh());
        log_.open(user);
        const Trace trace = log_.trace();
        user.chooseSegment("Weights", Pooling);
        verifyDrawn(user, trace, fum::wordPool, 0);
        user.chooseSegment("Weights", Query);
        user.chooseSegment("Head", 3);
        verifyDrawn(user, trace, fum::queryPool, 2);
        user.chooseSegment("Weights", Key);
        verifyDrawn(user, trace, fum::keyPool, 2);

        std::vector<viz::Datum> numbers = document(user).numbers();
        QCOMPARE(std::ssize(numbers), trace[fum::keyPool].length() + 2 * (newest + 1));
        std::erase_if(numbers, [](const viz::Datum& datum) { return datum.row != viz::fromUtf8(awkwardTitle); });
        QCOMPARE(static_cast<float>(numbers.at(0).value), trace[fum::finePool].mean(newest - 1));
        QCOMPARE(static_cast<float>(numbers.at(1).value), trace[fum::coarsePool].mean(newest - 1));
        QCOMPARE(numbers.at(2 + island.word).column, "Ærø");
    }

    void opensOnContributionsThatAddUpToEachPathsShare() {
        User user(log_.fresh());
        log_.open(user);
        const std::vector<float> parts = log_.recommender().clickContributions(Question{log_.logged()}.compared());
        const auto& rows = document(user).data().rows;
        const auto& shares = widgetNamed<viz::Waterfall>(user, "Fine and coarse shares").data().steps;
        std::array<double, 2> sums{};
        for (int click = 0; click <= newest; ++click) {
            const std::vector<double>& bars = rows.at(newest - click).bars;
            QCOMPARE_LT(std::abs(bars.at(0) + bars.at(1) - parts.at(click)), 1e-5);
            sums = {sums[0] + bars[0], sums[1] + bars[1]};
        }
        QCOMPARE_LT(std::abs(sums[0] - shares.at(0).value), 1e-4);
        QCOMPARE_LT(std::abs(sums[1] - shares.at(1).value), 1e-4);
    }

    void aPickedWordShowsWhoRespondsAndEditsNothing() {
        User user(log_.fresh());
        pickIsland(user);
        QVERIFY(log_.shows(user, {}));
        const FumResponse response = fumResponse(log_.recommender(), {log_.logged()}, mask_);
        QVERIFY(user.sees("→ " + viz::signedNumber(response.after.advantage, 3)));

        user.chooseSegment("Weights", Response);
        QVERIFY(document(user).data().wordScale.language == viz::Language::Effect);
        const double unit = user.sees("millionths") ? 1e-6 : user.sees("thousandths") ? 1e-3 : 1;
        const Trace trace = log_.trace();
        const std::vector<viz::Datum> exported = document(user).numbers();
        std::pair<double, int> most;
        for (int edge = 0; edge < std::ssize(response.words); ++edge) {
            const Item& item = trace[fum::wordPool].member(edge);
            const auto& word = passageOf(user, item).words.at(item.word);
            QCOMPARE_LT(std::abs(word.value * unit - response.words[edge].change), 1e-8);
            // The CSV has no legend to name a unit.
            QVERIFY(std::ranges::any_of(exported, [&](const viz::Datum& datum) {
                return datum.column == passageOf(user, item).wordText(item.word) &&
                       std::abs(datum.value - response.words[edge].change) < 1e-8;
            }));
            if (item.click == newest - island.row) {
                QVERIFY(!word.tinted);
            } else {
                most = std::max(most, {std::abs(word.value), edge});
            }
        }
        const Item& item = trace[fum::wordPool].member(most.second);
        const viz::BarList::Row& first = responding(user).rows().at(0);
        QCOMPARE(first.label, passageOf(user, item).wordText(item.word));
        QCOMPARE(first.detail, viz::fromUtf8(trace.articles[item.article].article->title));
        QCOMPARE(first.value, passageOf(user, item).words[item.word].value);

        user.click("Close the response");
        QVERIFY(!user.find("Words that respond most"));
        verifyDrawn(user, trace, fum::wordPool, 0);
    }

    void aMaskRanksAgainAndIsUndone() {
        User user(log_.fresh());
        pickIsland(user);
        user.click("Mask here");
        EVENTUALLY(log_.shows(user, {mask_}));
        QVERIFY(user.sees("With “Ærø” masked") && user.view()->sentence().startsWith("Masking “Ærø” moves"));
        QVERIFY(document(user).data().rows[island.row].parts[island.part].words[island.word].struck);
        user.chooseSegment("Weights", Pooling);
        verifyDrawn(user, log_.trace({mask_}), fum::wordPool, 0);
        const int here = countStruck(user);

        user.press(QKeySequence::Undo);
        EVENTUALLY(log_.shows(user, {}));
        QCOMPARE(countStruck(user), 0);
        user.click("Mask everywhere");
        EVENTUALLY(log_.shows(user, {fum::maskWord("ærø")}));
        QCOMPARE_GT(countStruck(user), here);
        user.click("Lift the mask");
        EVENTUALLY(log_.shows(user, {}));
        document(user).setFocus();
        user.press(Qt::Key_Delete);
        EVENTUALLY(log_.shows(user, {mask_}));
    }

    void eitherPathIsMutedAndUndone() {
        User user(log_.fresh());
        log_.open(user);
        const Intervention fine = fum::mutePath(fum::Path::Fine);
        const auto& bars = widgetNamed<viz::Waterfall>(user, "Fine and coarse shares").data().steps;
        const double coarseShare = bars.at(1).value;
        user.click("Fine path");
        EVENTUALLY(log_.shows(user, {fine}));
        QVERIFY(bars.at(0).value == 0 && bars[0].detail == "muted" && bars[1].value == coarseShare);
        QVERIFY(user.sees("The fine path is muted"));
        user.chooseSegment("Weights", Response);
        EVENTUALLY(user.sees("changes nothing, as FUM’s fine path is muted"));
        user.chooseSegment("Weights", Pooling);

        QTest::keyClick(&user.await("Coarse path"), Qt::Key_Space);
        EVENTUALLY(user.seesPicture() && user.sees("both paths muted"));
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        EVENTUALLY(log_.shows(user, {}));
        QVERIFY(widgetNamed<QCheckBox>(user, "Fine path").isChecked() &&
                widgetNamed<QCheckBox>(user, "Coarse path").isChecked());
    }

    void aHoveredWordLightsUpInEveryClick() {
        User user(log_.fresh());
        log_.open(user);
        hoverSpot(document(user), document(user).spotOf(island));
        std::set<int> rows;
        for (const int spot : document(user).litWords()) {
            QVERIFY(document(user).describe(spot).toLower().startsWith("ærø\n"));
            rows.insert(document(user).placeOf(spot).row);
        }
        QCOMPARE_GT(rows.size(), 1U);
    }
};

} // namespace newsglass::test

NEWSGLASS_SUITE(newsglass::test::FumWindowTest);
#include "fum_window_test.moc"
