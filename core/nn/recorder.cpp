#include "core/nn/recorder.h"

#include <algorithm>

namespace newsglass {
namespace {

std::vector<Item> labels(const Tap& tap, const Axis& axis, const Pass& pass, std::int64_t expected) {
    std::vector<Item> items = axis.items(pass);
    TORCH_CHECK(std::ssize(items) == expected, "the tap ", tap.name, " has ", expected, " rows for ", items.size(),
                " of ", axis.name);
    return items;
}

} // namespace

bool Recorder::records(const Tap& tap) const {
    return wanted_.empty() || std::ranges::find(wanted_, &tap) != wanted_.end();
}

Recording* Recorder::record(Site site, const Tensor& values, std::int64_t rows) {
    if (!records(*site.tap)) {
        return nullptr;
    }
    return &trace_.recordings.emplace_back(Recording{.tap = site.tap,
                                                     .layer = site.layer,
                                                     .rows = labels(*site.tap, site.tap->rows, pass(), rows),
                                                     .columns = static_cast<int>(values.size(1)),
                                                     .values = valuesOf(values)});
}

Tensor Recorder::tap(Site site, const Tensor& given) {
    Tensor values = Intervener::tap(site, given);
    record(site, values, values.size(0));
    return values;
}

Tensor Recorder::onAttention(Site site, const Tensor& given, const Edges& edges) {
    Tensor weights = Intervener::onAttention(site, given, edges);
    if (Recording* recording = record(site, weights, edges.groups())) {
        recording->members = labels(*site.tap, site.tap->members, pass(), edges.members());
        recording->offsets = edges.offsets();
        recording->sources = edges.sources();
    }
    return weights;
}

Trace Recorder::finish(const Tensor& scores) {
    for (const PreparedRef& prepared : pass().inputs.articles()) {
        trace_.articles.push_back(prepared->read());
    }
    for (const Query& query : pass().queries) {
        trace_.histories.push_back(query.history);
        trace_.candidates.push_back(query.candidates);
    }
    trace_.scores = valuesOf(scores);
    return std::move(trace_);
}

} // namespace newsglass
