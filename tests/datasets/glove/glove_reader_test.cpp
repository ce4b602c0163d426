#include "datasets/glove/glove_reader.h"
#include "datasets/scratch_folder.h"
#include "support/suite.h"

using namespace newsglass;

namespace {

using Strings = std::vector<std::string>;

bool everyRow(std::string_view, std::size_t) {
    return true;
}

WordVectors readText(std::string_view text) {
    return readGlove(test::ScratchFolder().write("vectors.txt", text), everyRow);
}

} // namespace

class GloveReaderTest : public QObject {
    Q_OBJECT

private slots:
    void keepsKeysAsWritten() {
        const WordVectors vectors = readText("The 0.5 -1\n. . . 2e-1 1e-60\nroute 66 3 4\n1990 5 6\n");
        QCOMPARE(vectors.width, 2);
        QCOMPARE(vectors.words, (Strings{"The", ". . .", "route 66", "1990"}));
        QCOMPARE(vectors.values, (std::vector<float>{0.5F, -1, 0.2F, 0, 3, 4, 5, 6}));
    }

    void skipsAHeaderAndCountsRowsAfterIt() {
        const test::ScratchFolder folder;
        const auto file = folder.write("vectors.vec", "\xEF\xBB\xBF"
                                                      "3 2\r\na 1 2 \r\n\r\nb 3 4 \r\nc 5 6");
        const WordVectors vectors =
            readGlove(file, [](std::string_view key, std::size_t row) { return row == 0 || key == "c"; });
        QCOMPARE(vectors.words, (Strings{"a", "c"}));
        QCOMPARE(vectors.values, (std::vector<float>{1, 2, 5, 6}));
    }

    void malformedRowNamesFileLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("short") << "a 1 2\nb 0.1\n" << ", line 2: expected a key and 2 numbers but found 1";
        QTest::newRow("long") << "a 1 2\nb 0.1 0.2 0.3\n" << ", line 2: expected a key and 2 numbers but found 3";
        QTest::newRow("against header") << "1 3\na 1 2\n" << ", line 2: expected a key and 3 numbers";
        QTest::newRow("nan") << "a nan 2\n" << ", line 1: \"nan\" is not a finite number";
        QTest::newRow("overflow") << "a 1 2\nb 1e39 2\n" << ", line 2: \"1e39\" is not a finite number";
        QTest::newRow("decimal commas") << "a 0,1 0,2\n" << ", line 1: expected a key and then numbers";
        QTest::newRow("too wide") << "1 10001\n" << ", line 1: the vectors are wider than the limit";
        QTest::newRow("empty") << "\n" << " holds no word vectors";
    }

    void malformedRowNamesFileLineAndCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const QString message = test::errorOf([&] { readText(text.toStdString()); });
        QVERIFY2(message.contains("vectors.txt" + expected), qPrintable(message));
    }

    void absentFileIsNamed() {
        const test::ScratchFolder folder;
        QVERIFY(test::errorOf([&] { readGlove(folder.path() / "absent.txt", everyRow); }).contains("absent.txt"));
    }

    void readsTheRealSample() {
        const auto data = test::realData();
        if (!data) {
            QSKIP("NEWSGLASS_TEST_DATA names no folder of real data.");
        }
        const WordVectors vectors = readGlove(*data / "glove.6B.50d.subset.txt", everyRow);
        QCOMPARE(vectors.words.size(), 13'330U);
        QCOMPARE(vectors.width, 50);
        QCOMPARE(vectors.values.size(), 13'330U * 50);
    }
};

NEWSGLASS_SUITE(GloveReaderTest);
#include "glove_reader_test.moc"
