#pragma once

#include "core/store/name_store.h"
#include "ui/state/open_workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QScrollArea;

namespace newsglass::ui {

/// A dialog that gives names to categories and other coded values, typed or from a lookup table.
class NamesDialog : public QDialog {
    Q_OBJECT
public:
    /// The workspace must have a dataset. The dialog deletes itself on closing.
    NamesDialog(OpenWorkspace& openWorkspace, QWidget* parent);

private:
    std::string field() const;
    void showInList(QWidget* content);
    void loadValues();
    void showValues();
    void loadTable(const std::filesystem::path& file);
    void save();

    OpenWorkspace& openWorkspace_;
    QComboBox* field_;
    QScrollArea* list_;
    QLabel* problem_;
    std::vector<store::CodedValue> values_; ///< The chosen field's values.
    ValueNames changes_;
};

} // namespace newsglass::ui
