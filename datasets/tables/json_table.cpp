#include "datasets/line_reader.h"
#include "datasets/tables/json_extent.h"
#include "datasets/tables/nested_columns.h"

namespace newsglass {
namespace {

/// The objects of a file, whether they stand on a line each or in one list, and whether or not they span lines.
class Objects {
public:
    Objects(const SourceFile& file, const Progress& progress)
        : m_lines(file, progress, "Reading " + file.path.filename().string()) {}

    std::optional<Nested> next() {
        m_text.clear();
        for (int depth = 0; depth > 0 || m_text.empty();) {
            if (m_rest.empty()) {
                const auto line = m_lines.next();
                if (!line) {
                    return m_text.empty() ? std::nullopt : std::optional(parsed());
                }
                m_rest = *line;
                m_text += m_text.empty() ? "" : "\n";
            }
            if (m_text.empty()) {
                m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t,[]"), m_rest.size()));
                m_first = m_lines.lineNumber();
                if (!m_rest.empty() && m_rest[0] != '{') {
                    fail("expected a JSON object but found " + excerpt(m_rest));
                }
            }
            take(depth);
        }
        return parsed();
    }

    const std::filesystem::path& file() const { return m_lines.file(); }
    std::string place() const { return file().string() + ", line " + std::to_string(m_first); }

private:
    /// Takes text as far as the object's end or the line's.
    void take(int& depth) {
        for (bool quoted = false; !m_rest.empty() && (depth > 0 || m_text.empty());) {
            const char c = m_rest[0];
            // Python writes a missing number as NaN, though JSON has no such word.
            const bool missing = !quoted && m_rest.starts_with("NaN");
            const std::string_view step = m_rest.substr(0, missing ? 3 : quoted && c == '\\' ? 2 : 1);
            m_text.append(missing ? "null" : step);
            m_rest.remove_prefix(step.size());
            quoted ^= c == '"';
            depth += quoted ? 0 : c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        }
        if (m_text.size() > maxLineBytes) {
            fail("the object is not closed within the limit of " + std::to_string(maxLineBytes >> 20) + " MiB");
        }
    }

    Nested parsed() const {
        if (!jsonExtent(m_text).fits(maxColumns)) {
            fail("the object is nested deeper than the limit of " + std::to_string(maxJsonDepth) +
                 ", or has more members than the limit of " + std::to_string(maxColumns));
        }
        Nested object = Nested::parse(m_text, nullptr, false);
        if (object.is_discarded()) {
            fail("this is not valid JSON: " + excerpt(m_text));
        }
        return object;
    }

    [[noreturn]] void fail(const std::string& cause) const { throw Error(place() + ": " + cause + "."); }

    LineReader m_lines;
    std::string_view m_rest;
    std::string m_text;
    std::int64_t m_first = 0;
};

/// The rows of a file: its objects, or those that its only object wraps, as in {"count": 2, "rows": [{…}, {…}]}.
class Rows {
public:
    Rows(const SourceFile& file, const Progress& progress) : m_objects(file, progress) {
        Objects ahead(file, {});
        if (auto first = ahead.next(); first && !first->empty() && !ahead.next()) {
            const auto rowsIn = [](const Nested& list) {
                return list.is_array() && !list.empty() && list[0].is_object() ? list.size() : 0;
            };
            const auto fewer = [&](const Nested& one, const Nested& other) { return rowsIn(one) < rowsIn(other); };
            if (Nested& longest = *std::max_element(first->begin(), first->end(), fewer); rowsIn(longest) > 1) {
                m_wrapped = std::move(longest);
            }
        }
    }

    std::optional<Nested> next() {
        if (m_wrapped.is_null()) {
            return m_objects.next();
        }
        return m_given < m_wrapped.size() ? std::optional<Nested>(std::move(m_wrapped[m_given++])) : std::nullopt;
    }

    std::string place() const {
        return m_wrapped.is_null() ? m_objects.place() : m_objects.file().string() + ", row " + std::to_string(m_given);
    }

private:
    Objects m_objects;
    Nested m_wrapped;
    std::size_t m_given = 0;
};

class JsonTable : public Table {
public:
    JsonTable(const SourceFile& file, const TableOptions& options) : Table(file.path), m_rows(file, options.progress) {
        std::ranges::for_each(options.columns, [this](const std::string& name) { m_nested.add(name); });
        if (options.columns.empty()) {
            Rows survey(file, options.progress);
            while (const auto object = survey.next()) {
                m_nested.survey(*object);
            }
        }
        std::ranges::for_each(m_nested.names(), [this](const std::string& name) { addColumn(name); });
    }

    bool isSparse() const override { return true; }
    std::string place() const override { return m_rows.place(); }

private:
    bool advance() override {
        std::optional<Nested> object;
        while ((object = m_rows.next()) && object->empty()) {
        }
        if (object) {
            m_nested.fill(*object);
        }
        return object.has_value();
    }

    Cell read(int column) const override { return m_nested.cell(column); }

    Rows m_rows;
    NestedColumns m_nested;
};

} // namespace

std::unique_ptr<Table> openJson(const SourceFile& file, const TableOptions& options) {
    return std::make_unique<JsonTable>(file, options);
}

std::optional<std::vector<std::string>> jsonItems(std::string_view text) {
    const Nested list = text.starts_with('[') ? parseNested(text) : Nested();
    return list.is_array() ? cellOf(list).items : std::nullopt;
}

} // namespace newsglass
