#include "datasets/tables/read/timeline.h"

#include "datasets/packed_impression.h"
#include "datasets/tables/read/sampling.h"

#include <algorithm>

namespace newsglass::tables {

void Timeline::add(const Entry& entry) {
    const Impression& impression = entry.impression;
    SplitState& split = m_splits[entry.split];
    split.labelled |= entry.labelled;
    if (!impression.id.empty()) {
        split.ids.push_back(stableHash(impression.id));
    }
    // Impressions of one moment go by reader, and then in the order of their adding.
    std::string key = impression.reader + '\0';
    ++m_added;
    for (int shift = 32; shift >= 0; shift -= 8) {
        key += static_cast<char>(m_added >> shift);
    }
    std::string packed;
    Pack{packed}(impression, entry.split, entry.rows, entry.others);
    m_byTime.add({static_cast<std::uint64_t>(impression.time.time_since_epoch().count()), key, packed});
}

void Timeline::makeUnique(std::string& id, SplitState& split) {
    const auto isGiven = [&](const std::string& text) {
        return std::ranges::binary_search(split.ids, stableHash(text));
    };
    if (id.empty()) {
        while (isGiven(id = std::to_string(++m_numbered))) {
        }
        return;
    }
    const std::uint64_t hash = stableHash(id);
    if (std::ranges::equal_range(split.ids, hash).size() > 1 && split.uses[hash]++ > 0) {
        const std::string given = id;
        while (isGiven(id = given + "#" + std::to_string(split.uses[hash]))) {
            ++split.uses[hash];
        }
        ++m_renamed;
    }
}

void Timeline::finish(bool sampled) && {
    std::vector<SpooledSplit> splits;
    for (std::size_t split = 0; split < m_splits.size(); ++split) {
        std::ranges::sort(m_splits[split].ids);
        splits.push_back({m_events.splits[split], m_splits[split].labelled});
    }
    std::optional<Sampler> sampler;
    if (sampled) {
        sampler.emplace(m_draft);
        m_draft.note(Sampler::note());
    }
    Entry entry;
    const auto take = [&](const DiskSort::Record& record) {
        Impression& impression = entry.impression;
        Unpack{std::to_address(record.content.begin())}(impression, entry.split, entry.rows, entry.others);
        impression.extras = m_events.others.textsOf(entry.others);
        if (sampler) {
            sampler->fill(impression);
        }
        if (!splits[entry.split].labelled) {
            impression.clicked.clear();
        }
        if (m_draft.admit(impression, entry.rows)) {
            makeUnique(impression.id, m_splits[entry.split]);
            splits[entry.split].impressions.push_back(m_draft.spool.add(impression));
        }
    };
    m_byTime.forEach(take, m_draft.progress, "Ordering the impressions");
    if (m_renamed > 0) {
        m_draft.note("Impressions whose id the log had already used for another reader or time: " +
                     std::to_string(m_renamed) + ". Each is its own impression, with a number after its id.");
    }
    std::ranges::sort(splits, {}, &SpooledSplit::name);
    m_draft.splits = std::move(splits);
}

} // namespace newsglass::tables
