#pragma once

#include "core/models/model.h"

namespace newsglass {

/// Turns the fields that a model reads into word ids, and those into vectors.
///
/// A word's vector is its frozen initial vector plus a learned change. Rare words have no change, so they keep the
/// meaning they came with instead of memorising the few articles they are in.
class WordInput {
public:
    struct Read {
        Field field;
        int words;
    };

    enum class Tables { Shared, OnePerField };

    WordInput(const ModelContext& context, std::vector<Read> fields, Tables tables = Tables::Shared);

    int width() const { return static_cast<int>(initial_.size(1)); }
    Prepared prepare(const ArticleRef& article) const;
    /// With dropout, in a training step.
    Embedded embed(const Inputs& inputs) const;

private:
    Sequences embed(const Inputs& inputs, Field field) const;

    const Background& background_;
    Noise& noise_;
    std::vector<Read> fields_;
    double rate_;
    Tensor initial_;
    PerField<Tensor> changes_;
};

} // namespace newsglass
