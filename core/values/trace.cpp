#include "core/values/trace.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace newsglass {

std::string Recording::name() const {
    return std::string(tap->name) + (layer < 0 ? "" : "." + std::to_string(layer));
}

std::vector<std::string> Recording::axes() const {
    std::string first(tap->rows.name);
    if (tap->kind == TapKind::Attention) {
        first += " → " + std::string(tap->members.name);
    }
    return {first, std::string(tap->columns)};
}

int Recording::length() const {
    return static_cast<int>(tap->kind == TapKind::Attention ? sources.size() : rows.size());
}

std::span<const float> Recording::at(int index) const {
    if (index < 0 || index >= length()) {
        throw std::out_of_range("The tap " + name() + " has no row " + std::to_string(index) + ".");
    }
    return std::span(values).subspan(static_cast<std::size_t>(index) * columns, columns);
}

float Recording::mean(int index) const {
    return std::accumulate(at(index).begin(), at(index).end(), 0.0F) / static_cast<float>(columns);
}

std::vector<float> Recording::weights(int row) const {
    std::vector<float> means;
    for (int edge = offsets.at(row); edge < offsets.at(row + 1); ++edge) {
        means.push_back(mean(edge));
    }
    return means;
}

float Recording::contribution(int index, int column) const {
    return at(index)[column] * slopes.at(static_cast<std::size_t>(index) * columns + column);
}

float Recording::contribution(int index) const {
    const std::span<const float> row = at(index);
    return std::inner_product(row.begin(), row.end(), &slopes.at(static_cast<std::size_t>(index) * columns), 0.0F);
}

double Recording::contribution() const {
    return std::inner_product(slopes.begin(), slopes.end(), values.begin(), 0.0);
}

const Recording& Trace::at(const Tap& tap, int layer) const {
    const auto found = std::ranges::find_if(
        recordings, [&](const Recording& recording) { return recording.tap == &tap && recording.layer == layer; });
    if (found == recordings.end()) {
        throw std::out_of_range("The tap " + std::string(tap.name) + " was not recorded.");
    }
    return *found;
}

} // namespace newsglass
