#include "ui/views/internals/head_card.h"

#include "ui/views/internals/head_wording.h"
#include "ui/views/shared/picking.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/charts/tensor_panel.h"
#include "viz/widgets/legend.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

template <class Test>
std::vector<int> placesWhere(const std::vector<AxisItemKey>& itemKeys, const Test& test) {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(itemKeys); ++place) {
        if (test(itemKeys[place])) {
            places.push_back(place);
        }
    }
    return places;
}

/// Whether a cell stands for its column, as it does unless that is no article's or the sheet is a list.
bool meansColumn(const TapSheet& sheet, int row, int column) {
    return column >= 0 && (row < 0 || (sheet.matrix->form != viz::LabelledMatrix::Form::List &&
                                       !sheet.columns[column].article.empty()));
}

QString emptyText(const TapDrawing& drawing, const Shown& shown) {
    if (drawing.difference) {
        return HeadCard::tr("The two sides have nothing in common here. Set them side by side instead.");
    }
    const QString lacking =
        viz::fromUtf8((drawing.tap->kind == TapKind::Attention ? drawing.tap->members : drawing.tap->rows).name);
    return shown.scored.history.empty()
               ? HeadCard::tr("This pass has no %1 to draw. Choose another tap, or tick or add a click.").arg(lacking)
               : HeadCard::tr("This pass has no %1 to draw. Choose another tap or candidate.").arg(lacking);
}

} // namespace

HeadCard::HeadCard(Selection& selection)
    : selection_(selection),
      zero_(button(tr("Zero"), Look::Chip)),
      flatten_(button(tr("Flatten"), Look::Chip)),
      legend_(new viz::Legend(84)) {
    zero_->setAccessibleName(tr("Zero this head"));
    zero_->setToolTip(viz::plainTooltip(tr("Re-run the model with this head passing nothing on")));
    flatten_->setAccessibleName(tr("Flatten this head"));
    flatten_->setToolTip(
        viz::plainTooltip(tr("Re-run the model with this head looking evenly at all that it can see")));
    auto* actions = new QWidget;
    actions->setLayout(row(6, {0, 1, 0, 0}));
    actions->layout()->addWidget(zero_);
    actions->layout()->addWidget(flatten_);
    addLegend(actions);
    addLegend(legend_);

    auto* panels = row(4);
    sides_[0].panel = new viz::TensorPanel(tr("The head"));
    sides_[1].panel = new viz::TensorPanel(tr("The head compared with"));
    for (const Side& side : sides_) {
        panels->addWidget(side.panel, 1);
        connect(side.panel, &viz::TensorPanel::picked, this,
                [this, &side](int row, int column) { pick(side, row, column); });
        connect(side.panel, &viz::TensorPanel::hovered, this,
                [this, &side](int row, int column) { hover(side, row, column); });
    }
    sides_[1].panel->map().setEmptyText(tr("It has nothing to set beside this."));
    addCanvases(panels);

    connect(zero_, &QPushButton::clicked, this, [this] { toggleHead(true); });
    connect(flatten_, &QPushButton::clicked, this, [this] { toggleHead(false); });
    connect(&selection, &Selection::changed, this, &HeadCard::followSelection);
    connect(&selection, &Selection::hoveredChanged, this, &HeadCard::followHover);
}

void HeadCard::display(const TapDrawing& drawing, const HeadPlace& place, const Shown& shown) {
    const Slice blank{.place = place, .sheet = std::make_shared<TapSheet>()};
    const auto sliceOn = [&](bool ofOther) {
        const int found = drawing.find(place, ofOther);
        return found < 0 ? &blank : &drawing.slices[found];
    };
    const std::vector slices{sliceOn(false), sliceOn(true)};
    const viz::Scale scale = drawing.scaleFor(slices);
    const bool paired = !drawing.otherTitle.isEmpty() && !drawing.difference;
    if (place.tap != slice_.place.tap) {
        std::ranges::for_each(sides_, [](const Side& side) { side.panel->map().reveal(-1); });
    }
    slice_ = *slices[0];
    shown_ = shown;

    sides_[1].panel->setVisible(paired);
    sides_[0].panel->map().setEmptyText(emptyText(drawing, shown));
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const Slice& slice = *slices[side];
        QString heading = side == 0 ? drawing.ownTitle : drawing.otherTitle;
        heading += slice.entropy ? tr(" · entropy %1").arg(viz::number(*slice.entropy, 3)) : QString();
        sides_[side].sheet = slice.sheet;
        sides_[side].panel->setData({slice.plane, scale, drawing.quantity(), drawing.difference},
                                    paired ? heading : QString());
    }

    const bool attention = drawing.tap->kind == TapKind::Attention;
    const QString name = drawing.nameOf(slice_).toLower();
    setTitle(tapTitle(place.tap) + (name.isEmpty() ? "" : ", " + name));
    if (drawing.difference) {
        setCaption(tr("This run minus %1").arg(drawing.otherTitle));
    } else if (slice_.finding) {
        setCaption(flawName(slice_.finding->flaw) + ". " + slice_.measure);
    } else if (attention) {
        const QString sums = slice_.sheet->turned ? tr("The weights sum to 1") : tr("Each row sums to 1");
        setCaption(slice_.entropy ? slice_.measure + ". " + sums : QString());
    } else {
        setCaption(tr("%1 by %2")
                       .arg(capitalised(viz::fromUtf8(drawing.tap->rows.name)), viz::fromUtf8(drawing.tap->columns)));
    }
    zero_->parentWidget()->setVisible(attention && shown.run.isOwn() && slices[0] != &blank &&
                                      (slice_.entropy || slice_.zeroed || !slice_.plane.values.empty()));
    zero_->setChecked(slice_.zeroed);
    flatten_->setChecked(slice_.flattened);
    legend_->setScale(drawing.legendTitle(), scale);
    legend_->setHidden(slice_.plane.values.empty() && slices[1]->plane.values.empty());
    followSelection();
    followHover();
}

