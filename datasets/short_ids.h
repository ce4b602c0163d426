#pragma once

#include "datasets/dataset.h"

#include <algorithm>
#include <bit>

namespace newsglass {

/// Article indices under ids of up to seven bytes, which are kept in the table itself. A large log looks up hundreds of
/// millions of ids, and this takes one read of memory for each where std::unordered_map takes three.
class ShortIds {
public:
    /// An id's index; nothing for an absent id, or a longer one.
    std::optional<ArticleIndex> find(std::string_view id) const {
        const Slot& slot = m_slots[placeOf(keyOf(id))];
        return slot.key == 0 ? std::nullopt : std::optional(slot.index);
    }

    /// Starts fetching the id's slot, so that the reads of a whole list overlap.
    void expect(std::string_view id) const { __builtin_prefetch(&m_slots[homeOf(keyOf(id))]); }

    void add(std::string_view id, ArticleIndex index) {
        if (keyOf(id) == 0) {
            return;
        }
        if (++m_added > m_slots.size() * 2 / 3) {
            std::vector<Slot> former(m_slots.size() * 2);
            former.swap(m_slots);
            std::ranges::for_each(former, [this](const Slot& slot) { m_slots[placeOf(slot.key)] = slot; });
        }
        m_slots[placeOf(keyOf(id))] = {keyOf(id), index};
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        ArticleIndex index = 0;
    };

    /// An id packed as its length and then its bytes; 0 for an id that does not fit.
    static std::uint64_t keyOf(std::string_view id) {
        if (id.size() >= sizeof(std::uint64_t)) {
            return 0;
        }
        std::uint64_t key = id.size();
        for (const unsigned char byte : id) {
            key = key << 8 | byte;
        }
        return key;
    }

    std::size_t homeOf(std::uint64_t key) const {
        return key * 0x9E3779B97F4A7C15 >> std::countl_zero(m_slots.size() - 1);
    }

    /// The key's slot, or else the free one that it would take.
    std::size_t placeOf(std::uint64_t key) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = homeOf(key);
        while (m_slots[place].key != key && m_slots[place].key != 0) {
            place = (place + 1) & mask;
        }
        return place;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(16);
    std::size_t m_added = 0;
};

} // namespace newsglass
