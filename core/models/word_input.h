#pragma once

#include "core/models/model.h"

namespace newsglass {

/// A part of the name of every table of learned changes.
inline constexpr std::string_view wordChangesName = "word_changes";

/// The initial vectors at the model's width, less what the training text's words have in common.
/// A fixed orthonormal map keeps every cosine when it widens them.
class InitialTable {
public:
    /// The lexicon must outlive it: at its own width and on the CPU, its vectors are not copied.
    InitialTable(const Lexicon& lexicon, int width, at::Device device);

    int width() const { return static_cast<int>(table_.size(1)); }
    at::Device device() const { return table_.device(); }
    Tensor rows(std::span<const int> words) const;

private:
    Tensor table_;
    Tensor centre_; ///< What is yet to be taken off a row; undefined where that has been done.
};

/// The channels of a run's word vectors.
int wordChannels(const Settings& settings, const Lexicon& lexicon);

/// Turns the fields that a model reads into word ids, and those into vectors.
///
/// A word's vector is its frozen initial vector plus a learned change. Rare words have no change, so they keep the
/// meaning they came with instead of memorising the few articles they are in. With the language model as the encoder, a
/// title's word also gets its frozen state there.
class WordInput {
public:
    struct Read {
        Field field;
        int words;
    };

    enum class Tables { Shared, OnePerField };

    WordInput(const ModelContext& context, std::vector<Read> fields, Tables tables = Tables::Shared);

    int width() const { return initial_->width(); }
    Prepared prepare(const ArticleRef& article) const;
    /// The word vectors of the inputs, with dropout in a training step.
    Embedded embed(const Inputs& inputs) const;

private:
    /// Gives words rows, in the order in which they are met. It is kept from pass to pass, so that a pass costs as much
    /// as its own words and not as much as the vocabulary.
    class Numbering {
    public:
        explicit Numbering(int words) : rows_(words, -1) {}

        int rowOf(int word);
        void clear();
        int size() const { return static_cast<int>(words_.size()); }
        const std::vector<int>& words() const { return words_; }

    private:
        std::vector<int> rows_;
        std::vector<int> words_;
    };

    void embed(const Inputs& inputs, std::span<const Read> fields, const Tensor& changes, Embedded& embedded) const;
    /// The states of all title words: [words, width].
    Tensor statesOf(const Inputs& inputs) const;

    const TrainingCorpus& corpus_;
    Noise& noise_;
    std::vector<Read> fields_;
    double rate_;
    float stateWeight_;
    std::shared_ptr<const InitialTable> initial_;
    std::vector<Tensor> changes_; ///< The learned changes: one table for all the fields, or one for each.
    mutable Numbering distinct_;
    mutable Numbering learned_;
};

} // namespace newsglass
