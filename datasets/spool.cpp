#include "datasets/spool.h"

#include "datasets/packed_impression.h"

namespace newsglass {

Spool::Entry Spool::add(const Impression& impression) {
    if (m_latest.size() > m_buffered) {
        m_file.append(m_latest);
        m_latest.clear();
    }
    const std::size_t start = m_latest.size();
    Pack{m_latest}(impression);
    return {impression.time, m_file.size() + start, m_latest.size() - start};
}

Impression Spool::at(const Entry& entry) const {
    const bool inFile = entry.offset < m_file.size();
    std::string bytes(inFile ? entry.bytes : 0, '\0');
    if (inFile) {
        m_file.since(entry.offset).read(0, bytes);
    }
    Impression impression;
    Unpack{inFile ? bytes.data() : &m_latest[entry.offset - m_file.size()]}(impression);
    return impression;
}

void Spool::forEach(std::span<const Entry> entries, const std::function<void(const Impression&, std::size_t)>& visit,
                    const Progress& progress, std::string_view stage) const {
    constexpr std::size_t readAhead = std::size_t{1} << 18;
    std::string window;
    std::size_t start = 0;
    Impression impression;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        if (place % 4096 == 0) {
            progress.report(stage, static_cast<double>(place) / static_cast<double>(entries.size()));
        }
        const Entry& entry = entries[place];
        const bool inFile = entry.offset < m_file.size();
        if (inFile && (entry.offset < start || entry.offset + entry.bytes > start + window.size())) {
            start = entry.offset;
            window.resize(std::max(readAhead, entry.bytes));
            window.resize(m_file.since(start).read(0, window));
        }
        Unpack{inFile ? &window[entry.offset - start] : &m_latest[entry.offset - m_file.size()]}(impression);
        visit(impression, place);
    }
}

void SpooledLog::spoolSplits() {
    for (const Split& split : std::exchange(dataset.splits, {})) {
        splits.push_back({split.name, split.labelled});
        for (const Impression& impression : split.impressions) {
            splits.back().impressions.push_back(spool.add(impression));
        }
    }
}

void SpooledLog::rewrite(const std::function<void(Impression&)>& change, const Progress& progress,
                         std::string_view stage) {
    Spool changed;
    for (SpooledSplit& split : splits) {
        const auto pass = [&](Impression impression, std::size_t place) {
            change(impression);
            split.impressions[place] = changed.add(impression);
        };
        spool.forEach(split.impressions, pass, progress, stage);
    }
    spool = std::move(changed);
}

} // namespace newsglass
