#pragma once

#include "ui/views/internals/tap_drawing.h"

class QBoxLayout;
class QComboBox;

namespace newsglass::viz {
class Card;
class Legend;
} // namespace newsglass::viz

namespace newsglass::ui {

class HeadCard;

/// One forward pass: the list of its taps, the chosen one's small multiples, and the chosen head.
class TapPage : public QWidget {
    Q_OBJECT
public:
    explicit TapPage(Selection& selection);

    void present(std::shared_ptr<const Inspections> seen, const Shown& shown);
    /// Chooses a head, for later passes too. Where one lacks that head or tap, it shows its first.
    void showHead(HeadPlace place);
    void setDifference(bool difference);

    /// The list box for the article of a tap that is drawn an article at a time. The owner lays it out.
    QComboBox* articleChooser() const { return articles_; }
    bool hasPages() const { return !pages_.empty(); }
    /// Puts a button under the list of taps.
    void addBelowTaps(QWidget* action);

    /// Declares the taps as "title_attention", or "news_edges.2" for a layer. The picture names the tap and the head.
    ViewOption tapOption();
    ViewOption headOption();
    ViewOption articleOption();

    const HeadPlace& head() const { return head_; }
    QString sentence() const;
    QString subLine() const;

signals:
    /// Emitted when the page shows another head, or new numbers.
    void changed();
    void toggleWanted(const newsglass::Intervention& intervention, const QString& label);

private:
    void drawTap();
    void drawMultiples();
    void drawHead();
    AxisItemKey choosePage(const Tap& tap);
    void turnTo(int page);
    /// Turns to the article that was selected last.
    void follow(const std::string& article);
    void followWord();

    Selection& selection_;
    viz::Card* tapCard_;
    viz::EntryList* tapList_;
    QComboBox* articles_;
    viz::Card* multiplesCard_;
    viz::Legend* legend_;
    viz::Multiples* multiples_;
    HeadCard* headCard_;
    QBoxLayout* stack_;

    std::shared_ptr<const Inspections> seen_;
    Shown shown_;
    std::vector<const Tap*> taps_;
    std::vector<SheetPage> pages_;
    TapDrawing drawing_;
    HeadPlace wanted_;
    HeadPlace head_; ///< The head on show: the nearest to the chosen one that this pass has.
    AxisItemKey wantedPage_;
    bool difference_ = false;
};

} // namespace newsglass::ui
