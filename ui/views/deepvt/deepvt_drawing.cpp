#include "ui/views/deepvt/deepvt_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui::deepvt {
namespace {

using State = viz::HeatMap::Cell::State;

constexpr int views = DeepVtPicture::views.size();
constexpr int operators = DeepVtPicture::operators.size();
// The timeline and the maps below it share their columns.
constexpr double labelWidth = 100;
constexpr double widestColumn = 180;

/// One step's values in a stage's map; null for an effect that is not measured yet.
const DeepVtPicture::PerView* valuesAt(const Maps& maps, Stage stage, int step) {
    if (maps.effects != nullptr) {
        return stage < std::ssize(*maps.effects) ? &maps.effects->at(stage).steps.at(step) : nullptr;
    }
    const DeepVtPicture::Step& at = maps.picture.steps.at(step);
    return stage == Encoded ? &at.encoded : stage == ShortTerm ? &at.shortTerm : &at.longTerm;
}

QString stageDetail(const Maps& maps, Stage stage, const viz::Scale& scale) {
    if (maps.effects == nullptr) {
        return stage == Encoded     ? QObject::tr("each click alone")
               : stage == ShortTerm ? QObject::tr("%1 × %1 convolution").arg(maps.picture.shortKernel)
                                    : QObject::tr("%1 × %1 convolution on top").arg(maps.picture.longKernel);
    }
    if (stage >= std::ssize(*maps.effects)) {
        return QObject::tr("not measured yet");
    }
    const CellEffects& effects = maps.effects->at(stage);
    return (effects.converged ? QObject::tr("in all %1, error %2%")
                              : QObject::tr("in all %1, error %2%: not converged"))
        .arg(scale.format(effects.change), viz::number(100 * effects.error, 1));
}

QString viewText(const Article& article, int view) {
    const std::array texts{viz::fromUtf8(article.title), viz::fromUtf8(article.abstract),
                           categoryName(article.category), subcategoryName(article.subcategory)};
    return texts.at(view).isEmpty() ? QObject::tr("(none)") : texts.at(view);
}

} // namespace

QString viewName(int view) {
    return viz::fromUtf8(DeepVtPicture::views.at(view));
}

QString stageName(Stage stage) {
    return stage == Encoded     ? QObject::tr("After the encoder")
           : stage == ShortTerm ? QObject::tr("Short-term")
                                : QObject::tr("Long-term");
}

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

viz::Scale mapScale(const Maps& maps, std::span<const Stage> over) {
    float largest = 0;
    for (int step = 0; step < std::ssize(maps.picture.steps); ++step) {
        for (const Stage stage : over) {
            if (const auto* values = valuesAt(maps, stage, step)) {
                largest = std::max({largest, std::ranges::max(*values), -std::ranges::min(*values)});
            }
        }
    }
    return viz::Scale::fitting(maps.effects != nullptr ? viz::Language::Effect : viz::Language::Activation, largest);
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

viz::HeatMap::Data stageMap(const Maps& maps, Stage stage, const viz::Scale& scale, Window window) {
    viz::HeatMap::Data data{.heading = stageName(stage),
                            .detail = stageDetail(maps, stage, scale),
                            .columns = window.count,
                            .scale = scale,
                            .labelWidth = labelWidth,
                            .tallestRow = 48,
                            .widestColumn = widestColumn};
    for (const auto& step : std::span(maps.picture.steps).subspan(window.first, window.count)) {
        data.columnNames << headline(*step.article);
    }
    const bool effect = maps.effects != nullptr;
    for (int view = 0; view < views; ++view) {
        // Later stages still have the row, as a convolution fills it from the neighbouring views.
        const bool muted = stage == Encoded && maps.mutedViews.at(view);
        data.rowLabels << viewName(view);
        data.rowNames << (effect ? QObject::tr("%1, effect") : QObject::tr("%1, length")).arg(viewName(view));
        auto& row = data.rows.emplace_back();
        for (int column = 0; column < window.count; ++column) {
            const auto* values = valuesAt(maps, stage, window.first + column);
            const double value = values != nullptr ? values->at(view) : 0;
            const State state = muted ? State::Struck : values != nullptr ? State::Plain : State::Pending;
            const QString reading = state == State::Struck    ? QObject::tr("muted")
                                    : state == State::Pending ? QObject::tr("not measured yet")
                                    : effect ? QObject::tr("effect %1").arg(viz::signedNumber(value, 4))
                                             : QObject::tr("length %1 over %2 channels")
                                                   .arg(viz::number(value, 2), QString::number(maps.picture.channels));
            row.push_back(
                {.value = value,
                 .tooltip = QObject::tr("%1\n%2, %3: %4")
                                .arg(data.columnNames[column], viewName(view), data.heading.toLower(), reading),
                 .state = state});
        }
    }
    return data;
}

viz::HeatMap::Focus stageFocus(const Maps& maps, Stage stage, const Cell& picked, Window window) {
    const QRect field = receptiveField(maps.picture, picked, stage);
    viz::HeatMap::Focus focus{.cells = field.translated(-window.first, 0) & QRect(0, 0, window.count, views),
                              .onlyItsNumbers = maps.effects == nullptr,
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

std::array<viz::HeatMap::Data, 4> operatorMaps(const DeepVtPicture::Step& step, const std::vector<bool>& muted) {
    std::array<viz::HeatMap::Data, 4> maps;
    std::vector<double> all;
    for (int index = 0; index <= operators; ++index) {
        auto& map = maps.at(index);
        const bool mixed = index == operators;
        const bool struck = !mixed && muted.at(index);
        const QString name = mixed ? QObject::tr("Their mix") : viz::fromUtf8(DeepVtPicture::operators.at(index));
        map.sign = index == 0 ? "" : mixed ? "=" : "+";
        map.notesLabel = mixed ? QString() : QObject::tr("share");
        map.columnLabels = {QObject::tr("Title"), QObject::tr("Abs."), QObject::tr("Cat."), QObject::tr("Sub.")};
        map.columns = views;
        map.tallestRow = 56;
        for (int from = 0; from < views; ++from) {
            map.rowNames << viewName(from);
            map.columnNames << viewName(from);
            if (!mixed) {
                map.noteValues.push_back(step.operatorShares.at(index).at(from));
                map.notes << "×" + viz::number(map.noteValues.back(), 2);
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
                                              .arg(struck ? QObject::tr("%1 (muted)").arg(name) : name, viewName(from),
                                                   viewName(to), viz::number(weight, 3)),
                               .state = struck ? State::Struck : State::Plain});
            }
        }
    }
    for (auto& map : maps) {
        map.scale = attentionScale(all);
    }
    maps[0].rowLabels = maps[0].columnLabels;
    maps[0].labelWidth = operatorLabelWidth;
    return maps;
}

std::vector<viz::BarList::Row> candidateRows(const DeepVtPicture& picture, const std::vector<bool>& muted) {
    std::vector<viz::BarList::Row> rows;
    rows.reserve(views);
    for (int view = 0; view < views; ++view) {
        rows.push_back({.label = viewName(view),
                        .detail = muted.at(view) ? QObject::tr("muted") : viewText(*picture.candidate, view),
                        .value = picture.candidateViews.at(view)});
    }
    for (const int view :
         standouts(std::vector<double>(picture.candidateViews.begin(), picture.candidateViews.end()), 1)) {
        rows[view].strong = true;
    }
    return rows;
}

} // namespace newsglass::ui::deepvt
