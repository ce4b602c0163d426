#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"
#include "ui/views/shared/quantity.h"

namespace newsglass::viz {
class BarList;
class Card;
class Legend;
class Ribbons;
} // namespace newsglass::viz

namespace newsglass::ui {

/// What moved the score on each side: the reader's interests or clicks, and the words of the candidate's title.
class ContributionPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContributionPanel(Selection& selection);

    void present(const GazrecPicture& picture, std::shared_ptr<const viz::CategoryMarks> marks);
    ViewOption option() { return quantity_->option(); }
    QString sentence() const;
    /// What the reader's parts add up to.
    QString sumLine() const;

signals:
    void changed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTitle();
    Quantity quantity() const;
    /// A value for each interest of a generated reader, or else for each click.
    std::vector<double> readerValues() const;
    QString readerName(int place) const;
    void draw();

    GazrecPicture picture_;
    std::shared_ptr<const viz::CategoryMarks> marks_;
    QuantitySwitch* quantity_;
    viz::Card* readerCard_;
    viz::BarList* reader_;
    viz::Card* titleCard_;
    viz::Legend* titleLegend_;
    viz::Ribbons* title_;
};

} // namespace newsglass::ui
