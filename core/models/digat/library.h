#pragma once

#include "core/models/digat/nearest.h"
#include "core/models/training_corpus.h"

namespace newsglass::digat {

/// The step at which to go through so many articles for an estimate from a few hundred.
std::size_t sampleStride(std::size_t articles);

/// A corpus's articles as vectors, on a shelf for each category. Equal titles count once.
///
/// A text's vector is the language model's, where the corpus has one. Otherwise it is the mean of its initial word
/// vectors, weighted by rarity and measured from the corpus's mean. The dot product of two articles' vectors is the
/// mean of the four cosines between their titles and abstracts; the title stands in for a missing abstract.
class Library {
public:
    /// The corpus's library, which all its users in this process share.
    static std::shared_ptr<const Library> of(const TrainingCorpus& corpus);
    explicit Library(TrainingCorpus corpus);

    std::vector<float> vectorOf(const Article& article) const;
    const std::vector<Shelf>& shelves() const { return shelves_; }
    /// A row's place on its shelf, or -1.
    int placeOf(int row) const { return places_[row]; }
    /// The first row with this title, or -1.
    int rowOfTitle(std::string_view title) const;

private:
    std::vector<float> meanOf(std::string_view text) const;
    /// Each shelf's vectors, under its number.
    NamedArrays encodeShelves() const;
    /// Moves the vectors onto the shelves, if they fit.
    bool shelve(NamedArrays& vectors);

    TrainingCorpus corpus_;
    std::vector<float> centre_; ///< The corpus's mean of the mean word vectors.
    std::vector<Shelf> shelves_;
    std::vector<int> places_;
    std::unordered_map<std::string_view, int> rowOfTitle_;
};

} // namespace newsglass::digat
