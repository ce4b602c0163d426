#include "ui/views/digat/digat_view.h"

#include "ui/views/digat/context_flow.h"
#include "ui/views/digat/graph_card.h"
#include "ui/views/intervention_strip.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/picking.h"
#include "ui/views/shared/view_controls.h"
#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/legend.h"
#include "viz/widgets/segmented_control.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QSlider>

#include <algorithm>

namespace newsglass::ui {
namespace {

using newsglass::digat::noInteraction;

/// The line below the opening sentence, which is about the last layer even when the cards show another.
QString subLine(bool interacting, int stage, int last) {
    const QString steering = interacting ? DigatView::tr("Each graph is steered by the other’s context.")
                                         : DigatView::tr("Neither graph is steered by the other now.");
    if (stage == last) {
        return DigatView::tr("%1 Edges show attention, as the mean of both directions.").arg(steering);
    }
    return DigatView::tr("That is after layer %1; the pictures show %2. %3")
        .arg(QString::number(last), stage == 0 ? DigatView::tr("the input") : DigatView::tr("layer %1").arg(stage),
             steering);
}

} // namespace

DigatView::DigatView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      layers_(new viz::SegmentedControl(tr("Layer"))),
      threshold_(inkSlider()),
      thresholdText_(new viz::Label(viz::Type::Control)),
      interaction_(new QCheckBox(tr("Interaction"))),
      cutting_(button(tr("Cut node or edge"))),
      news_(new digat::GraphCard(digat::Side::News, selection())),
      reader_(new digat::GraphCard(digat::Side::Reader, selection())),
      gateCard_(new viz::Card(tr("Local or global?"), tr("Gate, 0 to 1; channel mean"))),
      gate_(new viz::BarList(tr("Local or global"), viz::BarList::Style::Stacked)),
      contextCard_(new viz::Card(tr("Contexts between the graphs"))),
      contextLegend_(new viz::Legend(64)),
      contexts_(new ContextFlow),
      topicCard_(new viz::Card(tr("Topic weights"))),
      topics_(new viz::BarList(tr("Topic weights"), viz::BarList::Style::Inline)),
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
    connect(contexts_, &viz::Canvas::picked, this, [this](int stage) {
        layers_->setCurrent(stage);
        drawStage();
    });
    connect(&news_->graph(), &viz::EditableGraph::nodeChosen, this, [this](int node) {
        news_->ring(node);
        drawStage();
    });
    connect(&reader_->graph(), &viz::EditableGraph::nodeChosen, this, &DigatView::ringReaderNode);
    connect(topics_, &viz::Canvas::picked, this, [this](int row) { ringReaderNode(topics_->rows()[row].key.toInt()); });
    connect(&selection(), &Selection::clickChanged, this, &DigatView::followClick);
}

void DigatView::layOutControls() {
    threshold_->setAccessibleName(tr("Hide edges below"));
    threshold_->setRange(0, 50);
    threshold_->setPageStep(5);
    threshold_->setMinimumWidth(56);
    thresholdText_->setFixedWidth(28);
    interaction_->setToolTip(tr("Untick to run the model with neither graph steered by the other’s context"));
    interaction_->setFocusPolicy(Qt::TabFocus);
    cutting_->setToolTip(tr("Then click what to cut or restore. Delete does the same to what you point at."));
    cutting_->setCheckable(true);
    cutting_->setFixedWidth(cutting_->sizeHint().width());

    controls().addWidget(labelled(tr("Layer"), layers_));
    QWidget* hiding = labelled(tr("Hide edges below"), threshold_);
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
    gateCard_->addCanvas(gate_);
    contextCard_->addLegend(contextLegend_);
    contextCard_->addCanvas(contexts_);
    contextCard_->setMinimumHeight(142);
    topicCard_->addCanvas(topics_);
    topics_->setEmptyText(tr("No clicks, no topics."));
    for (viz::Card* card : {gateCard_, contextCard_, topicCard_}) {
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
    lower->addWidget(gateCard_, 23);
    lower->addWidget(contextCard_, 50);
    lower->addWidget(topicCard_, 27);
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
              "<p><b>Edges</b> are as thick and dark as the mean attention of their two directions. Pick a node to "
              "ring it: its edges then show its own weights, which sum to 1 with its self-loop.</p>"
              "<p><b>Labels</b> that find no room are left to the tooltips. Zoom with the wheel or + and −, drag to "
              "pan, and drag a node, or press Ctrl and an arrow, to move it.</p>"
              "<p><b>Cutting</b> runs the model again with nothing looking at that node, or along that edge. It "
              "stays in the picture, crossed out or dashed; cut it again to restore it. By keyboard, the arrows "
              "reach a node, E steps through its edges and Delete cuts.</p>"
              "<p><b>Below:</b> the gate between the article and its neighbours; the two contexts channel by "
              "channel, with what each hands the other between them; and the weights of the reader’s topics.</p>"
              "<p>Violet is attention: where the model looked, not what caused the result. Grey is activation.</p>");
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
    return {optionOf("layer", *layers_, numberedKeys("input", layers_->segments().size())), threshold};
}

void DigatView::refresh() {
    foot_->setVisible(std::ranges::none_of(shown().whatIf.interventions, [this](const Applied& applied) {
        return applied.intervention.model == shown().run.model;
    }));
    request([](const Shown& asked,
               JobContext& job) { return digatPicture(job.client.trained(asked.run), asked.scored, asked.candidate); },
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
    cutting_->setText(cutting ? tr("Stop cutting") : tr("Cut node or edge"));
    hint_->setText(cutting ? tr("Click a node or an edge to cut it, and again to restore it. By keyboard: the arrows "
                                "reach a node, E steps through its edges, Enter cuts.")
                           : tr("The ringed node’s edges show its own weights, which sum to 1 with its self-loop. "
                                "Attention is where the model looked, not the cause."));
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

    contextCard_->setCaption(tr("%1 channels; outliers capped").arg(picture_.stages.front().newsContext.size()));
    contexts_->setStages(picture_.stages);
    contextLegend_->setScale(tr("|Activation|"), contexts_->scale());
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
    const bool interacting = std::ranges::count(drawn_.scored.conditions.interventions, noInteraction()) == 0;
    setSentence(digat::sentence(picture_, drawn_),
                subLine(interacting, stage, static_cast<int>(picture_.stages.size()) - 1));
    threshold_->setEnabled(stage > 0);
    thresholdText_->setText(viz::number(threshold, 2));
    news_->display(picture_, *drawn_.marks, stage, threshold);
    reader_->display(picture_, *drawn_.marks, stage, threshold);

    gate_->setRows(digat::gateRows(picture_, stage), {}, tr("Share"));
    contexts_->setCurrent(stage);
    const auto& weights = picture_.stages[stage].topicWeights;
    const viz::Scale scale = attentionScale(std::vector<double>(weights.begin(), weights.end()));
    topics_->setRows(digat::topicRows(picture_, drawn_, stage), scale, tr("Attention"));
    topics_->setPicked(QString::number(reader_->ringed()));
    topicCard_->setCaption(weights.empty() ? QString()
                                           : tr("Attention, 0 to %1; sums to 1").arg(viz::shortNumber(scale.maximum)));
}

} // namespace newsglass::ui
