#include "ui/views/digat/digat_view.h"

#include "ui/views/digat/context_flow.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/view_controls.h"
#include "viz/card.h"
#include "viz/label.h"
#include "viz/legend.h"
#include "viz/segmented_control.h"
#include "viz/text.h"

#include <QBoxLayout>
#include <QSlider>

#include <algorithm>

namespace newsglass::ui {

DigatView::DigatView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      layers_(new viz::SegmentedControl(tr("Layer"))),
      threshold_(inkSlider()),
      thresholdText_(new viz::Label(viz::Type::Control)),
      news_(makeGraphCard(tr("The candidate’s news graph"))),
      reader_(makeGraphCard(tr("The reader’s graph"))),
      gateCard_(new viz::Card(tr("Local or global?"))),
      gate_(new viz::BarList(tr("Local or global"), viz::BarList::Style::Stacked)),
      contextCard_(new viz::Card(tr("Contexts between the graphs"))),
      contextLegend_(new viz::Legend(64)),
      contexts_(new ContextFlow),
      topicCard_(new viz::Card(tr("Topic weights"))),
      topics_(new viz::BarList(tr("Topic weights"), viz::BarList::Style::Inline)) {
    threshold_->setAccessibleName(tr("Hide edges below"));
    threshold_->setRange(0, 50);
    threshold_->setPageStep(5);
    threshold_->setFixedWidth(110);
    reader_.graph->setEmptyText(
        tr("This reader has no clicks, so there is no graph. Pick another reader, or tick or add a click."));
    topics_->setEmptyText(tr("No clicks, no topics."));
    layOut();

    connect(layers_, &viz::SegmentedControl::chosen, this, &DigatView::drawStage);
    connect(threshold_, &QSlider::valueChanged, this, [this] {
        thresholdChosen_ = true;
        drawStage();
    });
    connect(contexts_, &viz::Canvas::picked, this, [this](int stage) {
        layers_->setCurrent(stage);
        drawStage();
    });
    connect(news_.graph, &viz::Canvas::picked, this, [this](int node) {
        news_.ringed = node;
        drawStage();
    });
    connect(reader_.graph, &viz::Canvas::picked, this, &DigatView::ringReaderNode);
    connect(topics_, &viz::Canvas::picked, this, [this](int row) { ringReaderNode(topics_->rows()[row].key.toInt()); });
    connect(&selection(), &Selection::clickChanged, this, &DigatView::followClick);
}

DigatView::GraphCard DigatView::makeGraphCard(const QString& title) {
    const GraphCard made{new viz::Card(title), new viz::Graph(title),
                         new viz::Label(viz::Type::Caption, &viz::Theme::muted), new viz::Legend(84)};
    made.card->body()->setSpacing(2);
    made.card->addCanvas(made.graph);
    made.note->setMaximumLines(2);
    made.note->setFixedHeight(30);
    QHBoxLayout* foot = made.card->addRow();
    foot->addWidget(made.note, 1);
    foot->addWidget(made.legend);
    viz::Graph* graph = made.graph;
    connect(graph, &viz::Canvas::hovered, this, [this, graph](int node) {
        selection().hover(node < 0 ? "" : graph->data().nodes[node].key.toStdString());
    });
    connect(&selection(), &Selection::hoveredChanged, graph,
            [this, graph] { graph->setLit(viz::fromUtf8(selection().hovered())); });
    return made;
}

void DigatView::layOut() {
    controls().addWidget(labelled(tr("Layer"), layers_));
    QWidget* hiding = labelled(tr("Hide edges below"), threshold_);
    hiding->layout()->addWidget(thresholdText_);
    controls().addWidget(hiding);
    controls().addStretch();
    addZoomButtons(controls(), {news_.graph, reader_.graph});

    gateCard_->addCanvas(gate_);
    contextCard_->addLegend(contextLegend_);
    contextCard_->addCanvas(contexts_);
    contextCard_->setMinimumHeight(142);
    topicCard_->addCanvas(topics_);
    for (viz::Card* card : {gateCard_, contextCard_, topicCard_}) {
        card->setMaximumHeight(230);
    }

    auto* graphs = new QHBoxLayout;
    graphs->addWidget(news_.card, 1);
    graphs->addWidget(reader_.card, 1);
    auto* lower = new QHBoxLayout;
    lower->addWidget(gateCard_, 24);
    lower->addWidget(contextCard_, 49);
    lower->addWidget(topicCard_, 27);
    auto* column = new QVBoxLayout(&content());
    column->setContentsMargins({});
    column->setSpacing(viz::metric::cardGap);
    column->addLayout(graphs, 74);
    column->addLayout(lower, 26);
}

QString DigatView::howToRead() const {
    return tr("<p>DIGAT builds two graphs. One holds the candidate and the training articles most like it, in rings "
              "by hop. The other holds the reader’s clicks, each joined to its topic and to the other clicks of that "
              "topic. In each layer a graph is updated under the other’s context.</p>"
              "<p><b>Edges</b> are as thick and dark as the mean attention of their two directions. Pick a node to "
              "ring it: its edges then show its own weights, which sum to 1 with its self-loop, and are never "
              "hidden.</p>"
              "<p><b>Labels</b> that find no room are left to the tooltips. Zoom with the wheel or + and −, and pan by "
              "dragging, to see more.</p>"
              "<p><b>Below:</b> the gate between the article and its neighbours, the two contexts channel by channel, "
              "whose last product is the score, and the weights of the reader’s topics.</p>"
              "<p>Violet is attention: where the model looked, not what caused the result. Grey is activation.</p>");
}

void DigatView::refresh() {
    request([scored = shown().scored,
             candidate = shown().candidate](Recommender& digat, const Workspace&,
                                            const Progress&) { return digatPicture(digat, scored, candidate); },
            [this](DigatPicture picture) { draw(std::move(picture), shown()); });
}

void DigatView::draw(DigatPicture picture, const Shown& shown) {
    if (!std::ranges::equal(picture.clicks, picture_.clicks, {}, &Article::id, &Article::id)) {
        reader_.graph->resetZoom();
    }
    news_.graph->resetZoom();
    picture_ = std::move(picture);
    marks_ = shown.marks;
    const int last = static_cast<int>(picture_.stages.size()) - 1;
    if (layers_->segments().size() != last + 1) {
        QStringList names{tr("Input")};
        for (int layer = 1; layer <= last; ++layer) {
            names << QString::number(layer);
        }
        layers_->setSegments(names);
        layers_->setCurrent(last);
    }
    if (!thresholdChosen_) {
        const QSignalBlocker quiet(threshold_);
        threshold_->setValue(digat::legibleThreshold(picture_, last));
    }
    setSentence(
        digat::sentence(picture_, shown),
        tr("Each graph is updated with the other’s context. Thicker edges are where it looked, not the cause."));

    const auto related = std::ssize(picture_.news) - 1;
    const QString similarity = viz::fromUtf8(picture_.similarity);
    news_.card->setCaption(related == 0 ? tr("No training article is near enough by %1").arg(similarity)
                                        : tr("%1 within %2, by %3")
                                              .arg(viz::counted(related, "neighbour"),
                                                   viz::counted(picture_.news.back().hop, "hop"), similarity));
    reader_.card->setCaption(picture_.clicks.empty() ? QString()
                                                     : tr("%1 around %2")
                                                           .arg(viz::counted(std::ssize(picture_.clicks), "click"),
                                                                viz::counted(std::ssize(picture_.topics), "topic")));
    const auto channels = picture_.stages.front().newsContext.size();
    gateCard_->setCaption(tr("Gate, 0 to 1; channel mean"));
    contextCard_->setCaption(tr("%1 channels; outliers capped").arg(channels));
    contexts_->setStages(picture_.stages);
    contextLegend_->setScale(tr("|Activation|"), contexts_->scale());
    news_.ringed = 0;
    reader_.ringed = digat::leadingClick(picture_);
    followClick();
}

void DigatView::followClick() {
    const auto clicks = static_cast<int>(picture_.clicks.size());
    const auto isPicked = [&](int node) {
        return node >= 0 && node < clicks && picture_.clicks[node]->id == selection().click();
    };
    // Of an article's several clicks, the one picked here stays; one picked elsewhere means the latest.
    for (int click = clicks - 1; click >= 0 && !isPicked(reader_.ringed); --click) {
        if (isPicked(click)) {
            reader_.ringed = click;
        }
    }
    drawStage();
}

void DigatView::ringReaderNode(int node) {
    reader_.ringed = node;
    if (node < std::ssize(picture_.clicks)) {
        selection().selectClick(picture_.clicks[node]->id);
    }
    drawStage();
}

void DigatView::drawStage() {
    if (picture_.stages.empty()) {
        return;
    }
    const int stage = layers_->current();
    const double threshold = threshold_->value() / 100.0;
    threshold_->setEnabled(stage > 0);
    thresholdText_->setText(viz::number(threshold, 2));
    drawGraph(news_, digat::newsGraph(picture_, *marks_, {stage, threshold, news_.ringed}));
    drawGraph(reader_, digat::readerGraph(picture_, *marks_, {stage, threshold, reader_.ringed}));

    gate_->setRows(digat::gateRows(picture_, stage), {}, tr("Share"));
    contexts_->setCurrent(stage);
    const auto& weights = picture_.stages[stage].topicWeights;
    const viz::Scale scale = attentionScale(std::vector<double>(weights.begin(), weights.end()));
    topics_->setRows(digat::topicRows(picture_, *marks_, stage), scale, tr("Attention"));
    topics_->setPicked(QString::number(reader_.ringed));
    topicCard_->setCaption(weights.empty() ? QString()
                                           : tr("Attention, 0 to %1; sums to 1").arg(viz::shortNumber(scale.maximum)));
}

void DigatView::drawGraph(const GraphCard& card, digat::DrawnGraph drawn) {
    const bool weighted = layers_->current() > 0;
    QString note = tr("Mean of both directions; at the ringed node, its own weights.");
    if (drawn.edges == 0) {
        note.clear();
    } else if (!weighted) {
        note = tr("Edges have no weights before the first layer.");
    } else if (drawn.hidden > 0) {
        note = tr("Mean of both directions; %1 of %2 edges are too light to show.").arg(drawn.hidden).arg(drawn.edges);
    }
    card.note->setText(note);
    card.legend->setScale(tr("Attention"), drawn.data.scale);
    card.legend->setVisible(weighted && !drawn.data.nodes.empty());
    card.graph->setData(std::move(drawn.data));
}

} // namespace newsglass::ui
