#pragma once

#include "core/values/json.h"
#include "datasets/parquet_writer.h"

namespace newsglass::api {

/// A table with a row for each observation and a column for each variable, built a row at a time.
class TidyTable {
public:
    /// Adds a row, and a column for each key that is new. An estimate gives the columns KEY, KEY_low and KEY_high.
    void add(const Json& row);

    const std::vector<TableColumn>& columns() const { return columns_; }

private:
    void set(const std::string& name, const Json& value);

    std::vector<TableColumn> columns_;
    std::size_t rows_ = 0;
};

} // namespace newsglass::api
