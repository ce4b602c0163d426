#include "core/analysis/editorial/main_parameters.h"
#include "ui/screens/overview/editorial_page.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

using namespace overview;

void PageMaker::parameters() {
    const std::vector<Parameter> found = mainParametersOf(inquiryOf(*this), basis.rows);
    if (found.empty()) {
        page.sentence = QObject::tr("%1 scores all the articles of these lists alike, so nothing drives their order.")
                            .arg(plainTitle(basis.focus->recommenderId));
        return;
    }
    const std::int64_t sample = std::ssize(found.front().picks);
    Board& board =
        page.boards[Page::UpperLeft] = {QObject::tr("The main parameters"),
                                        QObject::tr("Each one’s share of what sets the articles of a list apart. The "
                                                    "shares add up to 100%; one below zero works against the rest")};
    board.table.columns = {
        barColumn(QObject::tr("Share")),
        {.title = QObject::tr("Lists whose first article"), .hint = QObject::tr("is another without it")}};
    for (const Parameter& parameter : found) {
        const auto& [mean, low, high] = parameter.share;
        const QString name = viz::fromUtf8(parameter.name);
        Cohort greatest = cohortOf(name, QObject::tr("greatest share first"), parameter.picks, QObject::tr("share"));
        greatest.decimals = 2;
        board.add({name,
                   viz::fromUtf8(parameter.meaning),
                   {{mean, viz::percent(mean), std::pair(low, high),
                     QObject::tr("%1 to %2").arg(viz::percent(low), viz::percent(high))},
                    shareCell(static_cast<double>(parameter.decisive.size()) / static_cast<double>(sample), sample)}},
                  {greatest, cohortOf(QObject::tr("First because of: %1").arg(name.toLower()),
                                      QObject::tr("oldest first"), parameter.decisive)});
    }
    const auto textOf = [](const Parameter& each) {
        return QStringLiteral("%1 (%2)").arg(viz::fromUtf8(each.name).toLower(), viz::percent(each.share.mean));
    };
    const auto leads = [&](std::size_t place) {
        return found[place].share.low > (place + 1 < found.size() ? found[place + 1].share.high : 0.01);
    };
    page.sentence = !leads(0) ? QObject::tr("The order of a list goes about equally by %1 and by %2.")
                                    .arg(textOf(found[0]), textOf(found[1]))
                    : leads(1) ? QObject::tr("The order of a list goes most by %1, and then by %2.")
                                     .arg(textOf(found[0]), textOf(found[1]))
                               : QObject::tr("The order of a list goes most by %1.").arg(textOf(found[0]));
    page.subLine =
        QObject::tr("This describes %1 on a sample of %2. It is a measurement, and no statement of legal compliance.")
            .arg(plainTitle(basis.focus->recommenderId), viz::counted(sample, "logged list"));
}

} // namespace newsglass::ui
