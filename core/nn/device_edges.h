#pragma once

#include "core/nn/edges.h"
#include "core/nn/tensor.h"

namespace newsglass {

/// Lists of a table's rows on a device, which are summed without a row being formed for each entry.
class Bags {
public:
    Bags(std::span<const int> offsets, std::span<const int> rows, at::Device device);

    const Tensor& rows() const { return rows_; }
    /// Each list's sum, in a fixed order: [lists, width]. Any `weights` are [heads, entries].
    Tensor sum(const Tensor& table, const Tensor& weights = {}) const;

private:
    Tensor rows_;
    Tensor starts_; ///< Of the pieces into which the lists are cut, since one thread goes through each.
    Tensor pieces_; ///< Where each list's pieces start and end; undefined when no list is cut.
};

/// An edge list on a device. Each part is sent when it is first needed, and then kept with the edges.
class DeviceEdges {
public:
    DeviceEdges(Edges edges, at::Device device);

    const Tensor& sources() const { return byGroup().rows(); }
    const Tensor& groups() const;

    /// Σ weights[edge, head] · table[member] for each group. Undefined weights are ones.
    Tensor sumByGroup(const Tensor& table, const Tensor& weights = {}) const;
    /// Σ weights[edge, head] · own[group] for each member.
    Tensor sumByMember(const Tensor& own, const Tensor& weights = {}) const;
    /// own[group] · table[member] for each edge and head.
    Tensor dots(const Tensor& own, const Tensor& table, std::int64_t heads) const;
    /// Reduces each group's rows of `perEdge`, in a fixed order.
    Tensor reduceGroups(const Tensor& perEdge, std::string_view how = "sum", float initial = 0) const;

private:
    const Bags& byGroup() const;

    Edges edges_;
    at::Device device_;
};

} // namespace newsglass
