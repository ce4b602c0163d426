#include "datasets/written_files.h"

#include <archive.h>
#include <archive_entry.h>
#include <arrow/csv/reader.h>
#include <arrow/io/file.h>
#include <parquet/arrow/writer.h>

namespace newsglass::test {

void writeParquet(const std::filesystem::path& csv, const std::filesystem::path& file) {
    using namespace arrow::csv;
    ParseOptions parsing = ParseOptions::Defaults();
    parsing.newlines_in_values = true;
    const auto reader = *TableReader::Make(arrow::io::default_io_context(), *arrow::io::ReadableFile::Open(csv),
                                           ReadOptions::Defaults(), parsing, ConvertOptions::Defaults());
    const arrow::Status status = parquet::arrow::WriteTable(**reader->Read(), arrow::default_memory_pool(),
                                                            *arrow::io::FileOutputStream::Open(file), 3);
    if (!status.ok()) {
        throw std::runtime_error(status.message());
    }
}

void writeArchive(const std::filesystem::path& file, const std::vector<Packed>& entries) {
    std::filesystem::create_directories(file.parent_path());
    const std::unique_ptr<archive, int (*)(archive*)> out(archive_write_new(), archive_write_free);
    if (file.extension() == ".zip") {
        archive_write_set_format_zip(out.get());
    } else {
        const std::string ending = file.extension();
        archive_write_add_filter_by_name(out.get(), ending == ".gz" ? "gzip" : ending == ".bz2" ? "bzip2" : "zstd");
        archive_write_set_format_by_name(out.get(), file.stem().extension() == ".tar" ? "pax" : "raw");
        archive_write_set_bytes_in_last_block(out.get(), 1);
    }
    archive_write_open_filename(out.get(), file.c_str());
    for (const auto& [name, bytes] : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_write_header(out.get(), entry.get());
        archive_write_data(out.get(), bytes.data(), bytes.size());
    }
}

} // namespace newsglass::test
