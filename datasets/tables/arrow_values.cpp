#include "datasets/tables/arrow_values.h"

#include "datasets/plain_text.h"
#include "datasets/time_text.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/scalar.h>
#include <arrow/util/string.h>

#include <charconv>
#include <cmath>

namespace newsglass {
namespace {

template <class Array>
const Array& as(const arrow::Array& array) {
    return static_cast<const Array&>(array);
}

std::string timeText(const arrow::TimestampArray& array, std::int64_t row) {
    const auto& type = static_cast<const arrow::TimestampType&>(*array.type());
    const std::int64_t perSecond = std::array{1, 1'000, 1'000'000, 1'000'000'000}.at(type.unit());
    const std::int64_t value = array.Value(row);
    const Time time(std::chrono::seconds(std::clamp<std::int64_t>(value / perSecond, -1e11, 1e12)) +
                    std::chrono::microseconds(value % perSecond * 1'000'000 / perSecond));
    // With a zone, Arrow holds UTC; without one, what the clock showed.
    return preciseTime(time) + (type.timezone().empty() ? "" : "Z");
}

/// A number as text. Where the type no longer holds every whole number, the text shows that, as after a spreadsheet.
template <class Number>
std::string numberText(Number value) {
    const bool exact = std::abs(value) < std::ldexp(Number{1}, std::numeric_limits<Number>::digits);
    const auto format =
        exact || sizeof value == sizeof(double) ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 400> text{};
    const std::string written(text.data(), std::to_chars(text.begin(), text.end(), value, format).ptr);
    return std::isnan(value) ? "" : !exact && format == std::chars_format::fixed ? written + ".0" : written;
}

/// Bytes as text where they are text, and otherwise in hexadecimal.
std::string bytesText(std::string_view bytes) {
    const bool text = isUtf8(bytes) && std::ranges::none_of(bytes, [](char c) { return c >= 0 && c < '\t'; });
    return text ? std::string(trimmed(bytes)) : asciiLower(arrow::HexEncode(bytes));
}

std::string uuidText(std::string_view bytes) {
    std::string text = asciiLower(arrow::HexEncode(bytes));
    for (const std::size_t dash : {20, 16, 12, 8}) {
        text.insert(dash, "-");
    }
    return text;
}

std::string scalarText(const arrow::Array& array, std::int64_t row) {
    const auto scalar = array.GetScalar(row);
    std::string text = scalar.ok() ? (*scalar)->ToString() : "";
    if (arrow::is_decimal(array.type_id())) {
        if (text.starts_with("0E")) {
            return "0";
        }
        if (text.find('.') != std::string::npos && text.find('E') == std::string::npos) {
            text.erase(text.find_last_not_of('0') + 1);
            text.erase(text.find_last_not_of('.') + 1);
        }
    }
    return arrow::is_binary(array.type_id()) || array.type_id() == arrow::Type::LARGE_BINARY ? bytesText(text) : text;
}

/// Calls `visit(values, place)` for each item, if the array is of lists.
bool forEachItem(const arrow::Array& array, std::int64_t row, const auto& visit) {
    const auto each = [&](const auto& list) {
        for (std::int64_t item = 0; item < list.value_length(row); ++item) {
            visit(*list.values(), list.value_offset(row) + item);
        }
        return true;
    };
    switch (array.type_id()) {
    case arrow::Type::LIST:
    case arrow::Type::MAP:
        return each(as<arrow::ListArray>(array));
    case arrow::Type::LARGE_LIST:
        return each(as<arrow::LargeListArray>(array));
    case arrow::Type::FIXED_SIZE_LIST:
        return each(as<arrow::FixedSizeListArray>(array));
    default:
        return false;
    }
}

} // namespace

bool hasMembers(const arrow::DataType& type) {
    return type.id() == arrow::Type::STRUCT ||
           std::ranges::any_of(type.fields(), [](const auto& field) { return hasMembers(*field->type()); });
}

Cell cellOf(const arrow::Array& array, std::int64_t row) {
    if (array.IsNull(row)) {
        return {};
    }
    switch (array.type_id()) {
    case arrow::Type::STRING:
        return {std::string(trimmed(as<arrow::StringArray>(array).GetView(row)))};
    case arrow::Type::LARGE_STRING:
        return {std::string(trimmed(as<arrow::LargeStringArray>(array).GetView(row)))};
    case arrow::Type::INT32:
        return {std::to_string(as<arrow::Int32Array>(array).Value(row))};
    case arrow::Type::INT64:
        return {std::to_string(as<arrow::Int64Array>(array).Value(row))};
    case arrow::Type::FLOAT:
        return {numberText(as<arrow::FloatArray>(array).Value(row))};
    case arrow::Type::DOUBLE:
        return {numberText(as<arrow::DoubleArray>(array).Value(row))};
    case arrow::Type::TIMESTAMP:
        return {timeText(as<arrow::TimestampArray>(array), row)};
    case arrow::Type::FIXED_SIZE_BINARY: {
        const std::string_view bytes = as<arrow::FixedSizeBinaryArray>(array).GetView(row);
        return {bytes.size() == 16 ? uuidText(bytes) : bytesText(bytes)};
    }
    case arrow::Type::EXTENSION:
        return cellOf(*as<arrow::ExtensionArray>(array).storage(), row);
    case arrow::Type::DICTIONARY:
        return cellOf(*as<arrow::DictionaryArray>(array).dictionary(),
                      as<arrow::DictionaryArray>(array).GetValueIndex(row));
    default:
        std::vector<std::string> items;
        const auto take = [&](const arrow::Array& values, std::int64_t item) {
            items.push_back(cellOf(values, item).text);
        };
        return forEachItem(array, row, take) ? Cell::of(std::move(items)) : Cell{scalarText(array, row)};
    }
}

Nested nestedOf(const arrow::Array& array, std::int64_t row) {
    if (array.IsNull(row)) {
        return nullptr;
    }
    if (array.type_id() == arrow::Type::STRUCT) {
        Nested object = Nested::object();
        for (int field = 0; field < array.num_fields(); ++field) {
            object[array.type()->field(field)->name()] = nestedOf(*as<arrow::StructArray>(array).field(field), row);
        }
        return object;
    }
    Nested list = Nested::array();
    const auto take = [&](const arrow::Array& values, std::int64_t item) { list.push_back(nestedOf(values, item)); };
    return forEachItem(array, row, take) ? list : Nested(cellOf(array, row).text);
}

} // namespace newsglass
