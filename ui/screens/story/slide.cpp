#include "ui/screens/story/slide.h"

#include "ui/screens/explore/history_panel.h"
#include "ui/screens/explore/ranking_panel.h"
#include "ui/state/edit_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr int captionWidth = 332;
constexpr QSize viewSize(820, 648);
constexpr int longestNote = 4000; ///< The characters at which a note is cut: more than fit in the smallest type.

/// A title and a note, as large as their room lets them be.
class Caption : public QLabel {
public:
    explicit Caption(const Bookmark& bookmark)
        : title_(viz::shortened(bookmark.title, 200).toHtmlEscaped()),
          note_(bookmark.note.left(longestNote).toHtmlEscaped().replace('\n', "<br>")) {
        setTextFormat(Qt::RichText);
        setWordWrap(true);
        setAlignment(Qt::AlignTop);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        for (int pixels = 19; pixels >= 10; --pixels) {
            setText(QString("<p style='font-size: %1px; font-weight: 600; margin-bottom: %2px'>%3</p>"
                            "<p style='font-size: %2px; line-height: 110%; margin-top: 0'>%4</p>")
                        .arg(QString::number(pixels * 7 / 5), QString::number(pixels), title_, note_));
            if (heightForWidth(width()) <= height()) {
                break;
            }
        }
    }

private:
    QString title_;
    QString note_;
};

} // namespace

Slide::Slide(OpenWorkspace& openWorkspace, TrainQueue& queue, const Bookmark& bookmark, int number, int count)
    : side_(new Panel),
      lists_(new QWidget),
      facts_(paragraph()),
      stage_(new Stage(openWorkspace, queue, bookmark.view)) {
    setAutoFillBackground(true);
    auto* lists = column(0);
    auto* history = new HistoryPanel(stage_->exploration());
    history->setContentsMargins(8, 0, 8, 0);
    lists->addWidget(history, 1);
    lists->addWidget(new RankingPanel(stage_->exploration()), 1);
    lists_->setLayout(lists);
    lists_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    facts_->setStyleSheet("font-size: 13px");

    auto* words = column(8, {22, 22, 20, 0});
    words->addWidget(new Caption(bookmark), 1);
    words->addWidget(facts_);
    auto* side = column(8);
    side->addLayout(words, 1);
    side->addWidget(lists_, 3);
    side->addWidget(makeFoot(number, count));
    side_->setLayout(side);
    // The lists go before the stage, whose exploration they show.
    auto* layout = row(0);
    layout->addWidget(side_);
    layout->addWidget(stage_, 1);
    setLayout(layout);
    showLists(false);

    connect(&stage_->exploration(), &Exploration::changed, this, &Slide::describe);
    connect(&stage_->exploration().selection(), &Selection::candidateChanged, this, &Slide::describe);
}

QSize Slide::leastSize() const {
    return viewSize + QSize(side_->minimumWidth(), 0);
}

void Slide::showLists(bool shown) {
    lists_->setVisible(shown);
    facts_->setVisible(!shown);
    side_->setFixedWidth(shown ? viz::metric::leftColumn : captionWidth);
}

QWidget* Slide::makeFoot(int number, int count) {
    auto* layout = row(0, {12, 0, 10, 10});
    const auto add = [&](const QString& name, const QString& key, const QString& picture, auto act) {
        auto* control = button(picture.isEmpty() ? name : QString(), Look::Quiet);
        if (!picture.isEmpty()) {
            control->setIcon(icon(picture));
        }
        control->setAccessibleName(name);
        control->setToolTip(QString("%1 (%2)").arg(name, key));
        connect(control, &QPushButton::clicked, this, act);
        layout->addWidget(control);
        return control;
    };
    add(tr("Previous slide"), "←", "back", [this] { emit stepWanted(-1); })->setEnabled(number > 1);
    layout->addWidget(new viz::Label(viz::Type::Text, &viz::Theme::secondary, tr("%1 of %2").arg(number).arg(count)));
    add(tr("Next slide"), "→", "forward", [this] { emit stepWanted(1); })->setEnabled(number < count);
    layout->addStretch(1);
    add(tr("Lists"), "L", {}, &Slide::listsWanted);
    add(tr("Reset"), "R", {}, &Slide::resetWanted);
    add(tr("Stop presenting"), "Esc", "close", &Slide::endWanted);
    auto* foot = new QWidget;
    foot->setObjectName("presenterFoot");
    foot->setLayout(layout);
    return foot;
}

void Slide::describe() {
    Exploration& exploration = stage_->exploration();
    const auto& scene = exploration.scene();
    const auto candidate = scene ? scene->findCandidate(exploration.selection().candidate()) : std::nullopt;
    if (!candidate) {
        return;
    }
    const WhatIf& whatIf = exploration.whatIf();
    QStringList lines{
        viz::quoted(viz::shortened(headline(*whatIf.versionOf(scene->logged.candidates[*candidate])), 90)),
        stage_->standing()};
    QStringList marks{whatIf.madeUp ? tr("No real reader") : tr("Reader %1").arg(readerName(scene->impression.reader))};
    if (const Run* run = exploration.runOf(exploration.model()); run && run->data.trainsOn(scene->impression.split)) {
        marks << tr("Used in training");
    }
    if (scene->impression.sampled) {
        marks << tr("Sampled candidates");
    }
    if (exploration.openWorkspace().dataset()->synthetic) {
        marks << tr("Synthetic data");
    }
    facts_->setText((lines << marks.join(" · ")).join('\n'));
}

} // namespace newsglass::ui
