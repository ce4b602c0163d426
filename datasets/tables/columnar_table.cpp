#include "datasets/line_reader.h"
#include "datasets/tables/arrow_values.h"

#include <arrow/array.h>
#include <arrow/buffer.h>
#include <arrow/io/interfaces.h>
#include <arrow/ipc/reader.h>
#include <arrow/record_batch.h>
#include <parquet/arrow/reader.h>

namespace newsglass {
namespace {

/// Bytes as Arrow reads them.
class ArrowBytes : public arrow::io::RandomAccessFile {
public:
    explicit ArrowBytes(Bytes bytes) : m_bytes(std::move(bytes)) {}

    arrow::Status Close() override { return {}; }
    bool closed() const override { return false; }
    arrow::Result<std::int64_t> GetSize() override { return static_cast<std::int64_t>(m_bytes.size()); }
    arrow::Result<std::int64_t> Tell() const override { return m_offset; }

    arrow::Status Seek(std::int64_t offset) override {
        m_offset = offset;
        return {};
    }

    arrow::Result<std::int64_t> Read(std::int64_t bytes, void* target) override try {
        const auto count = static_cast<std::int64_t>(
            m_bytes.read(m_offset, {static_cast<char*>(target), static_cast<std::size_t>(bytes)}));
        m_offset += count;
        return count;
    } catch (const Error& error) {
        return arrow::Status::IOError(error.what());
    }

    arrow::Result<std::shared_ptr<arrow::Buffer>> Read(std::int64_t bytes) override {
        ARROW_ASSIGN_OR_RAISE(auto buffer, arrow::AllocateResizableBuffer(std::min(bytes, *GetSize())));
        ARROW_ASSIGN_OR_RAISE(const std::int64_t count, Read(buffer->size(), buffer->mutable_data()));
        ARROW_RETURN_NOT_OK(buffer->Resize(count));
        return buffer;
    }

private:
    Bytes m_bytes;
    std::int64_t m_offset = 0;
};

/// Parquet or Feather. The columns without members come first, and then the members of the others.
class ColumnarTable : public Table {
public:
    ColumnarTable(const SourceFile& file, TableFormat format, const TableOptions& options)
        : Table(file.path),
          m_format(format),
          m_progress(options.progress),
          m_bytes(std::make_shared<ArrowBytes>(seekable(file, options.progress))) {
        rewind();
        for (int field = 0; field < m_schema->num_fields(); ++field) {
            (hasMembers(*m_schema->field(field)->type()) ? m_nestedFields : m_plainFields).push_back(field);
        }
        if (isSparse() && !options.columns.empty()) {
            takeColumns(options.columns);
            return;
        }
        while (isSparse() && step()) {
            m_nested.survey(nestedRow());
        }
        if (isSparse()) {
            rewind();
        }
        std::vector<std::string> names;
        std::ranges::transform(m_plainFields, std::back_inserter(names), [this](int field) { return nameOf(field); });
        names.insert(names.end(), m_nested.names().begin(), m_nested.names().end());
        takeColumns(names);
    }

    bool isSparse() const final { return !m_nestedFields.empty(); }
    std::string place() const override { return file().string() + ", row " + std::to_string(m_row); }

    std::string zoneOf(int column) const override {
        const int field = column < std::ssize(m_sources) ? m_sources[column].field : -1;
        const arrow::DataType* type = field < 0 ? nullptr : m_schema->field(field)->type().get();
        return type != nullptr && type->id() == arrow::Type::TIMESTAMP
                   ? static_cast<const arrow::TimestampType*>(type)->timezone()
                   : "";
    }

private:
    /// Where a column's values are: in a field, or else among the members.
    struct Source {
        int field = -1;
        std::size_t member = 0;
    };

    std::string nameOf(int field) const { return std::string(trimmed(m_schema->field(field)->name())); }

    void takeColumns(std::span<const std::string> names) {
        for (const std::string& name : names) {
            addColumn(name);
            const auto field = std::ranges::find(m_plainFields, name, [this](int one) { return nameOf(one); });
            if (field != m_plainFields.end()) {
                m_sources.push_back({*field});
                continue;
            }
            m_nested.add(name);
            const auto member = std::ranges::find(m_nested.names(), name) - m_nested.names().begin();
            m_sources.push_back({.member = static_cast<std::size_t>(member)});
        }
    }

