#pragma once

#include "core/models/cast/cast_picture.h"
#include "ui/views/model_view.h"
#include "viz/bar_list.h"
#include "viz/heat_map.h"
#include "viz/ribbons.h"
#include "viz/text_flow.h"

namespace newsglass::ui {

/// Turns CAST's reading of one article, under one head or their mean, into what the widgets draw.
/// `word` is always a place in the title, or -1 for a title without words.
class CastDrawing {
public:
    CastDrawing(const CastPicture::Reading& reading, int head);

    int heaviestWord() const;
    /// Whether any title word has more than itself to look at.
    bool hasContext() const;
    /// "body" or "abstract", for a reading that has one.
    QString contextName() const;
    /// The tokens of the context field that were selected for a word, in the order of the text.
    std::vector<int> contextTokens(int word) const;
    const viz::Scale& titleScale() const { return titleScale_; }
    const viz::Scale& contextScale() const { return contextScale_; }

    /// `subject` names the title: "this title".
    QString sentence(int word, const QString& subject) const;
    /// Its targets are the word itself, then `contextTokens`.
    viz::Ribbons::Data ribbons(int word) const;
    /// The context text as far as the model read it. Its words are `contextTokens`.
    viz::TintedPassage passage(int word) const;
    viz::HeatMap::Data matrix() const;
    std::vector<viz::BarList::Row> titleRows() const;
    QString titleWord(int word) const;

private:
    QString contextWord(int token) const;
    double weight(int word, int token) const;
    QString weightText(int word, int token) const;

    const CastPicture::Reading& reading_;
    int head_;
    std::vector<double> titleWeights_;
    viz::Scale titleScale_;
    viz::Scale contextScale_;
};

/// The clicks, newest first, each with the candidate's attention to it.
std::vector<viz::BarList::Row> castHistoryRows(const CastPicture& picture, const viz::CategoryMarks& marks);

} // namespace newsglass::ui
