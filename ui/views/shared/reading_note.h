#pragma once

#include <QPushButton>

#include <functional>

namespace newsglass::ui {

/// A "How to read this" button. It pops up what `note` gives, which is rich text and so holds none of the user's.
QPushButton* readingNoteButton(std::function<QString()> note);

} // namespace newsglass::ui
