#pragma once

#include "ui/views/fum/fum_drawing.h"
#include "ui/views/fum/mask_study.h"
#include "viz/widgets/card.h"

class QPushButton;

namespace newsglass::ui {

/// The words that respond most to one mask, what it does to the candidate, and the buttons that apply or lift it.
class ResponseCard : public viz::Card {
    Q_OBJECT

public:
    ResponseCard();

    void setSubject(const MaskSubject& subject);
    /// Says that the response is being measured or, with a `failure`, that it could not be.
    void showWaiting(const QString& failure);
    /// Shows a response. `drawing` is tinted by it.
    void showResponse(const FumPicture& picture, const FumResponse& response, const FumDrawing& drawing,
                      const viz::CategoryMarks& marks);
    viz::BarList& list() const { return *list_; }

signals:
    void toggleWanted(const newsglass::Applied& mask);
    void closeWanted();

private:
    MaskSubject subject_;
    viz::Label* scale_;
    viz::BarList* list_;
    viz::Label* outcome_;
    QPushButton* mask_;
    QPushButton* everywhere_;
};

} // namespace newsglass::ui
