#include "ui/views/digat/digat_view.h"

#include "ui/views/digat/graph_card.h"
#include "ui/views/intervention_strip.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/picking.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QSlider>

#include <algorithm>

namespace newsglass::ui {

using newsglass::digat::noInteraction;

DigatView::DigatView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      quantity_(new QuantitySwitch),
      layers_(new viz::SegmentedControl(tr("Layer"))),
      threshold_(inkSlider()),
      thresholdText_(new viz::Label(viz::Type::Control)),
      interaction_(new QCheckBox(tr("Interaction"))),
      cutting_(button(tr("Cut"))),
      news_(new digat::GraphCard(digat::Side::News, selection())),
      reader_(new digat::GraphCard(digat::Side::Reader, selection())),
      sourceCard_(new viz::Card(tr("The candidate"))),
      sources_(new viz::BarList(tr("The candidate and its neighbours"), viz::BarList::Style::Stacked)),
      clickCard_(new viz::Card(tr("Clicks"))),
      clicks_(new viz::BarList(tr("Clicks"), viz::BarList::Style::Inline)),
      topicCard_(new viz::Card(tr("Topics"))),
      topics_(new viz::BarList(tr("Topics"), viz::BarList::Style::Inline)),
      foot_(new QWidget),
      hint_(caption()) {
    layOutControls();
    layOutCards();
    setCutting(false);

    connect(layers_, &viz::SegmentedControl::chosen, this, &DigatView::drawStage);
    connect(threshold_, &QSlider::valueChanged, this, [this] {
        thresholdChosen_ = true;
        drawStage();
    });
    connect(interaction_, &QCheckBox::clicked, this,
            [this] { toggle(noInteraction(), tr("Switch the interaction off")); });
    connect(cutting_, &QPushButton::toggled, this, &DigatView::setCutting);
    for (const digat::GraphCard* card : {news_, reader_}) {
        connect(card, &digat::GraphCard::cutWanted, this,
                [this](const Applied& cut) { toggle(cut.intervention, viz::fromUtf8(cut.label)); });
    }
    connect(quantity_, &QuantitySwitch::chosen, this, &DigatView::drawStage);
    connect(&news_->graph(), &viz::EditableGraph::nodeChosen, this, [this](int node) {
        news_->ring(node);
        drawStage();
    });
    connect(&reader_->graph(), &viz::EditableGraph::nodeChosen, this, &DigatView::ringReaderNode);
    for (const viz::BarList* list : {clicks_, topics_}) {
        connect(list, &viz::Canvas::picked, this,
                [this, list](int row) { ringReaderNode(list->rows()[row].key.toInt()); });
    }
    connect(&selection(), &Selection::clickChanged, this, &DigatView::followClick);
}

void DigatView::layOutControls() {
    threshold_->setAccessibleName(tr("Hide edges below"));
    threshold_->setRange(0, 50);
    threshold_->setPageStep(5);
    threshold_->setMinimumWidth(56);
    thresholdText_->setFixedWidth(32);
    interaction_->setToolTip(tr("Untick to run the model with neither graph steered by the other’s context"));
    interaction_->setFocusPolicy(Qt::TabFocus);
    cutting_->setToolTip(tr("Then click what to cut or restore. Delete does the same to what you point at."));
    cutting_->setCheckable(true);
    cutting_->setAccessibleName(tr("Cut node or edge"));

    controls().addWidget(quantity_);
    controls().addWidget(labelled(tr("Layer"), layers_));
    QWidget* hiding = labelled(tr("Hide"), threshold_);
    hiding->layout()->addWidget(thresholdText_);
    hiding->layout()->setContentsMargins(0, 0, 4, 0);
    hiding->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    controls().addWidget(hiding);
    controls().addWidget(interaction_);
    controls().addStretch();
    controls().addWidget(cutting_);
    addZoomButtons(controls(), {&news_->graph(), &reader_->graph()});
}

void DigatView::layOutCards() {
    sourceCard_->addCanvas(sources_);
    clickCard_->addCanvas(clicks_);
    clickCard_->setMinimumHeight(142);
    clicks_->setEmptyText(tr("No clicks."));
    topicCard_->addCanvas(topics_);
    topics_->setEmptyText(tr("No clicks, no topics."));
    for (viz::Card* card : {sourceCard_, clickCard_, topicCard_}) {
        card->body()->setSpacing(2);
        card->setMaximumHeight(230);
    }
    hint_->setMaximumLines(2);
    foot_->setLayout(column(0));
    foot_->layout()->addWidget(hint_);
    foot_->layout()->setAlignment(hint_, Qt::AlignBottom);
    foot_->setFixedHeight(findChild<InterventionStrip*>()->minimumHeight());

    auto* graphs = row(viz::metric::cardGap);
    graphs->addWidget(news_, 1);
    graphs->addWidget(reader_, 1);
    auto* lower = row(viz::metric::cardGap);
    lower->addWidget(sourceCard_, 22);
    lower->addWidget(clickCard_, 46);
    lower->addWidget(topicCard_, 32);
    auto* cards = column(viz::metric::cardGap);
    cards->addLayout(graphs, 75);
    cards->addLayout(lower, 25);
    auto* whole = column(0);
    whole->addLayout(cards, 1);
    whole->addWidget(foot_);
    content().setLayout(whole);
}

QString DigatView::howToRead() const {
    return tr("<p>DIGAT builds two graphs. One holds the candidate and the training articles most like it, in rings "
              "by hop. The other holds the reader’s clicks, each joined to its topic and to the other clicks of that "
              "topic. In each layer a graph is steered by the other’s context.</p>"
              "<p><b>Discs</b> are as large as what a node brings in. <b>Edges</b> show what one layer’s messages "
              "carry, both ways together, or their attention as a multiple of even. Each node also keeps its own "
              "vector, so the edges carry only a part of the whole. Pick a node to ring it: its edges then show its "
              "own side.</p>"
              "<p><b>Labels</b> that find no room are left to the tooltips. Zoom with the wheel or + and −, drag to "
              "pan, and drag a node, or press Ctrl and an arrow, to move it.</p>"
              "<p><b>Cutting</b> runs the model again with nothing looking at that node, or along that edge. It "
              "stays in the picture, crossed out or dashed; cut it again to restore it. By keyboard, the arrows "
              "reach a node, E steps through its edges and Delete cuts.</p>"
              "<p><b>Below:</b> the article against its neighbours, the clicks, and the topics.</p>") +
           quantityNote();
}

std::vector<ViewOption> DigatView::options() {
    ViewOption threshold{"threshold",
                         threshold_->accessibleName(),
                         {},
                         threshold_->value(),
                         [this](int place) { threshold_->setValue(place); },
                         threshold_->isEnabled()};
    for (int step = 0; step <= threshold_->maximum(); ++step) {
        threshold.values.push_back({QString::number(step / 100.0, 'f', 2), viz::number(step / 100.0, 2)});
    }
    return {quantity_->option(), optionOf("layer", *layers_, numberedKeys("input", layers_->segments().size())),
            threshold};
}

void DigatView::refresh() {
    foot_->setVisible(std::ranges::none_of(shown().whatIf.interventions, [this](const Applied& applied) {
        return applied.intervention.model == shown().run.model;
    }));
    request([](const Shown& asked,
               JobContext& job) { return digatPicture(job.client.trained(asked.run), asked.question()); },
            [this](DigatPicture picture) { draw(std::move(picture), shown()); });
}

void DigatView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && cutting_->isChecked()) {
        cutting_->setChecked(false);
    } else {
        ModelView::keyPressEvent(event);
    }
}

