#include "core/nn/intervener.h"

#include <algorithm>

namespace newsglass {

using Action = TapEdit::Action;

Tensor Intervener::tap(Site site, const Tensor& values) {
    Tensor changed = values;
    for (const Action action : {Action::Mean, Action::Fill, Action::Scale}) {
        changed = apply(action, site, changed, nullptr);
    }
    return changed;
}

bool Intervener::wants(const Tap& tap) const {
    return std::ranges::find(edits_, &tap, &TapEdit::tap) != edits_.end();
}

// Cuts come last, so that flattening does not bring a cut edge back.
Tensor Intervener::onLogits(Site site, const Tensor& logits, const Edges& edges) {
    return apply(Action::Cut, site, apply(Action::Flatten, site, logits, &edges), &edges);
}

Tensor Intervener::onAttention(Site site, const Tensor& weights, const Edges& edges) {
    return apply(Action::Scale, site, weights, &edges);
}

Tensor Intervener::apply(Action action, Site site, Tensor values, const Edges* edges) {
    for (const TapEdit& edit : edits_) {
        if (edit.action != action || edit.tap != site.tap || (edit.layer >= 0 && edit.layer != site.layer)) {
            continue;
        }
        const Tensor mask = maskOf(edit, values, edges);
        if (action == Action::Scale) {
            // Not a plain product, which would keep a broken head's NaN.
            values = edit.value == 0 ? values.masked_fill(mask, 0) : (values * edit.value).where(mask, values);
        } else if (action == Action::Mean) {
            values = meansOf(edit, site.layer, values).where(mask, values);
        } else {
            values = values.masked_fill(mask, action == Action::Cut ? -INFINITY : edit.value);
        }
    }
    return values;
}

Tensor Intervener::meansOf(const TapEdit& edit, int layer, const Tensor& values) const {
    std::vector<float> means;
    for (const Item& row : edit.tap->rows.items(pass_)) {
        const auto own = edit.means->find({layer, row.name});
        std::ranges::copy(own != edit.means->end() ? own->second : edit.means->at({layer, ""}),
                          std::back_inserter(means));
    }
    return tensorOf(means, values.sizes(), values.device());
}

Tensor Intervener::maskOf(const TapEdit& edit, const Tensor& values, const Edges* edges) {
    const std::vector<bool> rows = picked(edit.tap->rows, edit.rows, edges ? edges->groups() : values.size(0));
    std::vector<float> hits(rows.begin(), rows.end());
    if (edges != nullptr) {
        const std::vector<bool> members = picked(edit.tap->members, edit.members, edges->members());
        hits.clear();
        for (const int row : edges->groupOfEdges()) {
            hits.push_back(rows[row] && members[edges->sources()[hits.size()]] ? 1 : 0);
        }
    }
    std::vector<float> columns(values.size(1), edit.column < 0 ? 1 : 0);
    if (edit.column >= 0) {
        std::fill_n(&columns.at(edit.column), edit.columns, 1);
    }
    return tensorOf(hits, {values.size(0), 1}, values.device()) *
               tensorOf(columns, {1, values.size(1)}, values.device()) >
           0;
}

std::vector<bool> Intervener::picked(const Axis& axis, const TapEdit::Pick& pick, std::size_t count) {
    std::vector<bool> picks(count, true);
    if (!pick) {
        return picks;
    }
    const std::vector<Item> items = axis.items(pass_);
    for (std::size_t row = 0; row < count; ++row) {
        const Item& item = items.at(row);
        const auto isWord = [this, &item](std::string_view word) {
            if (item.word < 0) {
                return false;
            }
            const auto [text, added] = read_.try_emplace(item.article);
            if (added) {
                text->second = pass_.inputs[item.article].read();
            }
            return text->second.tokens[item.field].at(item.word).word == word;
        };
        picks[row] = pick({item, item.article < 0 ? nullptr : pass_.inputs[item.article].article.get(), isWord});
    }
    return picks;
}

} // namespace newsglass
