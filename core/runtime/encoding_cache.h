#pragma once

#include "core/models/model.h"
#include "core/values/tap_edit.h"

namespace newsglass {

/// A cache of each article's encoding under one version of the weights and one set of edits. Clear it when they change.
///
/// A Prepared never changes and is kept alive here, so its address stands for its content.
class EncodingCache {
public:
    /// What `model.encode` gives for these inputs, encoding only the articles not yet held.
    Encoded get(const Model& model, const Inputs& inputs, std::span<const TapEdit> edits);
    void clear() { *this = {}; }

private:
    /// A table that grows at its end.
    class Rows {
    public:
        void append(const Tensor& rows);
        const Tensor& table() const { return table_; }
        std::int64_t bytes() const { return table_.defined() ? used_ * table_.size(1) * table_.element_size() : 0; }

    private:
        Tensor table_;
        std::int64_t used_ = 0;
    };

    void add(const Model& model, const Inputs& missing, std::span<const TapEdit> edits);

    Inputs held_;
    Rows articles_;
    std::vector<Rows> tokens_;
    std::vector<int> tokenOffsets_{0};
};

} // namespace newsglass
