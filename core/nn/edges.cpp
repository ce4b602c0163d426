#include "core/nn/edges.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace newsglass {

void Edges::Builder::addRange(int begin, int end) {
    sources_.resize(sources_.size() + (end - begin));
    std::iota(sources_.end() - (end - begin), sources_.end(), begin);
}

void Edges::Builder::addAll(std::span<const int> sources, int shift) {
    sources_.resize(sources_.size() + sources.size());
    std::ranges::transform(sources, sources_.end() - std::ssize(sources), [=](int source) { return source + shift; });
}

Edges::Edges(std::vector<int> offsets, std::vector<int> sources, int members) {
    // The kernels index raw memory with these.
    unsigned outside = 0;
    for (const int source : sources) {
        outside |= static_cast<unsigned>(static_cast<unsigned>(source) >= static_cast<unsigned>(members));
    }
    if (outside != 0 || offsets.empty() || offsets.front() != 0 || offsets.back() != std::ssize(sources) ||
        !std::ranges::is_sorted(offsets)) {
        throw std::logic_error("An edge list leads outside its table.");
    }
    data_ = std::make_shared<Data>(Data{std::move(offsets), std::move(sources), members});
}

Edges Edges::blocks(int groups, int size) {
    Builder edges;
    for (int group = 0; group < groups; ++group) {
        edges.addRange(group * size, (group + 1) * size);
        edges.endGroup();
    }
    return edges.build(groups * size);
}

std::vector<int> Edges::groupOfEdges() const {
    std::vector<int> result(size());
    for (int group = 0; group < groups(); ++group) {
        std::fill(result.begin() + offsets()[group], result.begin() + offsets()[group + 1], group);
    }
    return result;
}

const Edges::Reverse& Edges::reverse() const {
    Reverse& reverse = data_->reverse;
    if (reverse.offsets.empty()) {
        reverse.offsets.assign(members() + 1, 0);
        for (const int source : sources()) {
            ++reverse.offsets[source + 1];
        }
        std::partial_sum(reverse.offsets.begin(), reverse.offsets.end(), reverse.offsets.begin());
        reverse.groups.resize(size());
        reverse.edges.resize(size());
        std::vector<int> next = reverse.offsets;
        for (int group = 0; group < groups(); ++group) {
            for (int edge = offsets()[group]; edge < offsets()[group + 1]; ++edge) {
                const int place = next[sources()[edge]]++;
                reverse.groups[place] = group;
                reverse.edges[place] = edge;
            }
        }
    }
    return reverse;
}

Edges Edges::flat() const {
    std::vector<int> rows(size());
    std::iota(rows.begin(), rows.end(), 0);
    return {offsets(), std::move(rows), size()};
}

Edges Edges::within() const {
    Builder edges;
    for (int group = 0; group < groups(); ++group) {
        for (int edge = offsets()[group]; edge < offsets()[group + 1]; ++edge) {
            edges.addRange(offsets()[group], offsets()[group + 1]);
            edges.endGroup();
        }
    }
    return edges.build(size());
}

Edges Edges::through(std::span<const int> rows, int members) const {
    std::vector<int> mapped(size());
    std::ranges::transform(sources(), mapped.begin(), [&](int source) { return rows[source]; });
    return {offsets(), std::move(mapped), members};
}

std::vector<int> Edges::compact() {
    std::vector<int> places(members(), -1);
    std::vector<int> used;
    for (const int source : sources()) {
        if (places[source] < 0) {
            places[source] = static_cast<int>(used.size());
            used.push_back(source);
        }
    }
    *this = through(places, static_cast<int>(used.size()));
    return used;
}

Edges Edges::window(int width, int before) const {
    Builder edges;
    for (int group = 0; group < groups(); ++group) {
        const int begin = offsets()[group];
        const int end = offsets()[group + 1];
        for (int edge = begin; edge < end; ++edge) {
            for (int slice = 0; slice < width; ++slice) {
                if (const int read = edge + slice - before; read >= begin && read < end) {
                    edges.add(sources()[read] * width + slice);
                }
            }
            edges.endGroup();
        }
    }
    return edges.build(members() * width);
}

} // namespace newsglass
