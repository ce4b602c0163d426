#pragma once

#include <span>
#include <vector>

namespace newsglass {

/// Vectors of one width, one after the other.
struct VectorSet {
    int width = 0;
    std::vector<float> values;

    int size() const { return width == 0 ? 0 : static_cast<int>(values.size()) / width; }
    std::span<const float> operator[](int row) const {
        return std::span(values).subspan(static_cast<std::size_t>(row) * width, width);
    }
    void add(std::span<const float> vector) {
        width = static_cast<int>(vector.size());
        values.insert(values.end(), vector.begin(), vector.end());
    }
};

struct MapPoint {
    float x = 0;
    float y = 0;

    bool operator==(const MapPoint&) const = default;
};

/// A point on the plane for each vector of a set.
using Layout = std::vector<MapPoint>;

} // namespace newsglass
