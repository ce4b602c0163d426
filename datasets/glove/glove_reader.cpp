#include "datasets/glove/glove_reader.h"

#include "datasets/line_reader.h"

#include <cmath>
#include <limits>

namespace newsglass {
namespace {

constexpr std::size_t maxWidth = 10'000;

using Words = std::vector<std::string_view>;

void splitWords(std::string_view line, Words& words) {
    words.clear();
    for (auto word = takeWord(line); !word.empty(); word = takeWord(line)) {
        words.push_back(word);
    }
}

/// The width in a header line, if it is one: word2vec and fastText open with "count width".
std::optional<std::size_t> headerWidth(const Words& words) {
    return words.size() == 2 && numberIn<std::size_t>(words[0]) ? numberIn<std::size_t>(words[1]) : std::nullopt;
}

/// How many words at the end of a row are numbers, leaving at least one for the key.
std::size_t trailingNumbers(const Words& words) {
    std::size_t count = 0;
    while (count + 1 < words.size() && numberIn<double>(words[words.size() - 1 - count])) {
        ++count;
    }
    return count;
}

/// Fills `vector` from the end of the row and returns the key before it.
std::string_view parseRow(const Words& words, std::vector<float>& vector, const LineReader& lines) {
    const auto failWidth = [&](std::size_t found) {
        lines.fail("expected a key and " + std::to_string(vector.size()) + " numbers but found " +
                   std::to_string(found) + " after the key");
    };
    if (words.size() <= vector.size()) {
        failWidth(words.size() - 1);
    }
    const std::size_t keyWords = words.size() - vector.size();
    for (std::size_t i = 0; i < vector.size(); ++i) {
        // Read as a double, so that a value too small for a float rounds to zero instead of failing.
        const auto value = numberIn<double>(words[keyWords + i]);
        if (!value || !(std::abs(*value) <= std::numeric_limits<float>::max())) {
            lines.fail(excerpt(words[keyWords + i]) + " is not a finite number");
        }
        vector[i] = static_cast<float>(*value);
    }
    // "route 66" can be a key, but one that ends in a fraction is a row with too many numbers.
    const auto last = words[keyWords - 1];
    if (keyWords > 1 && last.find_first_of(".eE") != std::string_view::npos && numberIn<double>(last)) {
        failWidth(trailingNumbers(words));
    }
    return {words.front().begin(), last.end()};
}

} // namespace

WordVectors readGlove(const std::filesystem::path& file,
                      const std::function<bool(std::string_view key, std::size_t row)>& wanted,
                      const Progress& progress, std::int64_t* oddRows) {
    LineReader lines(file, progress, "Reading word vectors");
    WordVectors result;
    Words words;
    std::vector<float> vector;
    std::size_t row = 0;
    std::int64_t odd = 0;
    while (const auto line = lines.nextUnchecked()) {
        splitWords(*line, words);
        if (words.empty()) {
            continue;
        }
        if (line->find('\0') != std::string_view::npos || (vector.empty() && !isUtf8(*line))) {
            lines.fail("this is not valid UTF-8 text; save binary vectors as text");
        }
        const bool blankKey =
            words.size() == vector.size() && words.front().data() != line->data() && numberIn<double>(words.front());
        if (blankKey || !isUtf8(*line)) {
            ++odd;
            continue;
        }
        if (vector.empty()) {
            const auto declared = headerWidth(words);
            const std::size_t width = declared.value_or(trailingNumbers(words));
            if (width == 0) {
                lines.fail("expected a key and then numbers such as 0.25, separated by spaces, but found " +
                           excerpt(*line));
            }
            if (width > maxWidth) {
                lines.fail("the vectors are wider than the limit of " + std::to_string(maxWidth));
            }
            vector.resize(width);
            result.width = static_cast<int>(width);
            if (declared) {
                continue;
            }
        }
        const auto key = parseRow(words, vector, lines);
        if (wanted(key, row++)) {
            result.words.emplace_back(key);
            result.values.insert(result.values.end(), vector.begin(), vector.end());
        }
    }
    // So many show another encoding, in which the words that are left would be only the English ones.
    if (odd > 10 && 100 * odd > static_cast<std::int64_t>(row)) {
        throw Error(file.string() + " has " + std::to_string(odd) +
                    " keys that are blank or not valid UTF-8; save it as UTF-8.");
    }
    if (oddRows != nullptr) {
        *oddRows = odd;
    }
    if (row == 0) {
        throw Error(file.string() + " holds no word vectors.");
    }
    return result;
}

} // namespace newsglass
