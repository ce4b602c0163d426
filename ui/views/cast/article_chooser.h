#pragma once

#include "core/models/cast/cast_picture.h"
#include "ui/views/view_option.h"
#include "ui/widgets/eliding_combo_box.h"

namespace newsglass::ui {

/// A list box of the candidate, then each clicked article once, newest first.
class ArticleChooser : public ElidingComboBox {
    Q_OBJECT

public:
    ArticleChooser();

    /// Lists the articles. The choice stays while the candidate is the same and the article is there. Emits nothing.
    void setArticles(const CastPicture& picture);
    /// The chosen click's place in the picture, or -1 for the candidate.
    int click() const { return currentData().toInt(); }
    /// Turns to the candidate or the click with this id, if there is one.
    void turnTo(const std::string& article);
    ViewOption option();

private:
    std::vector<std::string> ids_;
};

} // namespace newsglass::ui
