#include "ui/views/fum/fum_view.h"

#include "ui/views/fum/fum_wording.h"
#include "ui/views/fum/response_card.h"
#include "ui/views/fum/side_cards.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/quantity.h"
#include "ui/views/shared/view_controls.h"
#include "viz/canvas/text.h"
#include "viz/widgets/legend.h"
#include "viz/widgets/segmented_control.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace newsglass::ui {

FumView::FumView(const ViewContext& context, QWidget* parent)
    : ModelView(context, parent),
      study_(new MaskStudy(context.interaction, this)),
      weights_(new viz::SegmentedControl(tr("Weights"),
                                         {tr("Contribution"), tr("Query"), tr("Key"), tr("Pooling"), tr("Response")})),
      heads_(new HeadChooser),
      fields_(new QComboBox),
      tintAll_(new QCheckBox(tr("Tint all"))),
      documentCard_(new viz::Card(tr("The history as one document"))),
      legend_(new viz::Legend(110)),
      document_(new viz::TintedText(tr("The history as one document"), viz::TintedText::Style::Document)),
      side_(new SideCards) {
    weights_->setCurrent(static_cast<int>(plain_));
    fields_->setAccessibleName(tr("Field"));
    fields_->addItem(tr("All fields"));
    for (const Field field : fum::fields) {
        fields_->addItem(fieldTitle(field), static_cast<int>(field));
    }
    tintAll_->setAccessibleName(tr("Tint all words"));
    tintAll_->setToolTip(tr("Tint every word, not only the heaviest fifth"));
    tintAll_->setFocusPolicy(Qt::TabFocus);
    document_->setEmptyText(
        tr("This reader has no clicks, so the document is empty. Pick another reader, or tick or add a click."));
    layOut();

    connect(weights_, &viz::SegmentedControl::chosen, this, [this](int index) {
        plain_ = showsResponse() ? plain_ : static_cast<Weights>(index);
        drawAll();
    });
    connect(tintAll_, &QCheckBox::toggled, this, &FumView::drawAll);
    connect(heads_, &HeadChooser::chosen, this, &FumView::drawAll);
    connect(fields_, &QComboBox::currentIndexChanged, this, &FumView::drawAll);
    connect(study_, &MaskStudy::answered, this, [this] {
        drawResponse();
        if (showsResponse()) {
            drawDocument();
        }
    });
    wirePicking();
    wireInterventions();
}

void FumView::layOut() {
    controls().addWidget(weights_);
    controls().addWidget(labelled(tr("Head"), heads_));
    controls().addWidget(fields_);
    controls().addStretch();
    controls().addWidget(tintAll_);

    documentCard_->addLegend(legend_);
    documentCard_->addCanvas(document_);
    auto* row = new QHBoxLayout(&content());
    row->setContentsMargins({});
    row->setSpacing(viz::metric::cardGap);
    row->addWidget(documentCard_, 72);
    row->addWidget(side_, 28);
}

QString FumView::howToRead() const {
    return tr("<p>FUM’s <b>fine path</b> joins the words of all clicks into one document. Each head pools the document "
              "into one <b>query</b>, and with that into one <b>key</b>, which then acts on every word. These weights "
              "sum to 1 over the document. <b>Pooling</b> weights then make each click’s vector, and sum to 1 within "
              "it. None of them depends on the candidate.</p>"
              "<p>Its <b>coarse path</b> encodes each click alone. The thick bar of a row is the click’s part on the "
              "fine path, the thin one on the coarse path.</p>"
              "<p><b>The shares</b> split the candidate’s advantage, which is its score minus the mean score of the "
              "other candidates (at most 40), between the two paths. Orange raises it and blue lowers it. Untick a "
              "path "
              "to mute it.</p>"
              "<p><b>Pick a word</b>, and FUM is run again without it. The fine path’s share is a sum over the words, "
              "and "
              "<b>Response</b> shows how each word’s term of it changes. <b>Mask</b> keeps the word out, and ranks "
              "again.</p>"
              "<p>Only the heaviest fifth of the words is tinted until you ask for all. Under Pooling, the top words "
              "go by their weight as a multiple of even in their click.</p>") +
           quantityNote();
}

