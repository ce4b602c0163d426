#pragma once

#include "core/analysis/projection/article_map.h"
#include "ui/views/model_view.h"
#include "viz/widgets/card.h"

namespace newsglass::viz {
class Scatter;
}

namespace newsglass::ui {

/// Internals' map: where the candidate lies among the reader's clicks and other articles, for any model with vectors.
class MapPage : public viz::Card {
    Q_OBJECT
public:
    MapPage(Selection& selection, Worker& worker);

    void present(const Shown& shown);
    QString sentence() const { return sentence_; }
    QString subLine() const;

signals:
    void changed();

private:
    void draw(const ArticleMap& map, const Shown& shown);
    void say(const QString& text);

    Worker& worker_;
    viz::Scatter* scatter_;
    QString sentence_;
    std::vector<std::string> clickOfSpot_; ///< Empty for a spot that is no click.
};

} // namespace newsglass::ui
