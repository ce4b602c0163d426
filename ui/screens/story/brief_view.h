#pragma once

#include "ui/screens/story/brief.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {

/// An exhibit as a card.
class ExhibitCard : public viz::Card {
public:
    explicit ExhibitCard(const Brief::Exhibit& exhibit);
};

/// A brief on screen, without its question and its footnote.
class BriefView : public QWidget {
public:
    explicit BriefView(const Brief& brief);
};

} // namespace newsglass::ui
