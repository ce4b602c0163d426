#include "ui/views/internals/map_page.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/scatter.h"

namespace newsglass::ui {

MapPage::MapPage(Selection& selection, Worker& worker)
    : Card(tr("Map of articles")), worker_(worker), scatter_(new viz::Scatter(tr("Map of articles"))) {
    addCanvas(scatter_);
    connect(scatter_, &viz::Canvas::picked, this, [this, &selection](int spot) {
        if (const std::string click = clickOfSpot_.at(spot); !click.empty()) {
            selection.selectClick(click);
        }
    });
}

void MapPage::present(const Shown& shown) {
    say(tr("Mapping %1’s vectors…").arg(modelName(shown.run.model)));
    worker_.ask(
        this,
        [shown](JobContext& job) {
            return mapAround(job.client.recommender(shown.run), job.client.workspace(), shown.scored, shown.candidate,
                             job.progress);
        },
        [this, shown](const ArticleMap& map) { draw(map, shown); }, [this](const QString& message) { say(message); });
}

QString MapPage::subLine() const {
    return clickOfSpot_.empty() ? QString()
                                : tr("Nearness is the cosine of the whole vectors, which a flat map can belie. Being "
                                     "near need not move the score.");
}

void MapPage::say(const QString& text) {
    sentence_ = tr("Where does the model put this article?");
    clickOfSpot_.clear();
    setCaption({});
    scatter_->setEmptyText(text);
    scatter_->setData({});
    emit changed();
}

void MapPage::draw(const ArticleMap& map, const Shown& shown) {
    using Scatter = viz::Scatter;
    const auto pointAt = [&](std::size_t place) {
        return Scatter::Point{{map.layout[place].x, map.layout[place].y},
                              shown.marks->mark(map.articles[place]->category),
                              place <= map.clicks ? viz::MarkStyle::Filled : viz::MarkStyle::Hollow};
    };
    const auto describe = [&](std::size_t place) {
        return headline(*map.articles[place]) + '\n' + categoryText(map.articles[place]->category);
    };
    Scatter::Data data{.axes = {tr("First component"), tr("Second component")}};
    QStringList descriptions;
    // The clicks come last, and so lie on top.
    for (std::size_t place = map.articles.size() - 1; place > 0; --place) {
        data.points.push_back(pointAt(place));
        descriptions << describe(place);
        clickOfSpot_.push_back(place <= map.clicks ? map.articles[place]->id : "");
    }
    data.describe = [descriptions](int point) { return descriptions.at(point); };
    data.pins.push_back({Scatter::Pin::Kind::Subject, pointAt(0), tr("This article"), {}, describe(0)});
    clickOfSpot_.emplace_back();
    for (char letter = 'A'; const auto& [place, cosine] : map.nearest) {
        data.pins.push_back({Scatter::Pin::Kind::Neighbour,
                             pointAt(place),
                             QString(letter++),
                             {},
                             describe(place) + tr("\nCosine %1").arg(viz::number(cosine, 2))});
        clickOfSpot_.push_back(map.articles[place]->id);
    }
    scatter_->setData(std::move(data));
    setCaption(tr("Filled: the reader’s clicks, of which A to C are nearest. Hollow: %1. PCA, with %2 of the variance "
                  "across and %3 up")
                   .arg(viz::counted(std::ssize(map.articles) - 1 - static_cast<qint64>(map.clicks), "other article"),
                        viz::percent(map.variance[0]), viz::percent(map.variance[1])));
    sentence_ = map.nearest.empty()
                    ? tr("This reader has no click to set beside the article.")
                    : tr("To %1, the click most like this article is %2 (cosine %3).")
                          .arg(modelName(shown.run.model), quotedHeadline(*map.articles[map.nearest[0].first], 80),
                               viz::number(map.nearest[0].second, 2));
    emit changed();
}

} // namespace newsglass::ui
