#pragma once

#include "core/models/fum/fum.h"
#include "ui/views/fum/fum_drawing.h"

#include <QWidget>

class QCheckBox;

namespace newsglass::viz {
class Card;
class Waterfall;
} // namespace newsglass::viz

namespace newsglass::ui {

class ResponseCard;

/// The column beside FUM's document: the two paths, a mask's response, the heaviest words and the fields.
/// Where it is short, the last two give way to the response.
class SideCards : public QWidget {
    Q_OBJECT

public:
    SideCards();

    void showPaths(const FumPicture& picture);
    /// Shows the heaviest words and the fields. `name` is that of the drawing's weights.
    void showWeights(const FumDrawing& drawing, const QString& name, const viz::CategoryMarks& marks);
    void setResponding(bool responding);

    ResponseCard& response() const { return *response_; }
    viz::BarList& topWords() const { return *top_; }
    viz::BarList& byField() const { return *byField_; }

    QSize minimumSizeHint() const override { return {232, 380}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void muteToggled(newsglass::fum::Path path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void share();

    viz::Card* pathCard_;
    QCheckBox* fine_;
    QCheckBox* coarse_;
    viz::Waterfall* paths_;
    ResponseCard* response_;
    viz::Card* topCard_;
    viz::BarList* top_;
    viz::Card* fieldCard_;
    viz::BarList* byField_;
    bool responding_ = false;
};

} // namespace newsglass::ui
