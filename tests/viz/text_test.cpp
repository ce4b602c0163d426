#include "support/suite.h"
#include "viz/canvas/text.h"
#include "viz/text/text_flow.h"

#include <QTextDocument>

using namespace newsglass::viz;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void tooltipsShowMarkupAsText() {
        const QString headline = "<b>R&D</b> at 100%1";
        QVERIFY(Qt::mightBeRichText(plainTooltip(headline)));
        QTextDocument document;
        document.setHtml(plainTooltip(headline + "\nsecond"));
        QCOMPARE(document.toPlainText(), headline + "\nsecond");
        QVERIFY(plainTooltip({}).isEmpty());
    }

    void byteOffsetsBecomeCharacterOffsets() {
        const std::string text = "Ærø 😀 bær";
        QCOMPARE(utf16Offset(text, 5), 3);
        QCOMPARE(fromUtf8(text).mid(utf16Offset(text, 11)), "bær");
        QCOMPARE(utf16Offset(text, 999), 10);
        QCOMPARE(utf16Offset(text, -1), 0);
    }

    void numbersHaveATrueMinusAndNoNegativeZero() {
        QCOMPARE(number(-1.234, 2), "−1.23");
        QCOMPARE(number(-0.001, 2), "0.00");
        QCOMPARE(signedNumber(0.5, 1), "+0.5");
        QCOMPARE(signedNumber(0.001, 2), "0.00");
        QCOMPARE(shortNumber(0.0080), "0.008");
        QCOMPARE(shortNumber(100), "100");
        QCOMPARE(counted(1200, "click"), "1,200 clicks");
    }

    void ordinalsKnowTheTeens() {
        QStringList all;
        for (const int place : {1, 2, 3, 4, 11, 12, 13, 21, 112}) {
            all << ordinal(place);
        }
        QCOMPARE(listed(all), "1st, 2nd, 3rd, 4th, 11th, 12th, 13th, 21st and 112th");
    }

    void shorteningKeepsWordsAndCharactersWhole() {
        QCOMPARE(shortened("Rail union sets date", 13), "Rail union…");
        QCOMPARE(shortened("Rail union. Sets date", 14), "Rail union…");
        QCOMPARE(shortened("😀😀😀😀", 6), "😀😀…");
    }

    void wrappedLinesFit() {
        const QFont type = font(Type::Row);
        const QStringList lines = wrapped("Dawn strike brings the harbour to a standstill", type, 80, 2);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0], "Dawn strike");
        QVERIFY(lines[1].endsWith("…"));
        QVERIFY(textWidth(lines[1], type) <= 80);
    }

    void tintsLieBehindTheirWords() {
        const TintedPassage passage{"Ærø ferry\nstrike continues", {{4, 9, 1}, {17, 26, 1}}};
        const QFont type = font(Type::Text);
        const TextFlow flow(passage, {}, {type, Qt::black, 20}, {10, 0}, 120);
        const auto& boxes = flow.wordBoxes();
        QVERIFY(std::abs(boxes[0].left() - 10 - textWidth("Ærø ", type)) < 3);
        QVERIFY(std::abs(boxes[0].width() - textWidth("ferry", type)) < 7);
        QCOMPARE(boxes[1].top() - boxes[0].top(), 20.0);
        QCOMPARE(flow.bottom(), 40.0);
    }

    void tintsFindTheirWordsWhereDirectionsMix() {
        const QFont type = font(Type::Text);
        // Each text with its words' places from left to right.
        const std::vector<std::pair<QString, std::vector<int>>> texts{
            {"שלום עולם Tesla Motors חדשות היום", {5, 4, 2, 3, 1, 0}},
            {"Ferry to חיפה ועכו opens again", {0, 1, 3, 2, 4, 5}},
            {"اخبار Apple 2024 اليوم هنا", {4, 3, 1, 2, 0}},
            {"היום בGoogle שָׁלוֹם", {2, 1, 0}}};
        for (const auto& [text, fromTheLeft] : texts) {
            TintedPassage passage{text};
            for (int begin = 0; const QString& word : text.split(' ')) {
                passage.words.push_back({begin, begin + static_cast<int>(word.size()), 1});
                begin = passage.words.back().end + 1;
            }
            const TextFlow flow(passage, {}, {type, Qt::black, 20}, {10, 0}, 600);
            for (double reached = 8; const int word : fromTheLeft) {
                const QRectF& box = flow.wordBoxes()[word];
                QVERIFY2(std::abs(box.left() - reached) < 4 &&
                             std::abs(box.width() - 5 - textWidth(passage.wordText(word), type)) < 3,
                         qPrintable(passage.wordText(word) + " in " + text));
                reached = box.right();
            }
        }
    }
};

NEWSGLASS_SUITE(TextTest);
#include "text_test.moc"
