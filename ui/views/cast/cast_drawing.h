#pragma once

#include "core/models/cast/cast_picture.h"
#include "ui/views/model_view.h"
#include "ui/views/shared/quantity.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/heat_map.h"
#include "viz/text/ribbons.h"
#include "viz/text/text_flow.h"

namespace newsglass::ui {

/// Turns CAST's reading of one article, under one head or their mean, into what the widgets draw.
/// `word` is always a place in the title, or -1 for a title without words. `token` is a word of the context field.
class CastDrawing {
public:
    /// The token that stands for the title word itself.
    static constexpr int itself = -1;

    /// One place that a title word looks at.
    struct Look {
        int token = itself;
        double weight = 0;
        double unbanned = 0; ///< What the weight would be without the bans.
        bool banned = false;
        double value = 0; ///< What is drawn: the weight, or the contribution.

        double gain() const { return weight - unbanned; }
    };

    CastDrawing(const CastPicture::Reading& reading, int head, Quantity quantity);

    const CastPicture::Reading& reading() const { return reading_; }
    Quantity quantity() const { return quantity_; }
    /// Each title word's weight, or its contribution.
    const std::vector<double>& titleValues() const { return titleValues_; }
    /// The title word with the largest value, up or down.
    int heaviestWord() const;
    /// Whether any title word has more than itself to look at.
    bool hasContext() const;
    /// "body" or "abstract", for a reading that has one.
    QString contextName() const;
    /// The words of the context field that the model read, and those that it did not reach.
    int wordsRead() const;
    int wordsUnread() const { return unread_; }

    /// What a title word looks at: itself, then the selected words, most similar first.
    std::vector<Look> looks(int word) const;
    /// What a title word looks at: itself, then the selected words in the order of the text.
    std::vector<Look> looksInTextOrder(int word) const;
    /// What gained most from the bans, if any of this word's context is banned.
    std::optional<Look> heir(int word) const;
    /// `word` if its context holds this token's word, else the title word that looks most at it, else `word`.
    int wordLookingAt(int token, int word) const;

    const viz::Scale& titleScale() const { return titleScale_; }
    const viz::Scale& contextScale() const { return contextScale_; }
    /// A title word as the title spells it.
    QString titleWord(int word) const;
    /// A context word, lower-cased, or "itself".
    QString contextWord(int token) const;
    /// The lower-cased word that a look leads to.
    QString keyOf(int word, int token) const;

    /// A title word's ribbons, whose targets are `looksInTextOrder`.
    viz::Ribbons::Data ribbons(int word) const;
    /// The context text as far as the model read it, with a word for each token.
    viz::TintedPassage passage(int word) const;
    /// The matrix of context words, with each title word's `looks` as a row.
    viz::HeatMap::Data matrix() const;

private:
    QString weightText(int word, const Look& look) const;

    const CastPicture::Reading& reading_;
    int head_;
    Quantity quantity_;
    int unread_ = 0;
    std::vector<double> titleValues_;
    viz::Scale titleScale_;
    viz::Scale contextScale_;
};

/// Each click's weight for the candidate, or its contribution; oldest first.
std::vector<double> castClickValues(const CastPicture& picture, Quantity quantity);
/// The clicks, newest first, with those values.
std::vector<viz::BarList::Row> castHistoryRows(const CastPicture& picture, Quantity quantity,
                                               const viz::CategoryMarks& marks);
/// The title words of the clicks that contribute most, up or down. A row's key is "CLICK WORD", as their places.
std::vector<viz::BarList::Row> castHistoryWordRows(const CastPicture& picture, const viz::CategoryMarks& marks);

} // namespace newsglass::ui
