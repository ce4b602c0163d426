#include "core/values/bounded_json.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

using nlohmann::json;

/// The limit on nesting, since the library reads MessagePack, and copies and prints any value, by recursion.
constexpr std::size_t deepest = 16;
constexpr double largestFraction = 2e9;

class Builder final : public json::json_sax_t {
public:
    explicit Builder(json& root) : next_(&root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return !std::isnan(value) && add(std::clamp(value, -largestFraction, largestFraction));
    }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(json::binary(std::move(value))); }

    bool start_object(std::size_t /*size*/) override { return open(json::object()); }
    bool key(string_t& name) override {
        next_ = &(*open_.back())[name];
        return true;
    }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return open(json::array()); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const json::exception& /*cause*/) override {
        return false;
    }

private:
    bool add(json value) {
        if (!open_.empty() && open_.back()->is_array()) {
            next_ = &open_.back()->emplace_back();
        }
        *next_ = std::move(value);
        return true;
    }

    bool open(json container) {
        add(std::move(container));
        open_.push_back(next_);
        return open_.size() <= deepest;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    json* next_; ///< Where the coming value goes, or the last one went.
    std::vector<json*> open_;
};

json parse(std::string_view bytes, json::input_format_t format) {
    json root;
    Builder builder(root);
    if (!json::sax_parse(bytes, &builder, format)) {
        return json::value_t::discarded;
    }
    return root;
}

} // namespace

json parseJson(std::string_view text) {
    return parse(text, json::input_format_t::json);
}

json parseMessagePack(std::string_view bytes) {
    return parse(bytes, json::input_format_t::msgpack);
}

} // namespace newsglass
