#include "ui/views/deepvt/deepvt_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/wording.h"
#include "viz/text.h"

#include <algorithm>

namespace newsglass::ui::deepvt {
namespace {

constexpr int views = DeepVtPicture::views.size();
constexpr int operators = DeepVtPicture::operators.size();
// The timeline and the maps below it share their columns.
constexpr double labelWidth = 100;
constexpr double widestColumn = 180;

const DeepVtPicture::PerView& lengths(const DeepVtPicture::Step& step, Stage stage) {
    return stage == Encoded ? step.encoded : stage == ShortTerm ? step.shortTerm : step.longTerm;
}

QString viewName(int view) {
    return viz::fromUtf8(DeepVtPicture::views.at(view));
}

QString stageName(Stage stage) {
    return stage == Encoded     ? QObject::tr("After the encoder")
           : stage == ShortTerm ? QObject::tr("Short-term")
                                : QObject::tr("Long-term");
}

QString viewText(const Article& article, int view) {
    const std::array texts{&article.title, &article.abstract, &article.category, &article.subcategory};
    return texts.at(view)->empty() ? QObject::tr("(none)") : viz::fromUtf8(*texts.at(view));
}

} // namespace

QRect receptiveField(const DeepVtPicture& picture, const Cell& cell, Stage stage) {
    if (stage > cell.stage) {
        return {};
    }
    QRect field(cell.step, cell.view, 1, 1);
    for (int above = cell.stage; above > stage; --above) {
        const int kernel = above == LongTerm ? picture.longKernel : picture.shortKernel;
        field.adjust(1 - kernel, -(kernel / 2), 0, kernel / 2);
        field &= QRect(0, 0, static_cast<int>(picture.steps.size()), views);
    }
    return field;
}

std::vector<double> stepWeights(const DeepVtPicture& picture) {
    std::vector<double> weights;
    weights.reserve(picture.steps.size());
    for (const auto& step : picture.steps) {
        weights.push_back(step.attention);
    }
    return weights;
}

QString sentence(const DeepVtPicture& picture, const Shown& shown) {
    const auto steps = std::ssize(picture.steps);
    if (steps == 0) {
        return QObject::tr("DeepVT has no clicks to go by, so it gives every candidate the same score.");
    }
    const QString opening = QObject::tr("DeepVT ranks it %1").arg(rankText(shown));
    if (steps == 1) {
        return QObject::tr("%1, going by one click, %2.").arg(opening, quotedHeadline(*picture.steps[0].article));
    }
    const std::vector<int> top = standouts(stepWeights(picture), 2);
    if (top.empty()) {
        return QObject::tr("%1, looking at the %2 clicks about evenly.").arg(opening, QString::number(steps));
    }
    // Two headlines would not fit on a line, so a second click is named only when one of them is the newest.
    const bool withNewest = std::ranges::count(top, steps - 1) > 0;
    QStringList names;
    for (const int step : std::span(top).first(withNewest ? top.size() : 1)) {
        names << (step == steps - 1 ? QObject::tr("the newest click") : quotedHeadline(*picture.steps[step].article));
    }
    return QObject::tr("%1, looking most at %2.").arg(opening, viz::listed(names));
}

viz::Scale activationScale(const DeepVtPicture& picture, std::span<const Stage> over) {
    float largest = 0;
    for (const auto& step : picture.steps) {
        for (const Stage stage : over) {
            largest = std::max(largest, std::ranges::max(lengths(step, stage)));
        }
    }
    return viz::Scale::fitting(viz::Language::Activation, largest);
}

viz::ColumnChart::Data timeline(const DeepVtPicture& picture, const viz::CategoryMarks& marks, Window window) {
    viz::ColumnChart::Data data{.scale = attentionScale(stepWeights(picture)),
                                .itemsTitle = QObject::tr("Clicks"),
                                .itemsDetail = QObject::tr("oldest first"),
                                .barsTitle = QObject::tr("Attention"),
                                .barsDetail = QObject::tr("by step, sums to 1"),
                                .labelWidth = labelWidth,
                                .widestColumn = widestColumn};
    if (window.count < std::ssize(picture.steps)) {
        data.itemsDetail = QObject::tr("%1 to %2 of %3")
                               .arg(window.first + 1)
                               .arg(window.first + window.count)
                               .arg(picture.steps.size());
    }
    for (int index = window.first; index < window.first + window.count; ++index) {
        const auto& step = picture.steps[index];
        data.columns.push_back(
            {headline(*step.article), marks.mark(step.article->category), step.attention,
             viz::fromUtf8(step.article->id),
             QObject::tr("%1\nAttention %2")
                 .arg(clickTooltip(*step.article, index, picture.steps.size()), viz::number(step.attention, 3))});
    }
    return data;
}

viz::HeatMap::Data stageMap(const DeepVtPicture& picture, Stage stage, const viz::Scale& scale, Window window) {
    viz::HeatMap::Data data{.heading = stageName(stage),
                            .columns = window.count,
                            .scale = scale,
                            .labelWidth = labelWidth,
                            .tallestRow = 48,
                            .widestColumn = widestColumn};
    data.detail = stage == Encoded     ? QObject::tr("each click alone")
                  : stage == ShortTerm ? QObject::tr("%1 × %1 convolution").arg(picture.shortKernel)
                                       : QObject::tr("%1 × %1 convolution on top").arg(picture.longKernel);
    for (int view = 0; view < views; ++view) {
        data.rowLabels << viewName(view);
        auto& row = data.rows.emplace_back();
        for (const auto& step : std::span(picture.steps).subspan(window.first, window.count)) {
            const double length = lengths(step, stage).at(view);
            row.push_back({.value = length,
                           .tooltip = QObject::tr("%1\n%2, %3: length %4")
                                          .arg(headline(*step.article), viewName(view), stageName(stage).toLower(),
                                               viz::number(length, 2))});
        }
    }
    return data;
}

viz::HeatMap::Focus stageFocus(const DeepVtPicture& picture, Stage stage, const Cell& picked, Window window) {
    const QRect field = receptiveField(picture, picked, stage);
    viz::HeatMap::Focus focus{.cells = field.translated(-window.first, 0) & QRect(0, 0, window.count, views),
                              .onlyItsNumbers = true,
                              .dividerAfter = picked.step - window.first};
    if (stage == picked.stage) {
        focus.note = QObject::tr("Picked cell");
        focus.afterNote = QObject::tr("Later clicks cannot reach it");
        focus.boldRow = picked.view;
    } else {
        focus.note = (stage == Encoded ? QObject::tr("Receptive field: %1 × %2") : QObject::tr("Reads %1 × %2"))
                         .arg(viz::counted(field.width(), "click"), viz::counted(field.height(), "view"));
    }
    return focus;
}

std::array<viz::HeatMap::Data, 4> operatorMaps(const DeepVtPicture::Step& step) {
    std::array<viz::HeatMap::Data, 4> maps;
    std::vector<double> all;
    for (int index = 0; index <= operators; ++index) {
        auto& map = maps.at(index);
        const bool mixed = index == operators;
        map.heading = mixed ? QObject::tr("Their mix") : viz::fromUtf8(DeepVtPicture::operators.at(index));
        map.sign = index == 0 ? "" : mixed ? "=" : "+";
        map.notesLabel = mixed ? QString() : QObject::tr("share");
        map.columnLabels = {QObject::tr("Title"), QObject::tr("Abs."), QObject::tr("Cat."), QObject::tr("Sub.")};
        map.columns = views;
        map.tallestRow = 56;
        for (int from = 0; from < views; ++from) {
            if (!mixed) {
                map.notes << "×" + viz::number(step.operatorShares.at(index).at(from), 2);
            }
            auto& row = map.rows.emplace_back();
            for (int to = 0; to < views; ++to) {
                double weight = mixed ? 0 : step.operatorMaps.at(index).at(from).at(to);
                for (int each = 0; mixed && each < operators; ++each) {
                    weight += step.operatorShares.at(each).at(from) * step.operatorMaps.at(each).at(from).at(to);
                }
                all.push_back(weight);
                row.push_back({.value = weight,
                               .tooltip = QObject::tr("%1\n%2 looks at %3: %4")
                                              .arg(map.heading, viewName(from), viewName(to), viz::number(weight, 3))});
            }
        }
    }
    for (auto& map : maps) {
        map.scale = attentionScale(all);
    }
    maps[0].rowLabels = maps[0].columnLabels;
    return maps;
}

std::vector<viz::BarList::Row> candidateRows(const DeepVtPicture& picture) {
    std::vector<viz::BarList::Row> rows;
    rows.reserve(views);
    for (int view = 0; view < views; ++view) {
        rows.push_back({.label = viewName(view),
                        .detail = viewText(*picture.candidate, view),
                        .value = picture.candidateViews.at(view)});
    }
    for (const int view :
         standouts(std::vector<double>(picture.candidateViews.begin(), picture.candidateViews.end()), 1)) {
        rows[view].strong = true;
    }
    return rows;
}

} // namespace newsglass::ui::deepvt
