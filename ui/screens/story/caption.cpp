#include "ui/screens/story/caption.h"

#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

constexpr int longestNote = 4000; ///< The characters at which a note is cut: more than fit in the smallest type.

} // namespace

Caption::Caption(const Bookmark& bookmark, int largest)
    : title_(viz::shortened(bookmark.title, 200).toHtmlEscaped()),
      note_(bookmark.note.left(longestNote).toHtmlEscaped().replace('\n', "<br>")),
      largest_(largest) {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Caption::resizeEvent(QResizeEvent* /*event*/) {
    for (int pixels = largest_; pixels >= 10; --pixels) {
        setText(QString("<p style='font-size: %1px; font-weight: 600; margin-bottom: %2px'>%3</p>"
                        "<p style='font-size: %2px; line-height: 110%; margin-top: 0'>%4</p>")
                    .arg(QString::number(pixels * 7 / 5), QString::number(pixels), title_, note_));
        if (heightForWidth(width()) <= height()) {
            break;
        }
    }
}

} // namespace newsglass::ui