void DigatView::setCutting(bool cutting) {
    news_->graph().setCutting(cutting);
    reader_->graph().setCutting(cutting);
    hint_->setText(cutting ? tr("Click a node or an edge to cut it, and again to restore it. By keyboard: the arrows "
                                "reach a node, E steps through its edges, Enter cuts.")
                           : tr("The ringed node’s edges are numbered with what it takes from each neighbour."));
}

void DigatView::draw(DigatPicture picture, const Shown& shown) {
    picture_ = std::move(picture);
    drawn_ = shown;
    const Conditions& conditions = shown.scored.conditions;
    const int last = static_cast<int>(picture_.stages.size()) - 1;
    if (layers_->segments().size() != last + 1) {
        QStringList names{tr("Input")};
        for (int layer = 1; layer <= last; ++layer) {
            names << QString::number(layer);
        }
        layers_->setSegments(names);
        layers_->setCurrent(last);
    }
    news_->follow(picture_, conditions);
    if (reader_->follow(picture_, conditions) && !thresholdChosen_) {
        const QSignalBlocker quiet(threshold_);
        threshold_->setValue(digat::legibleThreshold(picture_, last));
    }
    interaction_->setChecked(std::ranges::count(conditions.interventions, noInteraction()) == 0);

    followClick();
}

void DigatView::followClick() {
    reader_->ring(followedClick(selection(), reader_->ringed(), static_cast<int>(picture_.clicks.size()),
                                [this](int click) { return picture_.clicks[click]->id; }));
    drawStage();
}

void DigatView::ringReaderNode(int node) {
    reader_->ring(node);
    // A topic is no click. With one still selected, the next picture would take the ring back to it.
    selection().selectClick(node < std::ssize(picture_.clicks) ? picture_.clicks[node]->id : "");
    drawStage();
}

void DigatView::drawStage() {
    if (picture_.stages.empty()) {
        return;
    }
    const int stage = layers_->current();
    const double threshold = threshold_->value() / 100.0;
    const Quantity quantity = quantity_->quantity();
    setSentence(digat::sentence(picture_, quantity, stage), digat::subLine(picture_, quantity, stage));
    threshold_->setEnabled(stage > 0);
    thresholdText_->setText(quantity == Quantity::Attention ? viz::number(threshold, 2) : viz::percent(2 * threshold));
    news_->display(picture_, *drawn_.marks, quantity, stage, threshold);
    reader_->display(picture_, *drawn_.marks, quantity, stage, threshold);
    drawBars(quantity, stage);
}

void DigatView::drawBars(Quantity quantity, int stage) {
    const auto fill = [quantity](viz::BarList& list, digat::Bars rows) {
        std::vector<double> values(rows.size());
        std::ranges::transform(rows, values.begin(), &viz::BarList::Row::value);
        list.setRows(std::move(rows), scaleOf(quantity, values), quantityName(quantity));
        return viz::shortNumber(list.scale().maximum);
    };
    const bool attention = quantity == Quantity::Attention;
    fill(*sources_, digat::sourceRows(picture_, quantity, stage));
    sourceCard_->setCaption(attention ? tr("The gate, 0 to 1; channel mean") : tr("Parts of its own score"));
    const QString ofClicks = fill(*clicks_, digat::clickRows(picture_, drawn_, quantity, stage));
    clickCard_->setCaption(attention ? tr("Attention, 0 to %1; the mark is even").arg(ofClicks)
                                     : tr("Contribution, through all layers"));
    const QString ofTopics = fill(*topics_, digat::topicRows(picture_, drawn_, quantity, stage));
    topicCard_->setCaption(attention ? tr("Attention, 0 to %1; marks: click shares").arg(ofTopics)
                                     : tr("Contribution, with their clicks"));
    for (viz::BarList* list : {clicks_, topics_}) {
        list->setPicked(QString::number(reader_->ringed()));
    }
}

} // namespace newsglass::ui
