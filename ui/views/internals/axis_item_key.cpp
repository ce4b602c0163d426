#include "ui/views/internals/axis_item_key.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {

ItemReader::ItemReader(const Trace& trace, const viz::CategoryMarks& marks)
    : trace_(trace), marks_(marks), history_(trace.histories.at(0)) {}

AxisItemKey ItemReader::itemKey(const Item& item) const {
    AxisItemKey found{.age = item.click < 0 ? -1 : ageOf(item), .name = item.name};
    if (item.article >= 0) {
        const ReadArticle& read = trace_.articles[item.article];
        found.article = read.article->id;
        if (item.word >= 0) {
            found.field = item.field;
            found.token = item.word;
            found.word = read.tokens[item.field].at(item.word).word;
        }
    }
    return found;
}

viz::LabelledMatrix::Label ItemReader::label(const Item& item) const {
    // An item that is named after a category, as a topic is, goes by that category's name.
    const QString name = categoryName(item.name);
    if (item.article < 0) {
        const QString text = !name.isEmpty() ? name : item.part < 0 ? QObject::tr("The reader") : QObject::tr("Other");
        return {text, text};
    }
    const ReadArticle& read = trace_.articles[item.article];
    if (item.word >= 0) {
        const QString word = spelling(read, item.field, item.word);
        return {word, word, QObject::tr("in the %1").arg(viz::fromUtf8(fieldName(item.field)))};
    }
    const QString text = name.isEmpty() ? headline(*read.article) : name + " · " + headline(*read.article);
    return {text, text, role(item), marks_.mark(read.article->category)};
}

int ItemReader::ageOf(const Item& item) const {
    if (item.click >= 0) {
        return static_cast<int>(history_.size()) - 1 - item.click;
    }
    const auto found = std::find(history_.rbegin(), history_.rend(), item.article);
    return found == history_.rend() ? -1 : static_cast<int>(found - history_.rbegin());
}

int ItemReader::order(const Item& item) const {
    // What belongs to the candidate, such as its neighbours, keeps the model's order.
    if (item.article >= 0 && item.click < 0 && (item.candidate >= 0 || item.article == trace_.candidates[0][0])) {
        return -1;
    }
    const int age = ageOf(item);
    return age < 0 ? static_cast<int>(history_.size()) : age;
}

QString ItemReader::role(const Item& item) const {
    if (item.click < 0 && item.article == trace_.candidates[0][0]) {
        return QObject::tr("the candidate");
    }
    const int age = ageOf(item);
    if (age < 0) {
        return {};
    }
    return age == 0 ? QObject::tr("the newest click") : QObject::tr("the %1 newest click").arg(viz::ordinal(age + 1));
}

} // namespace newsglass::ui
