#pragma once

#include <QSplitter>

namespace newsglass::ui {

/// A splitter whose handle is a hairline with a small grip, which the arrow keys move too.
class Splitter : public QSplitter {
public:
    Splitter(Qt::Orientation orientation, const QString& name);

protected:
    QSplitterHandle* createHandle() override;
};

} // namespace newsglass::ui
