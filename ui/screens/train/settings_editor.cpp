#include "ui/screens/train/settings_editor.h"

#include "ui/widgets/controls.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QLineEdit>

namespace newsglass::ui {
namespace {

/// A setting's choices; empty for a number.
QStringList choicesOf(const SettingInfo& setting) {
    if (std::holds_alternative<bool>(setting.quick)) {
        return {"on", "off"};
    }
    QStringList choices;
    for (const auto& choice : setting.choices) {
        choices.append(viz::fromUtf8(choice));
    }
    return choices;
}

QString describe(const SettingInfo& setting) {
    auto text = viz::fromUtf8(setting.meaning);
    if (choicesOf(setting).isEmpty()) {
        text += SettingsEditor::tr("\nFrom %1 to %2").arg(setting.least).arg(setting.most);
    }
    return text;
}

} // namespace

SettingsEditor::SettingsEditor(QWidget* anchor) : anchor_(anchor) {
    setAccessibleName(tr("Settings"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SettingsEditor::offer(const std::vector<const ModelInfo*>& models, Preset preset) {
    std::vector<Settings> defaults;
    defaults.reserve(models.size());
    for (const ModelInfo* model : models) {
        defaults.push_back(model->defaults(preset));
    }
    fields_.clear();
    auto* rows = column(6, {0, 0, 2, 0});
    QList<QWidget*> editors;
    for (const auto& entry : defaults.front().entries()) {
        const auto key = entry.info->key;
        if (!std::ranges::all_of(defaults, [&](const Settings& other) { return other.has(key); })) {
            continue;
        }
        const bool agreed =
            std::ranges::all_of(defaults, [&](const Settings& other) { return other.entry(key).value == entry.value; });
        auto* name = new viz::Label(viz::Type::Control, &viz::Theme::ink, viz::fromUtf8(key));
        auto* editor = addField(*entry.info, agreed ? viz::fromUtf8(entry.text()) : QString());
        editor->setFixedWidth(88);
        editor->setAccessibleName(name->text());
        editor->setAccessibleDescription(describe(*entry.info));
        editor->setToolTip(viz::plainTooltip(describe(*entry.info)));
        name->setToolTip(editor->toolTip());
        auto* meaning = new viz::Label(viz::Type::Tick, &viz::Theme::muted, viz::fromUtf8(entry.info->meaning));
        meaning->setMaximumLines(2);
        auto* texts = column(0);
        for (auto* label : {name, meaning}) {
            auto policy = label->sizePolicy();
            policy.setHorizontalPolicy(QSizePolicy::Ignored);
            label->setSizePolicy(policy);
            texts->addWidget(label);
        }
        auto* line = row(8, {0, 1, 0, 1});
        line->addLayout(texts, 1);
        line->addWidget(editor);
        rows->addLayout(line);
        editors.append(editor);
    }
    rows->addStretch();
    auto* page = new ui::Panel;
    page->setLayout(rows);
    setWidget(page);
    // New widgets would otherwise come last in the whole window's tab order.
    QWidget* before = anchor_;
    for (QWidget* editor : editors) {
        setTabOrder(std::exchange(before, editor), editor);
    }
    emit edited();
}

std::vector<Override> SettingsEditor::changes() const {
    std::vector<Override> changed;
    for (const Field& field : fields_) {
        if (const auto text = field.text().trimmed(); !text.isEmpty() && text != field.initial) {
            changed.push_back({field.key, text.toStdString()});
        }
    }
    return changed;
}

QWidget* SettingsEditor::addField(const SettingInfo& setting, const QString& initial) {
    const auto own = tr("varies");
    Field& field = fields_.emplace_back(Field{std::string(setting.key), initial});
    if (const auto choices = choicesOf(setting); !choices.isEmpty()) {
        auto* box = new QComboBox;
        box->setPlaceholderText(own);
        box->addItems(choices);
        box->setCurrentIndex(static_cast<int>(choices.indexOf(initial)));
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsEditor::edited);
        field.text = [box] { return box->currentText(); };
        return box;
    }
    auto* line = new QLineEdit(initial);
    line->setPlaceholderText(initial.isEmpty() ? own : initial);
    connect(line, &QLineEdit::textChanged, this, &SettingsEditor::edited);
    field.text = [line] { return line->text(); };
    return line;
}

} // namespace newsglass::ui
