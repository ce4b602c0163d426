#pragma once

#include "core/models/fum/fum_picture.h"
#include "ui/views/model_view.h"
#include "viz/bar_list.h"
#include "viz/tinted_document.h"
#include "viz/waterfall.h"

namespace newsglass::ui {

/// Turns FUM's picture, under one choice of weights, head and field, into what the widgets draw.
class FumDrawing {
public:
    enum class Weights { Query, Key, Pooling };

    /// The fields of a row, in the order of TintedDocument::Part.
    static constexpr std::array fields{Field::Title, Field::Abstract, Field::Labels, Field::Entities};

    struct Choice {
        Weights weights = Weights::Key;
        int head = -1;
        std::optional<Field> field; ///< The only one to tint.
        bool onlyHeaviest = false;  ///< Tints only the heaviest fifth of the words whose weights share a sum.
    };

    /// One word of the document.
    struct Entry {
        int click = 0;
        Field field = Field::Title;
        int token = 0;
        double weight = 0;
        double share = 0; ///< Of the whole document: for pooling, the weight times its click's.
        viz::TintedDocument::Place place;
        bool tinted = true;
    };

    FumDrawing(const FumPicture& picture, const Choice& choice);

    /// The words of the chosen field.
    const std::vector<Entry>& entries() const { return entries_; }
    int documentWords() const { return words_; }
    const viz::Scale& scale() const { return scale_; }

    QString sentence(const Shown& shown) const;
    /// A row for each click, newest first.
    viz::TintedDocument::Data document(const viz::CategoryMarks& marks) const;
    /// The heaviest word in each of the heaviest spellings. A row's key is its place in `entries`.
    std::vector<viz::BarList::Row> topWordRows(const viz::CategoryMarks& marks) const;
    std::vector<viz::BarList::Row> fieldRows() const;

private:
    const std::string& wordOf(const Entry& entry) const;

    const FumPicture& picture_;
    std::vector<Entry> entries_;
    std::vector<int> top_; ///< Places in `entries_`, heaviest first, one for each spelling.
    PerField<double> byField_{};
    int words_ = 0;
    viz::Scale scale_;
};

QString fieldTitle(Field field);
std::vector<viz::Waterfall::Step> fumPaths(const FumPicture& picture);

} // namespace newsglass::ui
