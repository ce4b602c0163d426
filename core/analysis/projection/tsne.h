#pragma once

#include "core/values/vector_set.h"

#include <cstdint>

namespace newsglass {

/// t-SNE (van der Maaten and Hinton, 2008), a short step at a time. Affinities are kept for the nearest three
/// perplexities' worth of neighbours. The repulsion is exact, which suits up to a few thousand points.
class Tsne {
public:
    static constexpr int perplexity = 30;
    static constexpr int iterations = 500;

    /// `distances` are the squared ones within the set. It starts from `start`, shrunk and shaken by the seed.
    Tsne(VectorSet distances, Layout start, std::uint64_t seed);

    /// Does one step, and returns the share of the work that is done, which is exactly 1 at the end.
    double step();
    const Layout& layout() const { return layout_; }
    const VectorSet& distances() const { return distances_; }

private:
    struct Link {
        int from = 0;
        int to = 0;
        float affinity = 0;
    };

    void link(int row);
    Layout gradient(float exaggeration) const;
    void descend();

    VectorSet distances_;
    Layout layout_;
    Layout velocity_;
    Layout gains_;
    std::vector<Link> links_;
    int linked_ = 0;
    int iteration_ = 0;
};

/// Places new vectors on a finished layout of `laidOut`, which stays as it is. Each minimises its own divergence, so
/// none depends on another. One that is in the set gets its own point.
Layout placeOnTsne(const VectorSet& vectors, const VectorSet& laidOut, const Layout& layout);

} // namespace newsglass