void HeadCard::toggleHead(bool zero) {
    // The buttons show what holds, and so wait for the new picture.
    zero_->setChecked(slice_.zeroed);
    flatten_->setChecked(slice_.flattened);
    const auto [tap, head] = targetOf(slice_);
    const QString target = placeTitle(slice_.place.tap, slice_.place.layer, head).toLower();
    if (zero) {
        emit toggleWanted(intervene::zeroHead(shown_.run.model, tap, head), tr("Zero %1").arg(target));
    } else {
        emit toggleWanted(intervene::flattenHead(shown_.run.model, tap, head), tr("Flatten %1").arg(target));
    }
}

void HeadCard::pick(const Side& side, int row, int column) {
    // Held, because the new selection may bring another sheet.
    const std::shared_ptr<const TapSheet> sheet = side.sheet;
    const bool ofColumn = meansColumn(*sheet, row, column);
    const AxisItemKey& picked = ofColumn ? sheet->columns[column] : sheet->rows[row];
    const bool clicked = std::ranges::any_of(shown_.scored.history,
                                             [&](const ArticleRef& click) { return click->id == picked.article; });
    if (!clicked && picked.article != shown_.article().id) {
        return;
    }
    std::optional<SelectedWord> word;
    if (picked.token >= 0) {
        const auto& label = ofColumn ? sheet->matrix->columns[column] : sheet->matrix->rows[row];
        word = {picked.article, picked.field, picked.token, label.whole.toStdString()};
    }
    if (clicked) {
        selectInClick(selection_, picked.article, word);
    } else {
        selection_.selectWord(word);
    }
}

void HeadCard::hover(const Side& side, int row, int column) {
    const TapSheet& sheet = *side.sheet;
    hoveredRow_ = row < 0 ? std::nullopt : std::optional(sheet.rows[row]);
    hoveredColumn_ = column < 0 ? std::nullopt : std::optional(sheet.columns[column]);
    const AxisItemKey meant = (meansColumn(sheet, row, column) ? hoveredColumn_ : hoveredRow_).value_or(AxisItemKey());
    selection_.hover(meant.article, meant.word);
    followHover();
}

void HeadCard::followSelection() {
    const auto isSelected = [&word = selection_.word(), &click = selection_.click()](const AxisItemKey& itemKey) {
        if (itemKey.token >= 0) {
            return word && word->article == itemKey.article && word->field == itemKey.field &&
                   word->token == itemKey.token;
        }
        return !click.empty() && itemKey.article == click && itemKey.name.empty();
    };
    for (const auto& [panel, sheet] : sides_) {
        panel->map().setPicked({placesWhere(sheet->rows, isSelected), placesWhere(sheet->columns, isSelected)});
    }
}

void HeadCard::followHover() {
    const bool inside = hoveredRow_ || hoveredColumn_;
    const auto isLit = [this](const AxisItemKey& itemKey) {
        return itemKey.token >= 0 ? itemKey.word == selection_.hoveredWord()
                                  : !itemKey.article.empty() && itemKey.article == selection_.hovered();
    };
    for (const auto& [panel, sheet] : sides_) {
        // Under the pointer, a matrix shows just the cell's own row and column.
        const bool crossed = inside && sheet->matrix->form != viz::LabelledMatrix::Form::Flow;
        const auto among = [&](const std::vector<AxisItemKey>& itemKeys, const std::optional<AxisItemKey>& hovered) {
            return placesWhere(itemKeys,
                               [&](const AxisItemKey& each) { return crossed ? each == hovered : isLit(each); });
        };
        viz::LabelledMatrix::Lines lines{among(sheet->rows, hoveredRow_), among(sheet->columns, hoveredColumn_)};
        // Where all rows are parts of the article that is hovered elsewhere, lighting them says nothing.
        if (!inside && lines.rows.size() == sheet->rows.size()) {
            lines.rows.clear();
        }
        panel->setLit(lines);
    }
}

} // namespace newsglass::ui
