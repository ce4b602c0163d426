#include "datasets/mind/prediction_file.h"

#include "datasets/line_reader.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace newsglass {
namespace {

/// Parses the ranks in `list`, the text between the brackets. Python parts them with commas, and NumPy with spaces.
std::vector<std::int32_t> ranksIn(const LineReader& lines, std::string list, const ExpectedPrediction& expected) {
    std::ranges::replace(list, ',', ' ');
    std::vector<std::string_view> words;
    for (std::string_view rest = trimmed(list); !rest.empty(); rest = trimmed(rest)) {
        words.push_back(takeWord(rest));
    }
    if (words.size() != expected.candidates) {
        lines.fail("impression " + excerpt(expected.impression) + " has " + std::to_string(expected.candidates) +
                   " candidates, but the line ranks " + std::to_string(words.size()));
    }
    std::vector<std::int32_t> ranks;
    for (const std::string_view word : words) {
        const double rank = numberIn<double>(word).value_or(0);
        if (rank != std::floor(rank) || rank < 1 || rank > static_cast<double>(words.size())) {
            lines.fail("the rank " + excerpt(word) + " is not a whole number from 1 to " +
                       std::to_string(words.size()));
        }
        ranks.push_back(static_cast<std::int32_t>(rank));
    }
    return ranks;
}

} // namespace

std::vector<std::vector<std::int32_t>> readPredictions(const std::filesystem::path& file, const std::string& split,
                                                       std::span<const ExpectedPrediction> expected,
                                                       const Progress& progress) {
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t place = 0; place < expected.size(); ++place) {
        places.emplace(expected[place].impression, place);
    }
    std::vector<std::vector<std::int32_t>> ranks(expected.size());
    LineReader lines(file, progress, "Reading the predictions");
    while (const auto next = lines.next()) {
        const std::string_view line = trimmed(*next);
        const std::size_t open = line.rfind('[');
        if (open == std::string_view::npos || open == 0 || !line.ends_with(']')) {
            lines.fail(excerpt(line) + " is not an impression's id and its ranks, such as 7 [3,1,2]");
        }
        const std::string_view id = trimmed(line.substr(0, open));
        const auto found = places.find(id);
        if (found == places.end()) {
            lines.fail("the " + split + " split has no impression " + excerpt(id));
        }
        if (!ranks[found->second].empty()) {
            lines.fail("impression " + excerpt(id) + " has had a line already");
        }
        ranks[found->second] =
            ranksIn(lines, std::string(line.substr(open + 1, line.size() - open - 2)), expected[found->second]);
    }
    const auto lacking = [](const std::vector<std::int32_t>& line) { return line.empty(); };
    if (const auto first = std::ranges::find_if(ranks, lacking); first != ranks.end()) {
        throw Error(file.string() + " has no line for " + std::to_string(std::ranges::count_if(ranks, lacking)) +
                    " of the " + split + " split's " + std::to_string(ranks.size()) + " impressions; the first is " +
                    excerpt(expected[first - ranks.begin()].impression) + ".");
    }
    return ranks;
}

} // namespace newsglass