    void openParquet() {
        parquet::ReaderProperties reading;
        reading.enable_buffered_stream(); // A row group may be larger than the memory.
        parquet::ArrowReaderProperties batching;
        batching.set_batch_size(4096);
        batching.set_pre_buffer(false);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.Open(m_bytes, reading));
        m_parquetBatches.reset();
        m_parquet = valueOf(builder.properties(batching)->Build());
        const auto metadata = m_parquet->parquet_reader()->metadata();
        m_total = metadata->num_rows();
        double bytes = 0;
        for (int group = 0; group < metadata->num_row_groups(); ++group) {
            bytes += static_cast<double>(metadata->RowGroup(group)->total_byte_size());
        }
        if (m_total > maxRows || bytes > maxUnpackedBytes) {
            throw Error(file().string() + " holds more than the limit of " + std::to_string(maxRows) + " rows or " +
                        std::to_string(maxUnpackedBytes >> 30) + " GiB.");
        }
        m_parquetBatches = valueOf(m_parquet->GetRecordBatchReader());
        m_schema = m_parquetBatches->schema();
    }

    void rewind() {
        m_batch.reset();
        m_row = 0;
        m_batches = 0;
        if (m_format == TableFormat::Parquet) {
            openParquet();
            return;
        }
        m_feather = valueOf(arrow::ipc::RecordBatchFileReader::Open(m_bytes));
        m_schema = m_feather->schema();
        m_total = valueOf(m_feather->CountRows());
    }

    std::shared_ptr<arrow::RecordBatch> nextBatch() {
        if (m_format == TableFormat::Parquet) {
            return valueOf(m_parquetBatches->Next());
        }
        return m_batches < m_feather->num_record_batches() ? valueOf(m_feather->ReadRecordBatch(m_batches++)) : nullptr;
    }

    bool step() {
        for (++m_inBatch; !m_batch || m_inBatch >= m_batch->num_rows(); m_inBatch = 0) {
            m_progress.report("Reading " + file().filename().string(),
                              static_cast<double>(m_row) / (static_cast<double>(m_total) + 1));
            m_batch = nextBatch();
            if (!m_batch) {
                return false;
            }
            check(m_batch->ValidateFull());
            m_arrays = m_batch->columns();
        }
        ++m_row;
        return true;
    }

    Nested nestedRow() const {
        Nested row = Nested::object();
        for (const int field : m_nestedFields) {
            if (!m_arrays[field]->IsNull(m_inBatch)) {
                row[nameOf(field)] = nestedOf(*m_arrays[field], m_inBatch);
            }
        }
        return row;
    }

    bool advance() override {
        const bool found = step();
        if (found && isSparse()) {
            m_nested.fill(nestedRow());
        }
        return found;
    }

    Cell read(int column) const override {
        const Source& source = m_sources[column];
        Cell cell = source.field < 0 ? m_nested.cell(source.member) : cellOf(*m_arrays[source.field], m_inBatch);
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
                        (m_format == TableFormat::Parquet ? " as Parquet: " : " as Feather: ") +
                        std::string(cause.substr(0, cause.find('\n'))));
        }
    }

    template <class Value>
    Value valueOf(arrow::Result<Value> result) const {
        check(result.status());
        return std::move(result).ValueUnsafe();
    }

    TableFormat m_format;
    Progress m_progress;
    std::shared_ptr<arrow::io::RandomAccessFile> m_bytes;
    std::unique_ptr<parquet::arrow::FileReader> m_parquet;
    std::unique_ptr<arrow::RecordBatchReader> m_parquetBatches;
    std::shared_ptr<arrow::ipc::RecordBatchFileReader> m_feather;
    std::shared_ptr<arrow::Schema> m_schema;
    std::vector<int> m_plainFields;
    std::vector<int> m_nestedFields;
    std::vector<Source> m_sources;
    NestedColumns m_nested;

    std::shared_ptr<arrow::RecordBatch> m_batch;
    arrow::ArrayVector m_arrays;
    int m_batches = 0;
    std::int64_t m_total = 0;
    std::int64_t m_row = 0;
    std::int64_t m_inBatch = 0;
};

} // namespace

std::unique_ptr<Table> openColumnar(const SourceFile& file, TableFormat format, const TableOptions& options) {
    return std::make_unique<ColumnarTable>(file, format, options);
}

} // namespace newsglass
