#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace newsglass {

/// One column of a table to write. Any value may be missing.
struct TableColumn {
    template <class Value>
    using Values = std::vector<std::optional<Value>>;

    std::string name;
    std::variant<Values<std::string>, Values<std::int64_t>, Values<double>> values;
};

/// What a Parquet file of ours gives as its writer, which tells it from someone's data.
inline constexpr std::string_view parquetMaker = "Newsglass's table of results";

/// The bytes of a Parquet file with these columns, which are of one length.
std::string parquetOf(const std::vector<TableColumn>& columns);

} // namespace newsglass
