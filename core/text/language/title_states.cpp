#include "core/text/language/title_states.h"

#include "core/nn/tensor.h"
#include "core/store/tensor_blobs.h"
#include "core/values/checksum.h"
#include "core/values/tokens.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/linalg_eigh.h>

#include <algorithm>
#include <bit>

namespace newsglass::language {
namespace {

using Halves = std::array<std::int32_t, 2>;

constexpr std::size_t mostWords = 256;
constexpr std::size_t titlesForAxes = 2048;
constexpr float sentenceSteps = 32'000;

std::vector<std::int16_t> fixedPoint(const Tensor& values, float steps) {
    const Tensor whole = (values * steps).nan_to_num().round().clamp(-32'767, 32'767).to(at::kShort).contiguous();
    return {whole.data_ptr<std::int16_t>(), whole.data_ptr<std::int16_t>() + whole.numel()};
}

/// For each word, its pieces' shares: [words, pieces]. A word takes the punctuation before it along.
Tensor sharesOf(const std::string& title, const Tokeniser& tokeniser, int pieces) {
    const std::vector<Token> words = tokenise(title, mostWords);
    std::vector<float> shares(words.size() * pieces);
    for (int word = 0, next = 1; word < std::ssize(words); ++word) {
        const int end = static_cast<int>(tokeniser.ids(title.substr(0, words[word].end), pieces).size()) - 1;
        const int begin = std::clamp(std::exchange(next, end), 0, std::max(end - 1, 0));
        std::fill_n(&shares[word * pieces + begin], end - begin, 1.0F / static_cast<float>(end - begin));
    }
    return tensorOf(shares, {std::ssize(words), pieces});
}

} // namespace

std::vector<float> TitleStates::Title::sentenceVector() const {
    std::vector<float> vector(sentence.size());
    std::ranges::transform(sentence, vector.begin(), [](float value) { return value / sentenceSteps; });
    return vector;
}

// Stored as safetensors. `values` has two numbers in each entry: for each headline its vector, then its words' states.
TitleStates::TitleStates(const ModelFiles& model, std::string_view stored, Device device) : encoder_(model, device) {
    if (stored.empty()) {
        return;
    }
    NamedArrays arrays = readSafetensors(stored).arrays;
    requireFinite("centre", arrays["centre"]);
    requireFinite("axes", arrays["axes"]);
    centre_ = arrays["centre"].floats();
    axes_ = arrays["axes"].floats();
    const auto* index = std::get_if<std::vector<std::int32_t>>(&arrays["index"].values);
    const auto* values = std::get_if<std::vector<std::int32_t>>(&arrays["values"].values);
    const auto require = [](bool sound) {
        if (!sound) {
            throw Error("The stored states of the headlines are damaged.");
        }
    };
    require(index != nullptr && values != nullptr && std::ssize(centre_) == encoder_.width() &&
            axes_.size() == centre_.size() * width);
    std::span left = std::as_bytes(std::span(*values));
    const auto take = [&](std::size_t count) {
        require(count <= left.size() / 2);
        std::vector<std::int16_t> numbers(count);
        std::ranges::copy(left.first(2 * count), std::as_writable_bytes(std::span(numbers)).begin());
        left = left.subspan(2 * count);
        return numbers;
    };
    for (std::size_t row = 0; row + 2 < index->size(); row += 3) {
        Title& title = titles_[std::bit_cast<std::uint64_t>(Halves{(*index)[row], (*index)[row + 1]})];
        title.sentence = take(centre_.size());
        title.words = take(std::size_t{static_cast<std::uint32_t>((*index)[row + 2])} * width);
    }
}

std::string TitleStates::serialise() const {
    std::vector<std::int32_t> index;
    std::vector<std::int16_t> numbers;
    for (const auto& [hash, title] : titles_) {
        const auto [low, high] = std::bit_cast<Halves>(hash);
        index.insert(index.end(), {low, high, static_cast<std::int32_t>(title.words.size() / width)});
        numbers.insert(numbers.end(), title.sentence.begin(), title.sentence.end());
        numbers.insert(numbers.end(), title.words.begin(), title.words.end());
    }
    std::vector<std::int32_t> values((numbers.size() + 1) / 2);
    std::ranges::copy(std::as_bytes(std::span(numbers)), std::as_writable_bytes(std::span(values)).begin());
    const std::int64_t count = std::ssize(values);
    return writeSafetensors({{{"centre", {{std::ssize(centre_)}, centre_}},
                              {"axes", {{std::ssize(centre_), width}, axes_}},
                              {"index", {{std::ssize(titles_), 3}, std::move(index)}},
                              {"values", {{count}, std::move(values)}}}});
}

bool TitleStates::has(const std::string& title) const {
    return titles_.contains(checksum(title));
}

TitleStates::Title TitleStates::of(const std::string& title) const {
    const auto found = titles_.find(checksum(title));
    return found != titles_.end() ? found->second : encode({&title, 1}, {}).front();
}

void TitleStates::keep(std::vector<std::string> titles, const Progress& progress) {
    std::erase_if(titles, [this](const std::string& title) { return has(title); });
    // By hash, so that the axes rest on an even sample, whatever the order of the articles.
    std::ranges::sort(titles, {}, [](const std::string& title) { return checksum(title); });
    titles.erase(std::ranges::unique(titles).begin(), titles.end());
    if (axes_.empty()) {
        chooseAxes(std::span(titles).first(std::min(titles.size(), titlesForAxes)), progress);
    }
    for (auto text = titles.begin(); Title & title : encode(titles, progress)) {
        titles_[checksum(*text++)] = std::move(title);
    }
}

void TitleStates::chooseAxes(std::span<const std::string> titles, const Progress& progress) {
    const int kept = std::min(width, encoder_.width());
    Tensor vectors =
        tensorOf(encoder_.encode(titles, progress, "Sampling headlines"), {std::ssize(titles), encoder_.width()});
    const Tensor centre = vectors.sum(0) / std::max<std::int64_t>(vectors.size(0), 1);
    vectors -= centre;
    const auto [variances, axes] =
        at::linalg_eigh(vectors.t().mm(vectors) / std::max<std::int64_t>(vectors.size(0), 1)); // The least first.
    // The floor is for a lone headline, which has no variance.
    const Tensor spread = variances.narrow(0, -kept, kept).mean().clamp_min(1e-4).sqrt();
    centre_ = valuesOf(centre);
    axes_ = valuesOf(at::constant_pad_nd(axes.narrow(1, -kept, kept).flip(1) / spread, {0, width - kept}));
}

std::vector<TitleStates::Title> TitleStates::encode(std::span<const std::string> titles,
                                                    const Progress& progress) const {
    if (axes_.empty()) {
        throw Error("The language model has not read this workspace's headlines; train a run with it first.");
    }
    const int given = encoder_.width();
    const Tensor centre = tensorOf(centre_, {given});
    const Tensor axes = tensorOf(axes_, {given, width});
    std::vector<Title> encoded(titles.size());
    const auto keep = [&](const SentenceEncoder::Reading& reading) {
        const int pieces = static_cast<int>(reading.pieces.size()) / given;
        const Tensor words =
            sharesOf(titles[reading.text], encoder_.tokeniser(), pieces).mm(tensorOf(reading.pieces, {pieces, given}));
        encoded[reading.text] = {fixedPoint(tensorOf(reading.sentence, {given}), sentenceSteps),
                                 fixedPoint((words - centre).mm(axes), steps)};
    };
    encoder_.read(titles, keep, progress, "Reading headlines");
    return encoded;
}

} // namespace newsglass::language
