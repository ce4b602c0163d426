#include "datasets/parquet_writer.h"

#include "datasets/error.h"

#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

namespace newsglass {
namespace {

void require(const arrow::Status& status) {
    if (!status.ok()) {
        throw Error("Cannot make the Parquet file: " + status.message());
    }
}

template <class Value>
std::shared_ptr<arrow::Array> arrayOf(const TableColumn::Values<Value>& values) {
    typename arrow::CTypeTraits<Value>::BuilderType builder;
    for (const std::optional<Value>& value : values) {
        require(value ? builder.Append(*value) : builder.AppendNull());
    }
    std::shared_ptr<arrow::Array> array;
    require(static_cast<arrow::ArrayBuilder&>(builder).Finish(&array));
    return array;
}

} // namespace

std::string parquetOf(const std::vector<TableColumn>& columns) {
    arrow::FieldVector fields;
    arrow::ArrayVector arrays;
    for (const TableColumn& column : columns) {
        arrays.push_back(std::visit([](const auto& values) { return arrayOf(values); }, column.values));
        fields.push_back(arrow::field(column.name, arrays.back()->type()));
    }
    const auto file = arrow::io::BufferOutputStream::Create();
    require(file.status());
    const auto properties = parquet::WriterProperties::Builder()
                                .created_by(std::string(parquetMaker))
                                ->compression(arrow::Compression::ZSTD)
                                ->build();
    require(parquet::arrow::WriteTable(*arrow::Table::Make(arrow::schema(fields), arrays), arrow::default_memory_pool(),
                                       *file, parquet::DEFAULT_MAX_ROW_GROUP_LENGTH, properties));
    const auto bytes = (*file)->Finish();
    require(bytes.status());
    return (*bytes)->ToString();
}

} // namespace newsglass
