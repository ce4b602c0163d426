// What FUM's tab does with the pointer, the selection and the buttons that intervene.

#include "ui/views/fum/fum_view.h"

#include "ui/views/fum/response_card.h"
#include "ui/views/fum/side_cards.h"
#include "ui/views/shared/phrases.h"
#include "ui/views/shared/picking.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QShortcut>

#include <algorithm>

namespace newsglass::ui {

void FumView::wirePicking() {
    const auto articleAt = [this](int spot) {
        return spot < 0 ? "" : document_->data().rows[document_->placeOf(spot).row].key.toStdString();
    };
    connect(document_, &viz::Canvas::picked, this, [=, this](int spot) {
        if (document_->placeOf(spot).word < 0) {
            selection().selectClick(articleAt(spot));
        } else {
            pickEntry(entryAt(spot));
        }
    });
    connect(document_, &viz::Canvas::hovered, this, [=, this](int spot) {
        selection().hover(articleAt(spot), spot < 0 ? "" : document_->wordOf(spot).toStdString());
    });
    for (viz::BarList* list : {&side_->topWords(), &side_->response().list()}) {
        connect(list, &viz::Canvas::hovered, this, [this, list](int row) {
            const SelectedWord word = row < 0 ? SelectedWord() : wordOf(list->rows()[row].key.toInt());
            selection().hover(word.article, word.text);
        });
    }
    connect(&side_->topWords(), &viz::Canvas::picked, this,
            [this](int row) { pickEntry(side_->topWords().rows()[row].key.toInt()); });
    // Selecting it would make it the word to mask, and so take the list away.
    connect(&side_->response().list(), &viz::Canvas::picked, this, [this](int row) {
        showResponse(true);
        const int entry = side_->response().list().rows()[row].key.toInt();
        drawAll();
        document_->reveal(document_->spotOf(entries_.at(entry).place));
    });
    connect(&side_->byField(), &viz::Canvas::picked, this,
            [this](int row) { fields_->setCurrentIndex(fields_->currentIndex() == row + 1 ? 0 : row + 1); });
    connect(&selection(), &Selection::changed, this, &FumView::followSelection);
    connect(&selection(), &Selection::hoveredChanged, this, [this] {
        document_->setLit(viz::fromUtf8(selection().hovered()));
        document_->setLitWord(viz::fromUtf8(selection().hoveredWord()));
    });
}

void FumView::wireInterventions() {
    const auto toggleMask = [this](const Applied& mask) { toggle(mask.intervention, viz::fromUtf8(mask.label)); };
    connect(&side_->response(), &ResponseCard::toggleWanted, this, toggleMask);
    const auto toggleSubject = [=, this] {
        if (subject_) {
            toggleMask(Applied(subject_->mask));
        }
    };
    new QShortcut(Qt::Key_Delete, this, this, toggleSubject, Qt::WidgetWithChildrenShortcut);
    connect(&side_->response(), &ResponseCard::closeWanted, this, [this] {
        showResponse(false);
        selection().selectWord({});
        drawAll();
    });
    connect(side_, &SideCards::muteToggled, this, [this](fum::Path path) {
        toggle(fum::mutePath(path), path == fum::Path::Fine ? tr("Mute the fine path") : tr("Mute the coarse path"));
    });
}

int FumView::entryAt(int spot) const {
    return static_cast<int>(std::ranges::find(entries_, document_->placeOf(spot), &FumDrawing::Entry::place) -
                            entries_.begin());
}

SelectedWord FumView::wordOf(int entry) const {
    const FumDrawing::Entry& found = entries_.at(entry);
    return selectedWord(picture_.clicks[found.click].text, found.field, found.token);
}

void FumView::pickEntry(int entry) {
    const SelectedWord word = wordOf(entry);
    {
        // What lies between the click and its word is not to be drawn.
        const QScopedValueRollback picking(picking_, true);
        selectInClick(selection(), word.article, word);
    }
    pickedEntry_ = entry;
    followSelection();
}

void FumView::followSelection() {
    if (drawn_.marks && !picking_) {
        study(); // The tints of a former response stay until the next is measured.
        drawPicked();
    }
}

void FumView::drawPicked() {
    const auto& word = selection().word();
    const auto matches = [&](const FumDrawing::Entry& entry) {
        return word && entry.field == word->field && entry.token == word->token &&
               picture_.clicks[entry.click].text.article->id == word->article;
    };
    if (pickedEntry_ < 0 || pickedEntry_ >= std::ssize(entries_) || !matches(entries_[pickedEntry_])) {
        const auto found = std::ranges::find_if(entries_, matches);
        pickedEntry_ = found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
    }
    document_->setPicked(viz::fromUtf8(selection().click()),
                         pickedEntry_ < 0 ? viz::TintedText::Place() : entries_[pickedEntry_].place);
    if (const QString key = QString::number(pickedEntry_); key != side_->topWords().pickedKey()) {
        side_->topWords().setPicked(key);
    }
}

} // namespace newsglass::ui
