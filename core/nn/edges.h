#pragma once

#include <memory>
#include <span>
#include <vector>

namespace newsglass {

/// Ragged lists of rows: the tokens of each article, the clicks of each reader, the neighbours of each node.
///
/// Group g has the edges offsets[g] to offsets[g + 1], and edge e leads to row sources[e] of a table with `members`
/// rows. Nothing is padded. Copies share their data, which never changes.
class Edges {
public:
    class Builder {
    public:
        void add(int source) { sources_.push_back(source); }
        void addRange(int begin, int end);
        /// Adds each of `sources`, plus `shift`.
        void addAll(std::span<const int> sources, int shift);
        void endGroup() { offsets_.push_back(size()); }
        int size() const { return static_cast<int>(sources_.size()); }
        Edges build(int members) { return {std::move(offsets_), std::move(sources_), members}; }

    private:
        std::vector<int> offsets_{0};
        std::vector<int> sources_;
    };

    /// The same edges, listed by member.
    struct Reverse {
        std::vector<int> offsets;
        std::vector<int> groups;
        std::vector<int> edges;
    };

    Edges() : Edges({0}, {}, 0) {}
    Edges(std::vector<int> offsets, std::vector<int> sources, int members);
    /// Makes `groups` runs of `size` consecutive rows.
    static Edges blocks(int groups, int size);

    int groups() const { return static_cast<int>(offsets().size()) - 1; }
    int size() const { return static_cast<int>(sources().size()); }
    int members() const { return data_->members; }
    const std::vector<int>& offsets() const { return data_->offsets; }
    const std::vector<int>& sources() const { return data_->sources; }
    std::vector<int> groupOfEdges() const;
    /// The edges listed by member. They are worked out on first use, which only gradients make.
    const Reverse& reverse() const;

    /// The lists' copy on a GPU, which DeviceEdges keeps here so that it is sent once.
    struct OnDevice;
    std::shared_ptr<OnDevice>& onDevice() const { return data_->onDevice; }

    /// The same groups over a table that has one row for each edge.
    Edges flat() const;
    /// A group for each edge, leading to every edge of its own group: self-attention within each list.
    Edges within() const;
    /// The same groups, leading on to rows[source] of a table with `members` rows.
    Edges through(std::span<const int> rows, int members) const;
    /// Makes the edges lead to a table of only the rows that they use, and returns those rows.
    std::vector<int> compact();
    /// A convolution's window. Each row of the table is cut into `width` slices, and each edge becomes a group that
    /// takes slice k from the edge k − `before` places along its own list, where there is one.
    Edges window(int width, int before) const;

private:
    struct Data {
        std::vector<int> offsets;
        std::vector<int> sources;
        int members = 0;
        Reverse reverse;
        std::shared_ptr<OnDevice> onDevice;
    };

    std::shared_ptr<Data> data_;
};

} // namespace newsglass
