#include "ui/views/deepvt/deepvt_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui::deepvt {
namespace {

using State = viz::HeatMap::Cell::State;

constexpr int views = DeepVtPicture::views.size();
constexpr int operators = DeepVtPicture::operators.size();
// The timeline and the maps below it share their columns.
constexpr double labelWidth = 100;
constexpr double widestColumn = 180;

const DeepVtPicture::PerView& valuesAt(const Maps& maps, Stage stage, int step) {
    const auto ofStage = [stage](const auto& at) -> const DeepVtPicture::PerView& {
        return stage == Encoded ? at.encoded : stage == ShortTerm ? at.shortTerm : at.longTerm;
    };
    const DeepVtPicture::Step& at = maps.picture.steps.at(step);
    return maps.quantity == Quantity::Contribution ? ofStage(at.contributions) : ofStage(at);
}

QString stageDetail(const Maps& maps, Stage stage) {
    const QString what = stage == Encoded     ? QObject::tr("each click alone")
                         : stage == ShortTerm ? QObject::tr("%1 × %1 convolution").arg(maps.picture.shortKernel)
                                              : QObject::tr("%1 × %1 convolution on top").arg(maps.picture.longKernel);
    double sum = 0;
    for (int step = 0; step < std::ssize(maps.picture.steps); ++step) {
        sum = std::accumulate(valuesAt(maps, stage, step).begin(), valuesAt(maps, stage, step).end(), sum);
    }
    return maps.quantity == Quantity::Attention ? what : QObject::tr("%1; in all %2").arg(what, amountText(sum));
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

std::vector<double> stepValues(const DeepVtPicture& picture, Quantity quantity) {
    std::vector<double> weights;
    weights.reserve(picture.steps.size());
    for (const auto& step : picture.steps) {
        weights.push_back(quantity == Quantity::Attention ? step.attention : step.contributions.click);
    }
    return weights;
}

viz::Scale mapScale(const Maps& maps, std::span<const Stage> over) {
    float largest = 0;
    for (int step = 0; step < std::ssize(maps.picture.steps); ++step) {
        for (const Stage stage : over) {
            const auto& values = valuesAt(maps, stage, step);
            largest = std::max({largest, std::ranges::max(values), -std::ranges::min(values)});
        }
    }
    return viz::Scale::fitting(
        maps.quantity == Quantity::Contribution ? viz::Language::Effect : viz::Language::Activation, largest);
}

viz::ColumnChart::Data timeline(const Maps& maps, const viz::CategoryMarks& marks, Window window) {
    const DeepVtPicture& picture = maps.picture;
    const std::vector<double> values = stepValues(picture, maps.quantity);
    viz::ColumnChart::Data data{.scale = scaleOf(maps.quantity, values),
                                .itemsTitle = QObject::tr("Clicks"),
                                .itemsDetail = QObject::tr("oldest first"),
                                .barsTitle = quantityName(maps.quantity),
                                .barsDetail = maps.quantity == Quantity::Attention ? QObject::tr("dashes: even")
                                                                                   : QObject::tr("of each click"),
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
            {headline(*step.article), marks.mark(step.article->category), values[index],
             viz::fromUtf8(step.article->id),
             QObject::tr("%1\nContribution %2, attention %3")
                 .arg(clickTooltip(*step.article, index, picture.steps.size()),
                      viz::signedNumber(step.contributions.click, 3), viz::number(step.attention, 3))});
    }
    return data;
}

viz::HeatMap::Data stageMap(const Maps& maps, Stage stage, const viz::Scale& scale, Window window) {
    viz::HeatMap::Data data{.heading = stageName(stage),
                            .detail = stageDetail(maps, stage),
                            .columns = window.count,
                            .scale = scale,
                            .labelWidth = labelWidth,
                            .tallestRow = 48,
                            .widestColumn = widestColumn};
    for (const auto& step : std::span(maps.picture.steps).subspan(window.first, window.count)) {
        data.columnNames << headline(*step.article);
    }
    const bool effect = maps.quantity == Quantity::Contribution;
    for (int view = 0; view < views; ++view) {
        // Later stages still have the row, as a convolution fills it from the neighbouring views.
        const bool muted = stage == Encoded && maps.mutedViews.at(view);
        data.rowLabels << viewName(view);
        data.rowNames << (effect ? QObject::tr("%1, contribution") : QObject::tr("%1, length")).arg(viewName(view));
        auto& row = data.rows.emplace_back();
        for (int column = 0; column < window.count; ++column) {
            const double value = valuesAt(maps, stage, window.first + column).at(view);
            const State state = muted ? State::Struck : State::Plain;
            const QString reading = state == State::Struck ? QObject::tr("muted")
                                    : effect ? QObject::tr("contribution %1").arg(viz::signedNumber(value, 4))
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
                              .onlyItsNumbers = maps.quantity == Quantity::Attention,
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

std::array<viz::HeatMap::Data, 4> operatorMaps(const DeepVtPicture::Step& step, Quantity quantity,
                                               const std::vector<bool>& muted) {
    const bool attention = quantity == Quantity::Attention;
    const auto& values = attention ? step.operatorMaps : step.contributions.operatorMaps;
    std::array<viz::HeatMap::Data, 4> maps;
    std::vector<double> all;
    for (int index = 0; index <= operators; ++index) {
        auto& map = maps.at(index);
        const bool mixed = index == operators;
        const bool struck = !mixed && muted.at(index);
        const QString name = mixed ? QObject::tr("Their mix") : viz::fromUtf8(DeepVtPicture::operators.at(index));
        map.sign = index == 0 ? "" : mixed ? "=" : "+";
        map.notesLabel = mixed || !attention ? QString() : QObject::tr("share");
        map.columnLabels = {QObject::tr("Title"), QObject::tr("Abs."), QObject::tr("Cat."), QObject::tr("Sub.")};
        map.columns = views;
        map.tallestRow = 56;
        for (int from = 0; from < views; ++from) {
            map.rowNames << viewName(from);
            map.columnNames << viewName(from);
            if (!mixed && attention) {
                map.noteValues.push_back(step.operatorShares.at(index).at(from));
                map.notes << "×" + viz::number(map.noteValues.back(), 2);
            }
            auto& row = map.rows.emplace_back();
            for (int to = 0; to < views; ++to) {
                double weight = mixed ? 0 : values.at(index).at(from).at(to);
                for (int each = 0; mixed && each < operators; ++each) {
                    weight += (attention ? step.operatorShares.at(each).at(from) : 1) * values.at(each).at(from).at(to);
                }
                all.push_back(weight);
                row.push_back({.value = weight,
                               .tooltip = QObject::tr("%1\n%2 looks at %3: %4")
                                              .arg(struck ? QObject::tr("%1 (muted)").arg(name) : name, viewName(from),
                                                   viewName(to), viz::number(weight, attention ? 3 : 4)),
                               .state = struck ? State::Struck : State::Plain});
            }
        }
    }
    for (auto& map : maps) {
        map.scale = scaleOf(quantity, all);
    }
    maps[0].rowLabels = maps[0].columnLabels;
    maps[0].labelWidth = operatorLabelWidth;
    return maps;
}

std::vector<viz::BarList::Row> candidateRows(const DeepVtPicture& picture, Quantity quantity,
                                             const std::vector<bool>& muted) {
    const auto& values = quantity == Quantity::Attention ? picture.candidateViews : picture.candidateContributions;
    std::vector<viz::BarList::Row> rows;
    rows.reserve(views);
    for (int view = 0; view < views; ++view) {
        rows.push_back({.label = viewName(view),
                        .detail = muted.at(view) ? QObject::tr("muted") : viewText(*picture.candidate, view),
                        .value = values.at(view)});
    }
    return rows;
}

} // namespace newsglass::ui::deepvt
