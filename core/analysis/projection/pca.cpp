#include "core/analysis/projection/pca.h"

#include "core/nn/tensor.h"

#include <ATen/ops/linalg_eigh.h>

#include <algorithm>

namespace newsglass {

Layout Pca::place(const VectorSet& vectors) const {
    Layout points(vectors.size());
    for (int row = 0; row < vectors.size(); ++row) {
        const std::span<const float> vector = vectors[row];
        for (std::size_t i = 0; i < centre.size(); ++i) {
            points[row].x += (vector[i] - centre[i]) * axes[0][i];
            points[row].y += (vector[i] - centre[i]) * axes[1][i];
        }
    }
    return points;
}

Pca fitPca(const VectorSet& vectors) {
    const Tensor all = tensorOf(vectors.values, {vectors.size(), vectors.width});
    const Tensor centred = all - all.mean(0);
    const auto [spreads, directions] = at::linalg_eigh(centred.t().mm(centred)); // Smallest first.
    Pca pca{.centre = valuesOf(all.mean(0))};
    for (int axis = 0; axis < 2; ++axis) {
        const int column = std::max(0, vectors.width - 1 - axis);
        const Tensor direction = directions.select(1, column);
        // An eigenvector's sign is arbitrary. Fixing it keeps the map from flipping between machines.
        pca.axes[axis] = valuesOf(direction * direction.index_select(0, direction.abs().argmax().view(1)).sign());
        pca.variance[axis] = (spreads[column] / spreads.sum().clamp_min(1e-12)).item<float>();
    }
    return pca;
}

} // namespace newsglass
