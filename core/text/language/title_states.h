#pragma once

#include "core/text/language/sentence_encoder.h"

#include <cstdint>
#include <unordered_map>

namespace newsglass::language {

/// What the frozen language model makes of headlines: a vector for each, and a state for each of its words.
///
/// A word's state is the mean of its pieces', in the context of its headline. It is given on the principal axes of the
/// first headlines that were kept, scaled so that a channel of the headlines' own vectors has a spread of 1.
class TitleStates {
public:
    /// The channels kept of a word's state. A narrower language model leaves the last ones zero.
    static constexpr int width = 128;
    /// The numbers are fixed-point, with so many steps to 1.
    static constexpr float steps = 1024;

    struct Title {
        std::vector<std::int16_t> sentence;
        std::vector<std::int16_t> words; ///< [the title's tokens, width]

        /// The headline's vector, of length 1.
        std::vector<float> sentenceVector() const;
    };

    /// Restores the kept headlines from `stored`: what `serialise` gave, or empty. Throws Error when it is damaged.
    TitleStates(const ModelFiles& model, std::string_view stored, Device device = {});
    std::string serialise() const;

    /// A headline's kept states, or else fresh ones. Some must have been kept before.
    Title of(const std::string& title) const;
    bool has(const std::string& title) const;
    /// Encodes and keeps the headlines that are not kept yet.
    void keep(std::vector<std::string> titles, const Progress& progress);

private:
    void chooseAxes(std::span<const std::string> titles, const Progress& progress);
    std::vector<Title> encode(std::span<const std::string> titles, const Progress& progress) const;

    SentenceEncoder encoder_;
    std::vector<float> centre_;
    std::vector<float> axes_;                         ///< [the language model's width, width]
    std::unordered_map<std::uint64_t, Title> titles_; ///< By a hash of the text.
};

} // namespace newsglass::language
