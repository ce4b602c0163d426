#include "ui/widgets/notice.h"

#include "viz/canvas/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace newsglass::ui {

Notice::Notice(QWidget* parent)
    : QWidget(parent), text_(new QLabel), busy_(new QProgressBar), action_(new QPushButton) {
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setFont(viz::font(viz::Type::Text));
    text_->setAlignment(Qt::AlignCenter);
    busy_->setRange(0, 0);
    busy_->setTextVisible(false);
    busy_->setFixedWidth(160);
    busy_->setAccessibleName(tr("Working"));
    action_->setProperty("primary", true);
    connect(action_, &QPushButton::clicked, this, [this] {
        const auto act = act_; // It may well replace this notice.
        act();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 16, 32, 16);
    column->setSpacing(12);
    column->addStretch(4);
    column->addWidget(text_);
    column->addWidget(busy_, 0, Qt::AlignHCenter);
    column->addWidget(action_, 0, Qt::AlignHCenter);
    column->addStretch(5);
    say({});
}

void Notice::say(const QString& text, const QString& action, std::function<void()> act) {
    text_->setText(text);
    busy_->hide();
    action_->setText(action);
    action_->setVisible(!action.isEmpty());
    act_ = std::move(act);
}

void Notice::sayBusy(const QString& text) {
    say(text);
    busy_->show();
}

QString Notice::text() const {
    return text_->text();
}

} // namespace newsglass::ui
