// MIND's news.tsv, behaviors.tsv, msn.json and prediction.txt, and word vectors in GloVe's format.

#include "datasets/glove/glove_reader.h"
#include "datasets/mind/prediction_file.h"
#include "fuzz/sound_log.h"

#include <array>
#include <cmath>

using namespace newsglass;
using namespace newsglass::fuzz;

namespace {

void tryVectors(const std::filesystem::path& file) {
    const WordVectors vectors = readGlove(file, [](std::string_view /*key*/, std::size_t row) { return row != 2; });
    require(vectors.width > 0 && vectors.values.size() == vectors.words.size() * vectors.width, "a word has a vector");
    require(std::ranges::all_of(vectors.values, [](float value) { return std::isfinite(value); }), "it is finite");
    requireText(vectors.words);
}

void tryPredictions(const std::filesystem::path& file) {
    const std::array<ExpectedPrediction, 2> expected{{{"1", 3}, {"2", 1}}};
    const auto ranks = readPredictions(file, "dev", expected);
    for (std::size_t place = 0; place < expected.size(); ++place) {
        const std::vector<std::int32_t>& own = ranks.at(place);
        require(own.size() == expected.at(place).candidates, "each candidate has a rank");
        require(std::ranges::min(own) >= 1 && std::ranges::max(own) <= std::ssize(own), "a rank is a place");
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Parts parts(data, size);
    const Folder folder;
    if (folder.take(parts, {"news.tsv", "behaviors.tsv", "msn.json", "train/news.tsv", "train/behaviors.tsv",
                            "test/news.tsv", "test/behaviors.tsv"})) {
        tryLog(folder, {.zone = parts.text("zone")}, parts);
    }
    if (folder.take(parts, {"vectors.txt"})) {
        attempt([&] { tryVectors(folder.path() / "vectors.txt"); });
    }
    if (folder.take(parts, {"prediction.txt"})) {
        attempt([&] { tryPredictions(folder.path() / "prediction.txt"); });
    }
    return 0;
}
