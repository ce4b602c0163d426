#include "core/api/tidy_table.h"

#include "datasets/joined.h"

namespace newsglass::api {
namespace {

template <class Value>
using Values = TableColumn::Values<Value>;

std::string plainText(const Json& value) {
    if (!value.is_array()) {
        return value.is_string() ? value.get<std::string>() : textOf(value);
    }
    std::vector<std::string> items(value.size());
    std::transform(value.begin(), value.end(), items.begin(), plainText);
    return joined(items, " ");
}

template <class Value>
Value as(const Json& value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        return plainText(value);
    } else {
        return value.get<Value>();
    }
}

/// Gives a column another type.
template <class Value>
void convert(TableColumn& column) {
    Values<Value> converted;
    std::visit(
        [&](const auto& values) {
            for (const auto& value : values) {
                converted.push_back(value ? std::optional(as<Value>(*value)) : std::nullopt);
            }
        },
        column.values);
    column.values = std::move(converted);
}

} // namespace

void TidyTable::add(const Json& row) {
    ++rows_;
    for (TableColumn& column : columns_) {
        std::visit([this](auto& values) { values.resize(rows_); }, column.values);
    }
    for (const auto& [key, value] : row.items()) {
        if (!value.is_object()) {
            set(key, value);
            continue;
        }
        for (const auto& [part, number] : value.items()) {
            set(part == "mean" ? key : key + "_" + part, number);
        }
    }
}

void TidyTable::set(const std::string& name, const Json& value) {
    auto column = std::ranges::find(columns_, name, &TableColumn::name);
    if (column == columns_.end()) {
        column = columns_.insert(column, {name, Values<std::int64_t>(rows_)});
    }
    if (value.is_null()) {
        return;
    }
    // A column starts as whole numbers, and widens to fractions and then to text as its values need.
    if (!value.is_number() && !std::holds_alternative<Values<std::string>>(column->values)) {
        convert<std::string>(*column);
    } else if (value.is_number_float() && std::holds_alternative<Values<std::int64_t>>(column->values)) {
        convert<double>(*column);
    }
    std::visit([&]<class Value>(Values<Value>& values) { values.back() = as<Value>(value); }, column->values);
}

} // namespace newsglass::api
