#include "datasets/time_reader.h"
#include "datasets/time_text.h"
#include "support/suite.h"

using namespace newsglass;

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameMoment() {
        for (const char* text : {"2024-04-23 14:05:08",
                                 "2024-04-23T14:05:08Z",
                                 "2024/4/23 14:05:08",
                                 "2024-04-23T16:05:08+02:00",
                                 "2024-04-23 09:05:08-0500",
                                 "2024-04-23 16:05:08+02",
                                 "2024-04-23 14:05:08 +0000 UTC",
                                 "2024-04-23 14:05:08.000 UTC",
                                 "20240423T140508Z",
                                 "20240423140508",
                                 "23.04.2024 14.05.08",
                                 "23 Apr 2024 14:05:08",
                                 "23-APR-24 2:05:08 PM",
                                 "April 23rd, 2024 at 2:05:08 p.m.",
                                 "Tue, 23 Apr 2024 14:05:08 GMT",
                                 "2024年4月23日 14:05:08",
                                 "1713881108",
                                 "1713881108.0",
                                 "1713881108000",
                                 "1713881108000000",
                                 "1713881108000000000",
                                 "45405.586898148",
                                 "2024-04-23 2:05:08\u202FPM"}) {
            const Stamp stamp = parseStamp(text);
            QVERIFY2(stamp.dayFirst && stamp.dayFirst == stamp.monthFirst, text);
            QVERIFY2(preciseTime(*stamp.dayFirst) == "2024-04-23 14:05:08", text);
        }
    }

    void microsecondsAreKept() {
        for (const char* text : {"2024-04-23 14:05:08.000291", "2024-04-23T14:05:08,000291999Z", "1713881108.000291",
                                 "20240423140508.000291"}) {
            QCOMPARE(preciseTime(parseStamp(text).dayFirst.value()), "2024-04-23 14:05:08.000291");
        }
    }

    void slashesHaveTwoReadings() {
        const Stamp open = parseStamp("03/04/2024 12:30 AM");
        QCOMPARE(isoTime(open.dayFirst.value()), "2024-04-03 00:30:00");
        QCOMPARE(isoTime(open.monthFirst.value()), "2024-03-04 00:30:00");
        QVERIFY(parseStamp("25/04/2024").dayFirst && !parseStamp("25/04/2024").monthFirst);
    }

    void whatIsNoTimeHasNoReading() {
        for (const char* text :
             {"", "soon", "17", "2024-02-30", "2024-04-23 25:00", "2024-04-23 14:05 CET", "14:05:08",
              "2024-04-23 13:05 PM", "1.71388E+09", "05:08.0", "2024年4月23日 下午2:05", "2024-04", "20240423.1405"}) {
            const Stamp stamp = parseStamp(text);
            QVERIFY2(!stamp.dayFirst && !stamp.monthFirst, text);
        }
    }

    void aZoneFollowsSummerTime() {
        const auto inUtc = [](const char* zone, const char* text) {
            return isoTime(Zone(zone).utc(*parseStamp(text).dayFirst));
        };
        QCOMPARE(inUtc("Europe/Copenhagen", "2024-01-10 12:00"), "2024-01-10 11:00:00");
        QCOMPARE(inUtc("Europe/Copenhagen", "2024-07-10 12:00"), "2024-07-10 10:00:00");
        QCOMPARE(inUtc("-03:30", "2024-07-10 12:00"), "2024-07-10 15:30:00");
        QVERIFY_THROWS_EXCEPTION(UsageError, inUtc("Europe/Atlantis", "2024-07-10"));
    }
};

NEWSGLASS_SUITE(TimeTest);
#include "time_test.moc"
