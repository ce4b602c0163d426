#include "core/models/cast/cast.h"
#include "made_pictures.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "ui/views/cast/context_matrix.h"
#include "viz/canvas/text.h"
#include "viz/text/tinted_text.h"
#include "worded_log.h"

#include <QComboBox>
#include <QSpinBox>

namespace newsglass::test {

/// CAST's tab in the real window, held against the taps of a real forward pass.
class CastWindowTest : public QObject {
    Q_OBJECT

    WordedLog log_{"cast"};

    static viz::Ribbons& ribbons(User& user) { return widgetNamed<viz::Ribbons>(user, "Title words"); }
    static viz::TintedText& text(User& user) { return widgetNamed<viz::TintedText>(user, "Context text"); }
    static const viz::TintedPassage& passage(User& user) { return text(user).data().rows.at(0).parts[0]; }
    static ui::ContextMatrix& matrix(User& user) {
        return widgetNamed<ui::ContextMatrix>(user, "Title words by context");
    }

    /// The title, the ribbons from `word`, the text and the matrix's row, all under the second head.
    static void verifyDrawn(User& user, const Trace& trace, int article, int word) {
        const ReadArticle& read = trace.articles[article];
        const Recording& pool = trace[cast::titlePool];
        const Recording& context = trace[cast::contextAttention];
        const std::vector<viz::Datum> numbers = ribbons(user).numbers();
        const auto title = std::ssize(read.tokens[Field::Title]);
        for (int each = 0; each < title; ++each) {
            QCOMPARE(numbers.at(each).row.toLower(), viz::fromUtf8(read.tokens[Field::Title][each].word));
            QCOMPARE(numbers[each].value, pool.mean(pool.offsets[article] + each));
        }
        const int row = pool.offsets[article] + word;
        QCOMPARE(std::ssize(numbers) - title, context.offsets[row + 1] - context.offsets[row]);
        QCOMPARE(numbers.at(title).value, context.at(context.offsets[row])[1]);
        for (int edge = context.offsets[row] + 1; edge < context.offsets[row + 1]; ++edge) {
            const int token = context.member(edge).word;
            const QString expected = viz::fromUtf8(read.tokens[Field::Body].at(token).word);
            const double weight = context.at(edge)[1];
            const auto ribbon = std::ranges::find(numbers, expected, &viz::Datum::column);
            QVERIFY(ribbon != numbers.end() && ribbon->row == numbers[word].row && ribbon->value == weight);
            QCOMPARE(passage(user).wordText(token).toLower(), expected);
            QCOMPARE(passage(user).words[token].value, weight);
            const auto& cell = matrix(user).data().rows.at(word).at(edge - context.offsets[row]);
            QVERIFY(cell.word == expected && cell.value == weight);
        }
    }

    /// Opens the tab on the second head and the title's last word, which is returned.
    int start(User& user) const {
        log_.open(user);
        user.chooseSegment("Showing", 1);
        user.chooseSegment("Head", 2);
        const int last = static_cast<int>(ribbons(user).data().words.size()) - 1;
        clickSpot(ribbons(user), last);
        return last;
    }

    static QStringList struck(User& user) {
        QStringList words;
        for (int token = 0; token < std::ssize(passage(user).words); ++token) {
            if (passage(user).words[token].struck) {
                words << passage(user).wordText(token);
            }
        }
        return words;
    }

private slots:
    void drawsTheRecordedTapsUnderTheirWords() {
        User user(log_.fresh());
        const int word = start(user);
        const Trace trace = log_.trace();
        QCOMPARE(ribbons(user).data().words[word].text, "Ærø");
        QVERIFY(passage(user).text.startsWith("🚢 Søren’s ferry left Ærø with <i>blåbær</i>"));
        verifyDrawn(user, trace, trace.candidates[0][0], word);

        auto& history = widgetNamed<viz::BarList>(user, "The history");
        const std::vector<float> weights = trace[cast::historyAttention].weights(0);
        for (std::size_t click = 0; click < weights.size(); ++click) {
            const auto& row = history.rows().at(weights.size() - 1 - click);
            QCOMPARE(row.label, viz::fromUtf8(trace.articles[trace.histories[0][click]].article->title));
            QCOMPARE(static_cast<float>(row.value), weights[click]);
        }
        QCOMPARE(history.rows()[1].label, viz::fromUtf8(awkwardTitle));
        clickSpot(history, 2);
        clickSpot(ribbons(user), 1);
        verifyDrawn(user, trace, trace.histories[0][2], 1);
    }

    void opensOnTheClicksContributions() {
        User user(log_.fresh());
        log_.open(user);
        const std::vector<float> parts = log_.recommender().clickContributions(Question{log_.logged()}.compared());
        const auto& rows = widgetNamed<viz::BarList>(user, "The history").rows();
        QCOMPARE(rows.size(), parts.size());
        for (std::size_t click = 0; click < parts.size(); ++click) {
            QCOMPARE_LT(std::abs(rows[parts.size() - 1 - click].value - parts[click]), 1e-5);
        }
    }

