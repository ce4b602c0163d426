#pragma once

#include "core/models/fum/fum_picture.h"
#include "core/models/fum/fum_response.h"
#include "ui/views/model_view.h"
#include "viz/charts/bar_list.h"
#include "viz/text/tinted_text.h"

namespace newsglass::ui {

/// Turns FUM's picture, under one choice of weights, head and field, into what the widgets draw.
class FumDrawing {
public:
    enum class Weights { Contribution, Query, Key, Pooling, Response };

    /// The fields of a row, in the order of TintedText::Part.
    static constexpr std::array fields{Field::Title, Field::Abstract, Field::Labels, Field::Entities};

    struct Choice {
        Weights weights = Weights::Key;
        int head = -1;
        std::optional<Field> field; ///< The only field to tint.
        bool onlyHeaviest = false;  ///< Tints only the heaviest fifth of the words whose weights share a sum.
        const FumResponse* response = nullptr; ///< The response to a mask, without which `Weights::Response` is blank.
    };

    /// One word of the document. Their order is the same under every choice.
    struct Entry {
        int click = 0;
        Field field = Field::Title;
        int token = 0;
        double value = 0; ///< A contribution, a weight, or a change in effect.
        /// What the words are ranked by: the value's size, or for pooling the weight as a multiple of even.
        double size = 0;
        viz::TintedText::Place place;
        bool masked = false;
        bool tinted = false;
    };

    FumDrawing(const FumPicture& picture, const Choice& choice);

    const Choice& choice() const { return choice_; }
    const std::vector<Entry>& entries() const { return entries_; }
    /// Places in `entries` of the words that the choice is about, and of the largest of those, largest first.
    const std::vector<int>& chosen() const { return chosen_; }
    const std::vector<int>& top() const { return top_; }
    /// Whether a response is about the clicks without the masked word. It is not when every click has that word.
    bool isOfOtherClicks() const { return ofOtherClicks_; }
    const viz::Scale& scale() const { return scale_; }
    /// The values' unit: "thousandths" or "millionths" where changes are too small to read otherwise, else nothing.
    const QString& unit() const { return unit_; }
    /// What a word's value is, with any unit.
    QString quantity() const;
    QString spellingOf(const Entry& entry) const;

    /// A row for each click, newest first.
    viz::TintedText::Data document(const viz::CategoryMarks& marks) const;
    /// A row for each of `top`. Its key is its place in `entries`.
    std::vector<viz::BarList::Row> topWordRows(const viz::CategoryMarks& marks) const;
    std::vector<viz::BarList::Row> fieldRows() const;

private:
    bool contributes() const { return choice_.weights == Weights::Contribution; }
    bool responds() const { return choice_.weights == Weights::Response; }
    void listEntries();
    void fitScale();
    void tint();
    void rank();
    const std::string& wordOf(const Entry& entry) const;

    const FumPicture& picture_;
    Choice choice_;
    std::vector<Entry> entries_;
    std::vector<int> chosen_;
    std::vector<int> top_;
    bool ofOtherClicks_ = false;
    viz::Scale scale_;
    QString unit_;
    double factor_ = 1; ///< How many of `unit_` make 1.
};

QString fieldTitle(Field field);

} // namespace newsglass::ui
