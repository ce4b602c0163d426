#pragma once

#include "core/explain/explain.h"
#include "ui/state/selection.h"
#include "ui/views/view_option.h"
#include "viz/canvas/category_marks.h"
#include "viz/widgets/card.h"

namespace newsglass::viz {
class BarList;
class Legend;
class SegmentedControl;
class TintedText;
} // namespace newsglass::viz

namespace newsglass::ui {

/// The words of the candidate and of the weightiest clicks, tinted by effect; or else the effects of whole fields.
class WordsCard : public viz::Card {
    Q_OBJECT
public:
    explicit WordsCard(Selection& selection);

    void draw(const Explanation& explanation, std::shared_ptr<const viz::CategoryMarks> marks);
    ViewOption unitOption();

private:
    /// What a line of the picture was made from.
    struct Source {
        ReadArticle text;
        Field field = Field::Title;
    };

    void redraw();
    void drawWords();
    void drawFields();
    void hover(int spot);
    void pick(int spot);
    void ringWord();

    Selection& selection_;
    viz::SegmentedControl* unit_;
    viz::TintedText* words_;
    viz::BarList* fields_;
    viz::Legend* legend_;
    Explanation explanation_;
    std::shared_ptr<const viz::CategoryMarks> marks_;
    std::vector<Source> sources_;
};

} // namespace newsglass::ui
