#pragma once

#include "datasets/log_reader.h"
#include "ui/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace newsglass::viz {
class Label;
}

namespace newsglass::ui {

/// How a log would be read, from its first rows, with the controls that correct that.
class PreviewPane : public QWidget {
    Q_OBJECT
public:
    explicit PreviewPane(Workbench& workbench);

    /// Another log starts from the usual names again.
    void setLog(const std::filesystem::path& log);
    LogOptions options() const;

private:
    void load();
    void show(const LogPreview& preview);
    QWidget* makeCard(const TablePreview& table, bool mappable);
    QComboBox* makeRoleBox(const TablePreview& table, const TablePreview::Column& column);

    Workbench& workbench_;
    std::filesystem::path log_;
    std::vector<ColumnChoice> choices_;
    QTimer pause_; ///< In typing.

    viz::Label* sentence_;
    viz::Label* detail_;
    QLabel* problem_;
    QLineEdit* zone_;
    QComboBox* order_;
    QScrollArea* tables_;
};

} // namespace newsglass::ui
