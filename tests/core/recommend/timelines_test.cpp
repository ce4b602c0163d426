#include "core/recommend/timelines.h"
#include "core/values/random.h"
#include "support/suite.h"

using namespace newsglass;

class TimelinesTest : public QObject {
    Q_OBJECT

private slots:
    void totalsAreThoseOfAPlainSum() {
        constexpr std::size_t lines = 40;
        Random random(1);
        // Mostly small, and at times more than a word can hold.
        const auto draw = [&](std::size_t most) {
            return static_cast<std::int64_t>(random.below(random.below(8) == 0 ? most : 3));
        };
        std::vector<std::vector<Timelines::Tally>> added(lines);
        Timelines::Builder builder(lines);
        for (std::size_t line = 0; line < lines; ++line) {
            std::int64_t minute = draw(60'000'000) - 30'000'000;
            for (std::size_t count = line % 4 == 0 ? line % 3 : random.below(200); count > 0; --count) {
                minute += draw(line % 2 == 0 ? 5000 : 5'000'000'000);
                builder.add(line, added[line].emplace_back(Timelines::Tally{minute, draw(10'000), draw(600)}));
            }
        }
        const Timelines timelines(builder.build().arrays());
        for (std::size_t line = 0; line < lines; ++line) {
            QCOMPARE(timelines.firstMinute(line).has_value(), !added[line].empty());
            for (const Timelines::Tally& near : added[line]) {
                QCOMPARE(timelines.firstMinute(line).value(), added[line].front().minute);
                for (const std::int64_t minute : {near.minute, near.minute + 1}) {
                    Timelines::Tally sum;
                    for (const Timelines::Tally& each : added[line]) {
                        sum.shown += each.minute < minute ? each.shown : 0;
                        sum.clicks += each.minute < minute ? each.clicks : 0;
                    }
                    QCOMPARE(timelines.totalsBefore(line, minute).shown, sum.shown);
                    QCOMPARE(timelines.totalsBefore(line, minute).clicks, sum.clicks);
                }
            }
            for (const Timelines::Tally& tally : timelines.tallies(line)) {
                QCOMPARE(tally.shown, timelines.totalsBefore(line, tally.minute + 1).shown);
            }
        }
    }
};

NEWSGLASS_SUITE(TimelinesTest);
#include "timelines_test.moc"
