#include "ui/views/internals/tap_sheet.h"

#include "ui/views/internals/head_wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace newsglass::ui {
namespace {

using Form = viz::LabelledMatrix::Form;

bool isPaged(const Recording& recording) {
    return recording.tap->kind == TapKind::Attention && std::ranges::all_of(recording.rows, [](const Item& item) {
               return item.article >= 0 && (item.word >= 0 || !item.name.empty());
           });
}

std::vector<int> inOrder(const std::vector<Item>& items, const ItemReader& reader) {
    std::vector<int> places(items.size());
    std::iota(places.begin(), places.end(), 0);
    std::vector<int> orders(items.size());
    std::ranges::transform(items, orders.begin(), [&](const Item& item) { return reader.order(item); });
    std::ranges::sort(places, {}, [&](int place) { return std::pair(orders[place], place); });
    return places;
}

class SheetBuilder {
public:
    SheetBuilder(const Recording& recording, const ItemReader& reader) : recording_(recording), reader_(reader) {}

    TapSheet activation() {
        matrix_.form = recording_.rows.size() == 1 ? Form::Profile : Form::Matrix;
        matrix_.rowRole = capitalised(viz::fromUtf8(recording_.tap->rows.name));
        matrix_.columnRole = QObject::tr("Column");
        for (int column = 0; column < recording_.columns; ++column) {
            const QString number = QString::number(column + 1);
            sheet_.columns.push_back({.name = number.toStdString()});
            matrix_.columns.push_back({number, viz::fromUtf8(recording_.tap->columns) + ' ' + number});
        }
        for (const int row : inOrder(recording_.rows, reader_)) {
            addRow(recording_.rows[row]);
            for (int column = 0; column < recording_.columns; ++column) {
                addCell(column, static_cast<std::size_t>(row) * recording_.columns + column);
            }
        }
        return finish();
    }

    TapSheet attention(const AxisItemKey& page) {
        const bool paged = isPaged(recording_);
        std::vector<int> rows = inOrder(recording_.rows, reader_);
        std::erase_if(rows, [&](int row) {
            return recording_.offsets[row] == recording_.offsets[row + 1] ||
                   (paged && reader_.itemKey(recording_.rows[row]).whole() != page);
        });
        matrix_.rowRole = QObject::tr("From");
        matrix_.columnRole = QObject::tr("To");
        if (!paged && recording_.rows.size() == 1 && rows.size() == 1) {
            addTurned();
        } else {
            addRows(rows, paged);
        }
        return finish();
    }

private:
    void addRows(const std::vector<int>& rows, bool paged) {
        // The named parts of each row's own article, such as its fields, share columns.
        bool ownParts = true;
        bool words = true;
        std::vector<int> columnOf(recording_.members.size(), -1);
        for (const int row : rows) {
            for (int edge = recording_.offsets[row]; edge < recording_.offsets[row + 1]; ++edge) {
                const Item& member = recording_.member(edge);
                ownParts = ownParts && member.article >= 0 && member.article == recording_.rows[row].article &&
                           !member.name.empty();
                words = words && member.word >= 0;
                columnOf[recording_.sources[edge]] = 0;
            }
        }
        for (const int member : inOrder(recording_.members, reader_)) {
            if (columnOf[member] == 0) {
                columnOf[member] =
                    ownParts ? namedColumn(recording_.members[member]) : addColumn(recording_.members[member]);
            }
        }
        for (const int row : rows) {
            addRow(recording_.rows[row]);
            if (const QString name = viz::fromUtf8(recording_.rows[row].name); paged && !name.isEmpty()) {
                matrix_.rows.back() = {name, matrix_.rows.back().whole};
            }
            for (int edge = recording_.offsets[row]; edge < recording_.offsets[row + 1]; ++edge) {
                addEdge(columnOf[recording_.sources[edge]], edge);
            }
        }
        // Where each row has words of its own, a matrix would be mostly empty.
        const bool sparse = 4 * matrix_.cells.size() < 3 * matrix_.rows.size() * matrix_.columns.size();
        matrix_.form = words && sparse ? Form::Flow : Form::Matrix;
    }

    void addTurned() {
        std::vector<Item> members;
        members.reserve(recording_.length());
        for (int edge = 0; edge < recording_.length(); ++edge) {
            members.push_back(recording_.member(edge));
        }
        sheet_.turned = true;
        const bool words = std::ranges::all_of(members, [](const Item& member) { return member.word >= 0; });
        matrix_.form = words ? Form::Flow : Form::List;
        matrix_.rowRole = words ? QObject::tr("In") : QObject::tr("To");
        if (!words) {
            matrix_.columnRole = QObject::tr("From");
            addColumn(recording_.rows.front());
        }
        for (const int edge : inOrder(members, reader_)) {
            const Item row = words ? ItemReader::wholeOf(members[edge]) : members[edge];
            if (!words || sheet_.rows.empty() || sheet_.rows.back() != reader_.itemKey(row)) {
                addRow(row);
            }
            addEdge(words ? addColumn(members[edge]) : 0, edge);
        }
    }

