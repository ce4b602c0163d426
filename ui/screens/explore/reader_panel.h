#pragma once

#include "core/store/search.h"
#include "ui/screens/explore/exploration.h"
#include "ui/widgets/controls.h"

class QLineEdit;
class QStackedWidget;

namespace newsglass::ui {

class HitList;
class Notice;

/// The search field and its quick filters. Below them is the reader's history or, during a search, what it found.
class ReaderPanel : public Panel {
    Q_OBJECT
public:
    explicit ReaderPanel(Exploration& exploration);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeFilters();
    QWidget* makeResults();
    void offerFilters();
    ImpressionSearch wanted() const;
    void search();
    void fetch(store::SearchCursor from, const std::function<void(store::SearchPage)>& show);
    void showHits(store::SearchPage page);
    void showCount();
    void select(const ImpressionHit& hit);
    void showHistory();

    Exploration& exploration_;
    QLineEdit* field_;
    QPushButton* wrong_ = nullptr;
    QPushButton* disagree_ = nullptr;
    QPushButton* coldReader_ = nullptr;
    QPushButton* coldArticle_ = nullptr;
    QPushButton* hasBody_ = nullptr;
    QStackedWidget* pages_;
    viz::Label* count_;
    HitList* hits_;
    Notice* notice_;
    ImpressionSearch query_; ///< The search whose hits are listed.
    std::optional<store::SearchCursor> next_;
    bool searching_ = false;
    bool chooseWhenFound_ = false; ///< Whether Enter came before the results.
};

} // namespace newsglass::ui
