#pragma once

#include <QPushButton>

#include <functional>

class QLayout;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// A "How to read this" button. It pops up what `note` gives, which is rich text and so holds none of the user's.
QPushButton* readingNoteButton(std::function<QString()> note);

/// The top of a screen: its opening sentence, then that button and the one that exports it.
QLayout* screenHeading(viz::Label* sentence, std::function<QString()> note, QPushButton* exporter);

} // namespace newsglass::ui