    void addRow(const Item& item) {
        sheet_.rows.push_back(reader_.itemKey(item));
        matrix_.rows.push_back(reader_.label(item));
    }

    int addColumn(const Item& item) {
        sheet_.columns.push_back(reader_.itemKey(item));
        matrix_.columns.push_back(reader_.label(item));
        return static_cast<int>(sheet_.columns.size()) - 1;
    }

    /// Finds or adds the column of a named part. A part of a part goes by its last name.
    int namedColumn(const Item& item) {
        const Item part{.name = viz::fromUtf8(item.name).section(", ", -1).toStdString()};
        const auto found = std::ranges::find(sheet_.columns, part.name, &AxisItemKey::name);
        return found == sheet_.columns.end() ? addColumn(part) : static_cast<int>(found - sheet_.columns.begin());
    }

    void addEdge(int column, int edge) { addCell(column, static_cast<std::size_t>(edge) * recording_.columns); }

    void addCell(int column, std::size_t source) {
        matrix_.cells.push_back({static_cast<int>(matrix_.rows.size()) - 1, column});
        sheet_.sources.push_back(source);
    }

    TapSheet finish() {
        sheet_.matrix = std::make_shared<viz::LabelledMatrix>(std::move(matrix_));
        return std::move(sheet_);
    }

    const Recording& recording_;
    const ItemReader& reader_;
    viz::LabelledMatrix matrix_;
    TapSheet sheet_;
};

/// For each of `wanted`, its place in `among`, or -1.
std::vector<int> placesIn(const std::vector<AxisItemKey>& among, const std::vector<AxisItemKey>& wanted) {
    std::map<AxisItemKey, int> known;
    for (int place = 0; const AxisItemKey& itemKey : among) {
        known.emplace(itemKey, place++);
    }
    std::vector<int> places;
    places.reserve(wanted.size());
    for (const AxisItemKey& itemKey : wanted) {
        const auto found = known.find(itemKey);
        places.push_back(found == known.end() ? -1 : found->second);
    }
    return places;
}

} // namespace

viz::Plane TapSheet::plane(const Recording& recording, int head) const {
    viz::Plane made{matrix, std::vector<float>(sources.size())};
    std::ranges::transform(sources, made.values.begin(),
                           [&](std::size_t source) { return recording.values[source + head]; });
    return made;
}

std::vector<SheetPage> pagesOf(const Recording& recording, const ItemReader& reader) {
    std::vector<SheetPage> pages;
    for (const int row : isPaged(recording) ? inOrder(recording.rows, reader) : std::vector<int>()) {
        const Item whole = ItemReader::wholeOf(recording.rows[row]);
        if (const AxisItemKey itemKey = reader.itemKey(whole); pages.empty() || pages.back().itemKey != itemKey) {
            pages.push_back({itemKey, reader.label(whole).whole, reader.role(whole)});
        }
    }
    return pages;
}

TapSheet sheetOf(const Recording& recording, const ItemReader& reader, const AxisItemKey& page) {
    SheetBuilder builder(recording, reader);
    return recording.tap->kind == TapKind::Attention ? builder.attention(page) : builder.activation();
}

std::pair<TapSheet, TapSheet> commonCells(const TapSheet& first, const TapSheet& second) {
    const std::vector<int> rows = placesIn(second.rows, first.rows);
    const std::vector<int> columns = placesIn(second.columns, first.columns);
    std::vector<std::pair<std::pair<int, int>, std::size_t>> theirs;
    theirs.reserve(second.sources.size());
    for (const auto& [row, column] : second.matrix->cells) {
        theirs.push_back({{row, column}, second.sources[theirs.size()]});
    }
    std::ranges::sort(theirs);

    auto matrix = std::make_shared<viz::LabelledMatrix>(*first.matrix);
    matrix->cells.clear();
    TapSheet own{matrix, first.rows, first.columns, {}, first.turned};
    TapSheet other = own;
    for (std::size_t place = 0; place < first.sources.size(); ++place) {
        const viz::LabelledMatrix::Cell cell = first.matrix->cells[place];
        const std::pair wanted(rows[cell.row], columns[cell.column]);
        if (const auto found = std::ranges::lower_bound(theirs, std::pair(wanted, std::size_t{0}));
            found != theirs.end() && found->first == wanted) {
            matrix->cells.push_back(cell);
            own.sources.push_back(first.sources[place]);
            other.sources.push_back(found->second);
        }
    }
    return {std::move(own), std::move(other)};
}

} // namespace newsglass::ui
