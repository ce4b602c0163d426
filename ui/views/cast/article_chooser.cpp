#include "ui/views/cast/article_chooser.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QAbstractItemView>

#include <algorithm>

namespace newsglass::ui {

ArticleChooser::ArticleChooser() : ElidingComboBox(tr("Article")) {
    view()->setMinimumWidth(440);
}

void ArticleChooser::setArticles(const CastPicture& picture) {
    const Article& candidate = *picture.candidate.text.article;
    const std::string kept = !ids_.empty() && ids_[0] == candidate.id ? ids_.at(currentIndex()) : candidate.id;
    const QSignalBlocker quiet(this);
    clear();
    ids_.clear();
    const auto add = [this](const QString& form, const Article& article, int click) {
        ids_.push_back(article.id);
        addItem(form.arg(viz::shortened(headline(article), 80)), click);
        setItemData(count() - 1, viz::plainTooltip(headline(article)), Qt::ToolTipRole);
    };
    add(tr("Candidate: %1"), candidate, -1);
    for (int click = static_cast<int>(picture.clicks.size()) - 1; click >= 0; --click) {
        const Article& article = *picture.clicks[click].text.article;
        if (std::find(ids_.begin() + 1, ids_.end(), article.id) == ids_.end()) {
            add(picture.clicks[click].contextField ? tr("Click: %1") : tr("Click, title only: %1"), article, click);
        }
    }
    turnTo(kept);
}

ViewOption ArticleChooser::option() {
    QStringList keys;
    std::ranges::transform(ids_, std::back_inserter(keys), &QString::fromStdString);
    return optionOf("article", *this, keys);
}

void ArticleChooser::turnTo(const std::string& article) {
    const auto found = std::ranges::find(ids_, article);
    if (found != ids_.end() && ids_.at(currentIndex()) != article) {
        setCurrentIndex(static_cast<int>(found - ids_.begin()));
    }
}

} // namespace newsglass::ui
