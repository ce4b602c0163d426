#include "ui/screens/overview/list_box.h"

#include "ui/widgets/eliding_combo_box.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

QComboBox* listBox(const QString& name, int width) {
    auto* box = new ElidingComboBox(name);
    box->setFixedWidth(width);
    return box;
}

void fill(QComboBox& box, const Items& items, const std::string& current) {
    for (int place = 0; place < std::ssize(items); ++place) {
        const QString key = viz::fromUtf8(items[place].first);
        const QString text = viz::fromUtf8(items[place].second);
        if (box.itemData(place).toString() != key || box.itemText(place) != text) {
            box.insertItem(place, text, key);
        }
    }
    while (box.count() > std::ssize(items)) {
        box.removeItem(box.count() - 1);
    }
    box.setCurrentIndex(box.findData(viz::fromUtf8(current)));
}

QString itemText(std::string_view text) {
    return viz::withoutShortcut(viz::shortened(viz::fromUtf8(text), 40));
}

} // namespace newsglass::ui
