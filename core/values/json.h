#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace newsglass {

/// JSON that we write. Its keys keep their order.
using Json = nlohmann::ordered_json;

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

inline Json orNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

/// Compact text. A byte that is not UTF-8 becomes U+FFFD.
inline std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A view of someone else's JSON, in which whatever is absent or of another type reads as its default.
class LooseJson {
public:
    LooseJson(const nlohmann::json& value) : value_(&value) {}

    LooseJson operator[](const char* key) const { return value_->contains(key) ? (*value_)[key] : none(); }
    /// The first items of a list.
    std::vector<LooseJson> items(std::size_t most) const {
        return isList() ? std::vector<LooseJson>(value_->begin(), value_->begin() + static_cast<std::ptrdiff_t>(
                                                                                        std::min(most, value_->size())))
                        : std::vector<LooseJson>();
    }

    bool isText() const { return value_->is_string(); }
    bool isList() const { return value_->is_array(); }
    bool isObject() const { return value_->is_object(); }
    std::string text() const { return isText() ? value_->get<std::string>() : ""; }
    bool flag(bool otherwise = false) const { return value_->is_boolean() ? value_->get<bool>() : otherwise; }
    double number(double otherwise) const { return value_->is_number() ? value_->get<double>() : otherwise; }
    std::int64_t integer(std::int64_t otherwise) const {
        return value_->is_number_integer() ? value_->get<std::int64_t>() : otherwise;
    }

private:
    static const nlohmann::json& none() {
        static const nlohmann::json null;
        return null;
    }

    const nlohmann::json* value_;
};

} // namespace newsglass
