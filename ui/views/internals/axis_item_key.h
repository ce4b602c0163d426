#pragma once

#include "core/values/trace.h"
#include "viz/charts/labelled_matrix.h"

namespace newsglass::ui {

/// What a row or column of a tap stands for, in terms that hold from one pass and run to another.
struct AxisItemKey {
    std::string article; ///< The article's id; empty for a reader, a topic or a channel.
    int age = -1;        ///< A click's age, 0 for the newest; -1 for what is no click.
    Field field = Field::Title;
    int token = -1;
    std::string word; ///< The word, lower-cased.
    std::string name;

    /// The article or click that it is a part of.
    AxisItemKey whole() const { return {article, age}; }

    auto operator<=>(const AxisItemKey&) const = default;
};

/// Reads the items of a trace of one reader and one candidate.
class ItemReader {
public:
    ItemReader(const Trace& trace, const viz::CategoryMarks& marks);

    AxisItemKey itemKey(const Item& item) const;
    viz::LabelledMatrix::Label label(const Item& item) const;
    /// The order of display: the candidate, the clicks from the newest, and then the rest.
    int order(const Item& item) const;
    /// An item's role: "the candidate" or "the 2nd newest click"; empty for any other article.
    QString role(const Item& item) const;

    /// The article or click that an item is a part of.
    static Item wholeOf(const Item& item) { return {.click = item.click, .article = item.article}; }

private:
    /// An item's age. For an article that is no click of the axis, it is that of the newest click on it.
    int ageOf(const Item& item) const;

    const Trace& trace_;
    const viz::CategoryMarks& marks_;
    const std::vector<int>& history_;
};

} // namespace newsglass::ui
