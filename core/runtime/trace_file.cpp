#include "core/runtime/trace_file.h"

#include <nlohmann/json.hpp>

namespace newsglass {

std::string labelOf(const Trace& trace, const Item& item) {
    if (item.article < 0) {
        return item.name.empty() && item.part < 0 ? "reader" : item.name;
    }
    const ReadArticle& read = trace.articles.at(item.article);
    const std::string& text = item.word < 0 ? read.article->title : read.tokens[item.field].at(item.word).word;
    return item.name.empty() ? text : text + " (" + item.name + ")";
}

Safetensors traceFile(const Trace& trace) {
    const auto labels = [&](const std::vector<Item>& items) {
        nlohmann::json list = nlohmann::json::array();
        for (const Item& item : items) {
            list.push_back(labelOf(trace, item));
        }
        return list;
    };
    Safetensors file;
    for (const Recording& recording : trace.recordings) {
        const std::string name = recording.name();
        file.arrays[name] = {{recording.length(), recording.columns}, recording.values};
        if (!recording.slopes.empty()) {
            std::vector<float> parts(recording.values.size());
            std::ranges::transform(recording.values, recording.slopes, parts.begin(), std::multiplies());
            file.arrays[name + ".contributions"] = {{recording.length(), recording.columns}, std::move(parts)};
        }
        nlohmann::json about{
            {"meaning", recording.tap->meaning}, {"axes", recording.axes()}, {"rows", labels(recording.rows)}};
        if (recording.tap->kind == TapKind::Attention) {
            file.arrays[name + ".offsets"] = {{std::ssize(recording.offsets)}, recording.offsets};
            file.arrays[name + ".sources"] = {{std::ssize(recording.sources)}, recording.sources};
            about["members"] = labels(recording.members);
        }
        file.metadata[name] = about.dump();
    }
    return file;
}

} // namespace newsglass
