#pragma once

#include "core/models/registry.h"

#include <QScrollArea>

#include <functional>

namespace newsglass::ui {

/// A field for each setting that some models share, filled in from a preset.
class SettingsEditor : public QScrollArea {
    Q_OBJECT
public:
    /// The Tab key leads from `anchor` to the first field.
    explicit SettingsEditor(QWidget* anchor);

    /// Shows the models' settings, and drops any changes. A setting on which their presets differ starts blank.
    void offer(const std::vector<const ModelInfo*>& models, Preset preset);
    /// The changed settings as typed, and so not yet checked.
    std::vector<Override> changes() const;

signals:
    void edited();

private:
    struct Field {
        std::string key;
        QString initial;
        std::function<QString()> text;
    };

    QWidget* addField(const SettingInfo& setting, const QString& initial);

    QWidget* anchor_;
    std::vector<Field> fields_;
};

} // namespace newsglass::ui
