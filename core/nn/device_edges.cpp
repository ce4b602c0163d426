#include "core/nn/device_edges.h"

#include <ATen/ops/_embedding_bag_per_sample_weights_backward.h>
#include <ATen/ops/embedding_bag.h>
#include <ATen/ops/segment_reduce.h>
#include <numeric>
#include <optional>

namespace newsglass {

struct Edges::OnDevice {
    std::optional<Bags> byGroup;
    std::optional<Bags> byMember;
    Tensor edgesByMember;
    Tensor groups;
    Tensor offsets;
};

namespace {

constexpr int longestPiece = 256;
/// CUDA's kernel for the dot products numbers its threads, 32 to a product, with an int.
constexpr std::int64_t mostDots = std::int64_t{1} << 25;

Tensor headNumbers(std::int64_t heads, at::Device device) {
    std::vector<int> numbers(heads);
    std::iota(numbers.begin(), numbers.end(), 0);
    return tensorOf(numbers, device);
}

/// The table with a row for each head of each of its own.
Tensor byHead(const Tensor& table, std::int64_t heads) {
    return table.detach().reshape({table.size(0) * heads, table.size(1) / heads});
}

Tensor reduceRuns(const Tensor& values, const Tensor& offsets, std::string_view how, float initial) {
    return at::segment_reduce(values, how, {}, {}, offsets, 0, /*unsafe=*/true, initial);
}

} // namespace

Bags::Bags(std::span<const int> offsets, std::span<const int> rows, at::Device device) : rows_(tensorOf(rows, device)) {
    std::vector<int> starts;
    std::vector<int> pieces{0};
    for (std::size_t list = 0; list + 1 < offsets.size(); ++list) {
        starts.push_back(offsets[list]);
        while (offsets[list + 1] - starts.back() > longestPiece) {
            starts.push_back(starts.back() + longestPiece);
        }
        pieces.push_back(static_cast<int>(starts.size()));
    }
    starts_ = tensorOf(starts, device);
    if (starts.size() >= pieces.size()) {
        pieces_ = tensorOf(pieces, device);
    }
}

Tensor Bags::sum(const Tensor& table, const Tensor& weights) const {
    const std::int64_t heads = weights.defined() ? weights.size(0) : 1;
    Tensor rows = rows_;
    Tensor starts = starts_;
    if (heads > 1) {
        const Tensor head = headNumbers(heads, table.device()).unsqueeze(1);
        rows = head.add(rows_, heads).flatten();
        starts = starts_.add(head, rows_.size(0)).flatten();
    }
    const Tensor sums =
        std::get<0>(at::embedding_bag(byHead(table, heads), rows, starts, false, /*mode=*/0, false,
                                      weights.defined() ? std::optional(weights.detach().flatten()) : std::nullopt));
    const Tensor ofPieces = heads > 1 ? sums.unflatten(0, {heads, starts_.size(0)}).transpose(0, 1).flatten(1) : sums;
    return pieces_.defined() ? reduceRuns(ofPieces, pieces_, "sum", 0) : ofPieces;
}

DeviceEdges::DeviceEdges(Edges edges, at::Device device) : edges_(std::move(edges)), device_(device) {
    if (!edges_.onDevice()) {
        edges_.onDevice() = std::make_shared<Edges::OnDevice>();
    }
}

const Bags& DeviceEdges::byGroup() const {
    std::optional<Bags>& bags = edges_.onDevice()->byGroup;
    return bags ? *bags : bags.emplace(edges_.offsets(), edges_.sources(), device_);
}

const Tensor& DeviceEdges::groups() const {
    Tensor& groups = edges_.onDevice()->groups;
    return groups.defined() ? groups : groups = tensorOf(edges_.groupOfEdges(), device_);
}

Tensor DeviceEdges::sumByGroup(const Tensor& table, const Tensor& weights) const {
    return byGroup().sum(table, weights.defined() ? weights.t() : Tensor());
}

Tensor DeviceEdges::sumByMember(const Tensor& own, const Tensor& weights) const {
    Edges::OnDevice& sent = *edges_.onDevice();
    const Edges::Reverse& reverse = edges_.reverse();
    const Bags& bags = sent.byMember ? *sent.byMember : sent.byMember.emplace(reverse.offsets, reverse.groups, device_);
    if (!weights.defined()) {
        return bags.sum(own);
    }
    if (!sent.edgesByMember.defined()) {
        sent.edgesByMember = tensorOf(reverse.edges, device_);
    }
    return bags.sum(own, weights.t().index_select(1, sent.edgesByMember));
}

// The gradient of a weighted sum for its weights is just these products, and Torch has a fused operator for that.
Tensor DeviceEdges::dots(const Tensor& own, const Tensor& table, std::int64_t heads) const {
    const Tensor head = heads > 1 ? headNumbers(heads, device_) : Tensor();
    std::vector<Tensor> parts;
    for (std::int64_t first = 0; parts.empty() || first < edges_.size(); first += mostDots / heads) {
        const auto rowsOfHeads = [&](const Tensor& rows) {
            const Tensor some = rows.slice(0, first, first + mostDots / heads);
            return heads > 1 ? head.add(some.unsqueeze(1), heads).flatten() : some;
        };
        const Tensor owners = rowsOfHeads(groups());
        parts.push_back(at::_embedding_bag_per_sample_weights_backward(
            byHead(own, heads), byHead(table, heads), rowsOfHeads(sources()), /*offsets=*/owners, owners, /*mode=*/0));
    }
    return (parts.size() == 1 ? parts[0] : at::cat(parts)).view({edges_.size(), heads});
}

Tensor DeviceEdges::reduceGroups(const Tensor& perEdge, std::string_view how, float initial) const {
    Tensor& offsets = edges_.onDevice()->offsets;
    if (!offsets.defined()) {
        offsets = tensorOf(edges_.offsets(), device_);
    }
    return reduceRuns(perEdge, offsets, how, initial);
}

} // namespace newsglass
