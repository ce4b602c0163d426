#pragma once

#include "datasets/parquet_writer.h"

#include <string_view>

namespace newsglass::api {

/// `text` with an apostrophe before what a spreadsheet would run as a formula, even in quotes.
std::string withoutFormula(std::string_view text);

/// A CSV file (RFC 4180) with these columns, which are of one length.
std::string csvOf(const std::vector<TableColumn>& columns);

/// A CSV file of a picture's numbers, with the columns part, row, column and value.
class Csv {
public:
    /// Adds a line of the part "About", which has no value.
    void about(std::string_view name, std::string_view text);
    void add(std::string_view part, std::string_view row, std::string_view column, double value);

    const std::string& bytes() const { return bytes_; }

private:
    /// The file so far. Without the byte order mark, Excel would not read it as UTF-8.
    std::string bytes_ = "\xEF\xBB\xBF"
                         "part,row,column,value\r\n";
};

} // namespace newsglass::api
