#include "ui/screens/explore/edit/interest_row.h"

#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/screens/explore/edit/edit_widgets.h"
#include "ui/widgets/popover.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QCheckBox>
#include <QGridLayout>

namespace newsglass::ui {

InterestRow::InterestRow(Exploration& exploration)
    : exploration_(exploration),
      tick_(button(tr("Tick interests…"), Look::Small)),
      ticked_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)) {
    auto* layout = row(10, {8, 2, 8, 4});
    layout->addWidget(tick_);
    layout->addWidget(ticked_, 1);
    setLayout(layout);
    connect(tick_, &QPushButton::clicked, this, &InterestRow::offerCategories);
    connect(&exploration, &Exploration::whatIfChanged, this, &InterestRow::refresh);
    hide();
}

void InterestRow::refresh() {
    QStringList names;
    for (const Interest& interest : exploration_.whatIf().interests) {
        names.append(categoryName(interest.category));
    }
    ticked_->setText(names.isEmpty() ? tr("None declared") : tr("Likes %1").arg(viz::listed(names)));
    setVisible(exploration_.whatIf().madeUp);
}

void InterestRow::offerCategories() {
    const auto& marks = *exploration_.openWorkspace().marks();
    const auto columns = std::max<qsizetype>(3, marks.names().size() / 16);
    auto* popover = new Popover(tr("Interests"), this);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(8);
    for (const QString& code : marks.names()) {
        const auto category = code.toStdString();
        const QString name = categoryName(category);
        auto* box = new QCheckBox(viz::withoutShortcut(viz::shortened(name, 24)));
        box->setAccessibleName(name);
        box->setIcon(markIcon(marks.mark(code)));
        box->setChecked(std::ranges::count(exploration_.whatIf().interests, category, &Interest::category) > 0);
        connect(box, &QCheckBox::toggled, this,
                [this, category](bool liked) { declareInterest(exploration_, category, liked); });
        grid->addWidget(box, grid->count() / columns, grid->count() % columns);
    }
    auto* layout = column(12, {16, 12, 16, 14});
    layout->addWidget(new viz::Label(viz::Type::CardTitle, &viz::Theme::ink, tr("Declared interests")));
    layout->addLayout(grid);
    layout->addWidget(caption(tr("Only GAZRec reads them, and only while there are no clicks.")));
    popover->setLayout(layout);
    popover->showBeside(*this, *tick_);
}

} // namespace newsglass::ui
