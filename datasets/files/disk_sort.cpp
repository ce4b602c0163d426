#include "datasets/files/disk_sort.h"

#include <algorithm>
#include <cstring>

namespace newsglass {
namespace {

using Record = DiskSort::Record;

constexpr std::size_t blockBytes = std::size_t{1} << 18;

/// What stands before a record's key and content.
struct Header {
    std::uint64_t number;
    std::uint32_t key;
    std::uint32_t content;

    static Header at(const char* place) {
        Header header{};
        std::memcpy(&header, place, sizeof header);
        return header;
    }
    std::size_t recordBytes() const { return sizeof(Header) + key + content; }
};

Record recordAt(const char* place) {
    const Header header = Header::at(place);
    const char* key = place + sizeof header;
    return {header.number, {key, header.key}, {key + header.key, header.content}};
}

class RunReader {
public:
    explicit RunReader(Bytes run) : m_run(std::move(run)) {}

    const Record& record() const { return m_record; }

    bool next() {
        if (m_offset == m_run.size()) {
            return false;
        }
        const std::size_t bytes = Header::at(window(sizeof(Header))).recordBytes();
        m_record = recordAt(window(bytes));
        m_offset += bytes;
        return true;
    }

private:
    /// The run from the present record on, for at least `bytes`.
    const char* window(std::size_t bytes) {
        if (m_offset + bytes > m_windowStart + m_window.size()) {
            m_window.resize(std::max(blockBytes, bytes));
            m_window.resize(m_run.read(m_offset, m_window));
            m_windowStart = m_offset;
        }
        return &m_window[m_offset - m_windowStart];
    }

    Bytes m_run;
    std::size_t m_offset = 0;
    std::vector<char> m_window;
    std::size_t m_windowStart = 0;
    Record m_record;
};

} // namespace

void DiskSort::add(const Record& record) {
    const Header header{record.number, static_cast<std::uint32_t>(record.key.size()),
                        static_cast<std::uint32_t>(record.content.size())};
    if (m_latest.size() + header.recordBytes() > m_runBytes) {
        writeRun();
    }
    m_entries.push_back({record.number, m_latest.size()});
    m_latest.append(reinterpret_cast<const char*>(&header), sizeof header).append(record.key).append(record.content);
    ++m_count;
}

void DiskSort::sortLatest() {
    std::ranges::sort(m_entries, [this](const Entry& one, const Entry& other) {
        return one.number != other.number ? one.number < other.number
                                          : recordAt(&m_latest[one.offset]).key < recordAt(&m_latest[other.offset]).key;
    });
}

void DiskSort::writeRun() {
    sortLatest();
    const std::size_t start = m_file.size();
    std::string block;
    for (const Entry& entry : m_entries) {
        block.append(m_latest, entry.offset, Header::at(&m_latest[entry.offset]).recordBytes());
        if (block.size() >= blockBytes || &entry == &m_entries.back()) {
            m_file.append(block);
            block.clear();
        }
    }
    m_runs.push_back(m_file.since(start));
    m_latest.clear();
    m_entries.clear();
}

void DiskSort::forEach(const std::function<void(const Record&)>& visit, const Progress& progress,
                       std::string_view stage) {
    std::size_t done = 0;
    const auto deliver = [&](const Record& record) {
        if (done++ % 4096 == 0) {
            progress.report(stage, static_cast<double>(done) / static_cast<double>(m_count));
        }
        visit(record);
    };
    if (m_runs.empty()) {
        sortLatest();
        std::ranges::for_each(m_entries, [&](const Entry& entry) { deliver(recordAt(&m_latest[entry.offset])); });
        return;
    }
    writeRun();
    m_latest.shrink_to_fit();
    m_entries.shrink_to_fit();
    std::vector<RunReader> runs(m_runs.begin(), m_runs.end());
    std::vector<RunReader*> heap;
    for (RunReader& run : runs) {
        if (run.next()) {
            heap.push_back(&run);
        }
    }
    const auto order = [](const RunReader* run) { return std::tie(run->record().number, run->record().key); };
    std::ranges::make_heap(heap, std::greater(), order);
    while (!heap.empty()) {
        std::ranges::pop_heap(heap, std::greater(), order);
        deliver(heap.back()->record());
        if (heap.back()->next()) {
            std::ranges::push_heap(heap, std::greater(), order);
        } else {
            heap.pop_back();
        }
    }
}

std::uint64_t stableHash(std::string_view text, std::uint64_t seed) {
    std::uint64_t hash = 0xCBF29CE484222325 ^ seed * 0x9E3779B97F4A7C15;
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001B3;
    }
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93;
    return hash ^ hash >> 32;
}

} // namespace newsglass
