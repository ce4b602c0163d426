#include "datasets/line_reader.h"
#include "datasets/tables/table.h"
#include "datasets/time_text.h"
#include "datasets/unpacked.h"

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <parquet/arrow/reader.h>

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

std::string numberText(double value) {
    std::array<char, 400> text{};
    return std::isnan(value)
               ? ""
               : std::string(text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed).ptr);
}

Cell cellOf(const arrow::Array& array, std::int64_t row);

template <class List>
Cell listOf(const List& list, std::int64_t row) {
    std::vector<std::string> items;
    for (auto item = list.value_offset(row); item < list.value_offset(row + 1); ++item) {
        items.push_back(cellOf(*list.values(), item).text);
    }
    return Cell::of(std::move(items));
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
    case arrow::Type::LIST:
        return listOf(as<arrow::ListArray>(array), row);
    case arrow::Type::LARGE_LIST:
        return listOf(as<arrow::LargeListArray>(array), row);
    case arrow::Type::DICTIONARY:
        return cellOf(*as<arrow::DictionaryArray>(array).dictionary(),
                      as<arrow::DictionaryArray>(array).GetValueIndex(row));
    default:
        const auto scalar = array.GetScalar(row);
        return {scalar.ok() ? (*scalar)->ToString() : ""};
    }
}

class ParquetTable : public Table {
public:
    ParquetTable(const std::filesystem::path& file, Progress progress) : Table(file), m_progress(std::move(progress)) {
        m_reader = valueOf(
            parquet::arrow::OpenFile(valueOf(arrow::io::ReadableFile::Open(file)), arrow::default_memory_pool()));
        const auto metadata = m_reader->parquet_reader()->metadata();
        m_rows = metadata->num_rows();
        double bytes = 0;
        for (int group = 0; group < metadata->num_row_groups(); ++group) {
            bytes += static_cast<double>(metadata->RowGroup(group)->total_byte_size());
        }
        if (m_rows > maxRows || bytes > maxUnpackedBytes) {
            throw Error(file.string() + " holds more than the limit of " + std::to_string(maxRows) + " rows or " +
                        std::to_string(maxUnpackedBytes >> 30) + " GiB.");
        }
        m_reader->set_batch_size(4096);
        m_batches = valueOf(m_reader->GetRecordBatchReader());
        for (const auto& field : m_batches->schema()->fields()) {
            addColumn(std::string(trimmed(field->name())));
        }
    }

    bool next() override {
        for (++m_inBatch; !m_batch || m_inBatch >= m_batch->num_rows(); m_inBatch = 0) {
            m_progress.report("Reading " + file().filename().string(),
                              static_cast<double>(m_row) / static_cast<double>(m_rows + 1));
            m_batch = valueOf(m_batches->Next());
            if (!m_batch) {
                return false;
            }
            check(m_batch->ValidateFull());
        }
        ++m_row;
        return true;
    }

    std::string place() const override { return file().string() + ", row " + std::to_string(m_row); }

private:
    Cell read(int column) const override {
        Cell cell = cellOf(*m_batch->columns()[column], m_inBatch);
        if (cell.text.size() > maxLineBytes || !isUtf8(cell.text)) {
            fail("the value of " + excerpt(columns()[column]) + " is not UTF-8 text within the limit of " +
                 std::to_string(maxLineBytes >> 20) + " MiB");
        }
        return cell;
    }

    void check(const arrow::Status& status) const {
        if (!status.ok()) {
            const std::string_view cause = status.message();
            throw Error("Cannot read " + file().string() +
                        " as Parquet: " + std::string(cause.substr(0, cause.find('\n'))));
        }
    }

    template <class Value>
    Value valueOf(arrow::Result<Value> result) const {
        check(result.status());
        return std::move(result).ValueUnsafe();
    }

    Progress m_progress;
    std::unique_ptr<parquet::arrow::FileReader> m_reader;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
    std::shared_ptr<arrow::RecordBatch> m_batch;
    std::int64_t m_rows = 0;
    std::int64_t m_row = 0;
    std::int64_t m_inBatch = 0;
};

} // namespace

std::unique_ptr<Table> openParquet(const std::filesystem::path& file, const TableOptions& options) {
    return std::make_unique<ParquetTable>(file, options.progress);
}

} // namespace newsglass
