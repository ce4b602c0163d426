#include "datasets/files/disk_sort.h"
#include "support/suite.h"

using namespace newsglass;

class DiskSortTest : public QObject {
    Q_OBJECT

private slots:
    void givesItsRecordsInOrderFromMemoryOrFromManyRuns() {
        using Record = std::tuple<std::uint64_t, std::string, std::string>;
        std::vector<Record> records;
        for (std::size_t place = 0; place < 3'000; ++place) {
            const std::string key = std::to_string(place);
            records.emplace_back(stableHash(key) % 50, key, std::string(place == 77 ? 600'000 : place % 300, 'x'));
        }
        for (const std::size_t runBytes : {5'000, 400'000, 1 << 24}) {
            DiskSort sort(runBytes);
            for (const auto& [number, key, content] : records) {
                sort.add({number, key, content});
            }
            std::vector<Record> expected = records;
            std::ranges::sort(expected);
            for (int pass = 0; pass < 2; ++pass) {
                std::vector<Record> given;
                sort.forEach([&](const DiskSort::Record& one) { given.emplace_back(one.number, one.key, one.content); },
                             {}, {});
                QVERIFY(given == expected);
            }
        }
    }
};

NEWSGLASS_SUITE(DiskSortTest);
#include "disk_sort_test.moc"
