#pragma once

#include <span>
#include <string>
#include <vector>

namespace newsglass {

/// A vector for each of some lower-case words.
struct WordVectors {
    std::vector<std::string> words;
    int width = 0;
    std::vector<float> values; ///< [words, width]

    std::span<const float> row(std::size_t word) const {
        return std::span(values).subspan(word * static_cast<std::size_t>(width), static_cast<std::size_t>(width));
    }
};

} // namespace newsglass