    void aLongBodySaysWhereTheModelStopped() {
        User user(log_.fresh());
        log_.open(user);
        user.clickRow("History", 0);
        QVERIFY(user.sees("CAST reads only the first 100 of its 2,000 words."));
        QCOMPARE(passage(user).words.size(), 100U);
        QVERIFY(passage(user).remark.contains("stops reading here, 1,900 words before the end"));
    }

    void aNewKRanksAgainAndIsUndone() {
        User user(log_.fresh());
        const int word = start(user);
        const auto enter = [&](const QString& count) {
            user.type("Context words, K", count);
            QTest::keyClick(&user.await("Context words, K"), Qt::Key_Return);
        };
        const Intervention three = intervene::set("cast", "context_words", "3");
        enter("3");
        EVENTUALLY(log_.shows(user, {three}));
        const Trace trace = log_.trace({three});
        verifyDrawn(user, trace, trace.candidates[0][0], word);

        enter("0");
        EVENTUALLY(log_.shows(user, {intervene::set("cast", "context_words", "0")}) && user.sees("K is 0."));
        enter("10"); // The run's own is no intervention.
        EVENTUALLY(log_.shows(user, {}));
        user.press(QKeySequence::Undo); // With the focus still in the field.
        user.press(QKeySequence::Undo);
        EVENTUALLY(log_.shows(user, {three}));
        QCOMPARE(widgetNamed<QSpinBox>(user, "Context words, K").value(), 3);
    }

    void aBanStrikesTheWordOutAndNamesWhatTookItsWeight() {
        User user(log_.fresh());
        start(user);
        clickSpot(text(user), 1);
        const int word = ribbons(user).data().source;
        const auto before = ribbons(user).data().targets;
        user.click("Ban “ferry”");
        EVENTUALLY(log_.shows(user, {cast::banWord("ferry")}));
        QCOMPARE(struck(user), QStringList({"ferry", "ferry"}));
        const Trace trace = log_.trace({cast::banWord("ferry")});
        verifyDrawn(user, trace, trace.candidates[0][0], word);

        std::pair<double, QString> heir;
        for (std::size_t place = 0; place < before.size(); ++place) {
            const auto& after = ribbons(user).data().targets.at(place);
            QCOMPARE(after.struck, after.text == "ferry");
            heir = std::max(heir, {after.value - before[place].value, place == 0 ? "itself" : viz::quoted(after.text)});
        }
        QVERIFY(user.sees(heir.second + " takes the most (" + viz::signedNumber(heir.first, 3)));

        user.click("Lift the ban on “ferry”");
        EVENTUALLY(log_.shows(user, {}));
        QVERIFY(struck(user).isEmpty());
        user.press(QKeySequence::Undo);
        EVENTUALLY(log_.shows(user, {cast::banWord("ferry")}));
    }

    void aBanInOneClickKeepsThatClickOnShow() {
        User user(log_.fresh());
        log_.open(user);
        QTest::keyClick(&user.await("Article"), Qt::Key_Down);
        QTest::keyClick(&user.await("Article"), Qt::Key_Down);
        clickSpot(text(user), 3);
        user.click("Only here");
        EVENTUALLY(log_.shows(user, {cast::banWord("ærø", "N1")}));
        QCOMPARE(widgetNamed<QComboBox>(user, "Article").currentText(), "Click: " + viz::fromUtf8(awkwardTitle));
        QCOMPARE(struck(user), QStringList{"Ærø"});
        QTest::keyClick(&user.await("Article"), Qt::Key_Home);
        QVERIFY(struck(user).isEmpty());
    }

    void theKeyboardBans() {
        User user(log_.fresh());
        start(user);
        const std::string word = ribbons(user).data().targets.back().text.toStdString();
        user.pickFromMenu("Ban a context word", viz::fromUtf8(word) + '\t');
        EVENTUALLY(log_.shows(user, {cast::banWord(word)}));
        user.pickFromMenu("Ban a context word", "Lift the ban");
        EVENTUALLY(log_.shows(user, {}));

        user.press(Qt::Key_Shift); // The window is active again, after the menu.
        text(user).setFocus(Qt::TabFocusReason);
        QTest::keyClick(&text(user), Qt::Key_Return);
        user.press(Qt::Key_Delete);
        EVENTUALLY(log_.shows(user, {cast::banWord("søren")}));
    }

    void aHoveredWordLightsUpWhereverItIs() {
        User user(log_.fresh());
        const int word = start(user);
        hoverSpot(text(user), 3);
        QCOMPARE(ribbons(user).litWords().at(0), word);
        QCOMPARE(matrix(user).wordOf(matrix(user).litWords().at(0)), "ærø");
        hoverSpot(text(user), 1);
        QCOMPARE(text(user).litWords().size(), 2U);
    }
};

} // namespace newsglass::test

NEWSGLASS_SUITE(newsglass::test::CastWindowTest);
#include "cast_window_test.moc"