std::vector<ViewOption> FumView::options() {
    QStringList fields{"all"};
    for (const Field field : fum::fields) {
        fields << viz::fromUtf8(fieldName(field));
    }
    return {optionOf("weights", *weights_, {"contribution", "query", "key", "pooling", "response"}), heads_->option(),
            optionOf("field", *fields_, fields), optionOf("tint-all", *tintAll_)};
}

void FumView::refresh() {
    request(
        [](const Shown& asked, JobContext& job) { return fumPicture(job.client.trained(asked.run), asked.question()); },
        [this](FumPicture picture) { draw(std::move(picture), shown()); });
}

void FumView::showEvent(QShowEvent* /*event*/) {
    if (selection().word() || showsResponse()) {
        drawAll();
    }
}

void FumView::draw(FumPicture picture, const Shown& shown) {
    // A new mask is shown by its response, until the last one is lifted.
    if (picture.masks.size() > picture_.masks.size()) {
        showResponse(true);
    } else if (picture.clicks.empty() || (picture.masks.empty() && !picture_.masks.empty())) {
        showResponse(false);
    }
    picture_ = std::move(picture);
    drawn_ = shown;
    entries_.clear();
    heads_->setHeads(picture_.heads);
    side_->showPaths(picture_);
    drawAll();
}

FumDrawing::Choice FumView::choiceOf(Weights weights) const {
    const QVariant field = fields_->currentData();
    return {weights, heads_->head(), field.isValid() ? std::optional(static_cast<Field>(field.toInt())) : std::nullopt,
            !tintAll_->isChecked(), study_->response()};
}

bool FumView::showsResponse() const {
    return weights_->current() == static_cast<int>(Weights::Response);
}

void FumView::showResponse(bool shows) {
    weights_->setCurrent(static_cast<int>(shows ? Weights::Response : plain_));
}

void FumView::study() {
    subject_ = selection().word() ? subjectAt(picture_, *selection().word()) : std::nullopt;
    if (!subject_ && showsResponse()) {
        subject_ = defaultSubject(picture_);
    }
    // A word picked in another tab is measured once this one is opened.
    if (subject_ && isVisible()) {
        study_->ask(drawn_, subject_->mask.intervention);
    } else {
        study_->forget();
    }
    drawResponse();
}

void FumView::drawAll() {
    if (!drawn_.marks) {
        return;
    }
    study();
    side_->showWeights(FumDrawing(picture_, choiceOf(plain_)), weights_->segments().at(static_cast<int>(plain_)),
                       *drawn_.marks);
    drawDocument();
}

void FumView::drawDocument() {
    const auto weights = static_cast<Weights>(weights_->current());
    const FumDrawing drawing(picture_, choiceOf(weights));
    const bool byHead = weights == Weights::Query || weights == Weights::Key;
    const bool empty = picture_.clicks.empty();
    setSentence(showsResponse() && subject_ ? responseSentence(picture_, drawing, subject_->spelling)
                                            : fumSentence(picture_, drawing),
                fumSubLine(picture_, drawing));
    heads_->setEnabled(byHead && !empty);
    weights_->setEnabled(!empty);
    fields_->setEnabled(!empty);
    tintAll_->setHidden(empty);
    legend_->setScale(byHead ? tr("Attention, %1").arg(headText(heads_->head(), picture_.heads)) : drawing.quantity(),
                      drawing.scale());
    legend_->setHidden(drawing.chosen().empty());
    documentCard_->setCaption(documentCaption(picture_, drawing, weights_->segments().at(weights_->current())));
    entries_ = drawing.entries();
    document_->setData(drawing.document(*drawn_.marks));
    drawPicked();
}

void FumView::drawResponse() {
    side_->setResponding(subject_.has_value());
    if (!subject_) {
        return;
    }
    ResponseCard& card = side_->response();
    card.setSubject(*subject_);
    if (const FumResponse* response = study_->response()) {
        card.showResponse(picture_, *response, FumDrawing(picture_, choiceOf(Weights::Response)), *drawn_.marks);
    } else {
        card.showWaiting(study_->failure());
    }
}

} // namespace newsglass::ui
