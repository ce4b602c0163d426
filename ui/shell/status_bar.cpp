#include "ui/shell/status_bar.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QPainter>

namespace newsglass::ui {
namespace {

viz::Label* statusLabel(const QString& text = {}) {
    return new viz::Label(viz::Type::Caption, &viz::Theme::secondary, text);
}

class Divider : public QWidget {
public:
    Divider() { setFixedSize(1, 14); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), viz::theme().cardBorder); }
};

} // namespace

/// Shows one job.
class StatusBar::Slot : public QWidget {
public:
    Slot() : title_(statusLabel()), progress_(progressBar({})), cancel_(button(StatusBar::tr("Cancel"), Look::Small)) {
        // So that Cancel holds still while the title changes.
        title_->setMinimumWidth(230);
        progress_->setFixedWidth(96);
        auto* layout = row(8);
        layout->addWidget(title_);
        layout->addWidget(progress_);
        layout->addWidget(cancel_);
        setLayout(layout);
        connect(cancel_, &QPushButton::clicked, this, [this] { Activity(activity_).cancel(); });
    }

    void present(const Activity& activity) {
        activity_ = activity;
        title_->setText(activity.title);
        progress_->setAccessibleName(activity.title);
        setProgress(*progress_, activity.fraction);
        cancel_->setAccessibleDescription(activity.title);
        cancel_->setVisible(static_cast<bool>(activity.cancel));
    }

private:
    Activity activity_;
    viz::Label* title_;
    QProgressBar* progress_;
    QPushButton* cancel_;
};

StatusBar::StatusBar(OpenWorkspace& openWorkspace)
    : Panel(Qt::TopEdge), idle_(statusLabel(tr("No jobs running"))), jobs_(row(20)) {
    setAccessibleName(tr("Status"));
    setFixedHeight(viz::metric::statusBar);
    auto* workspace = statusLabel(tr("Workspace: %1").arg(fromPath(openWorkspace.file().stem())));
    workspace->setToolTip(viz::plainTooltip(fromPath(openWorkspace.file())));
    auto* device = statusLabel(tr("Device: …"));
    auto* synthetic = pill(tr("Synthetic data"));
    synthetic->setToolTip(viz::plainTooltip(tr("The articles and the readers are made up.")));

    auto* unsaved = new viz::Label(viz::Type::Control, &viz::Theme::ink);
    unsaved->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&openWorkspace.saver(), &Saver::failureChanged, this, [unsaved, &saver = openWorkspace.saver()] {
        unsaved->setText(saver.failure().isEmpty() ? QString() : tr("Changes are not saved. %1").arg(saver.failure()));
        unsaved->setToolTip(viz::plainTooltip(unsaved->text()));
    });

    auto* layout = row(12, {16, 1, 16, 0});
    layout->addWidget(workspace);
    layout->addWidget(new Divider);
    layout->addWidget(device);
    layout->addWidget(new Divider);
    layout->addWidget(idle_);
    layout->addLayout(jobs_);
    layout->addWidget(unsaved, 1);
    layout->addWidget(synthetic);
    setLayout(layout);

    const auto refresh = [=, &openWorkspace] {
        synthetic->setVisible(openWorkspace.dataset() && openWorkspace.dataset()->synthetic);
        if (!openWorkspace.devices().empty()) {
            device->setText(tr("Device: %1").arg(openWorkspace.devices().front().name));
        }
    };
    connect(&openWorkspace, &OpenWorkspace::devicesFound, this, refresh);
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, refresh);
    refresh();
}

void StatusBar::showActivities(const std::vector<Activity>& activities) {
    while (slots_.size() < activities.size()) {
        jobs_->addWidget(slots_.emplace_back(new Slot));
    }
    for (std::size_t place = 0; place < slots_.size(); ++place) {
        if (place < activities.size()) {
            slots_[place]->present(activities[place]);
        }
        slots_[place]->setVisible(place < activities.size());
    }
    idle_->setVisible(activities.empty());
}

} // namespace newsglass::ui
