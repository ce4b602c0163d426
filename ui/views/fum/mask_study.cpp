#include "ui/views/fum/mask_study.h"

#include "core/models/fum/fum.h"
#include "ui/views/shared/phrases.h"
#include "viz/canvas/text.h"

#include <algorithm>

namespace newsglass::ui {
namespace {

MaskSubject subjectOf(const FumPicture& picture, const FumPicture::Click& click, const FumPicture::Word& word) {
    const Article& article = *click.text.article;
    const std::string& key = click.text.tokens[word.field].at(word.token).word;
    const auto named = [&](const Intervention& mask) {
        const QString scope = mask.arguments.size() > 1 ? MaskStudy::tr("in %1").arg(quotedHeadline(article, 24))
                                                        : MaskStudy::tr("everywhere");
        return Applied{mask, MaskStudy::tr("Mask %1 %2").arg(viz::quoted(viz::fromUtf8(key)), scope).toStdString()};
    };
    const bool holds = word.mask >= 0;
    MaskSubject subject{spelling(click.text, word.field, word.token),
                        named(holds ? picture.masks.at(word.mask) : fum::maskWord(key, article.id)), holds};
    const auto alsoHas = [&](const FumPicture::Click& other) {
        return other.text.article->id != article.id && std::ranges::any_of(other.text.tokens, [&](const auto& tokens) {
                   return std::ranges::count(tokens, key, &Token::word) > 0;
               });
    };
    if (!holds && std::ranges::any_of(picture.clicks, alsoHas)) {
        subject.everywhere = named(fum::maskWord(key));
    }
    return subject;
}

} // namespace

std::optional<MaskSubject> subjectAt(const FumPicture& picture, const SelectedWord& word) {
    for (const FumPicture::Click& click : picture.clicks) {
        if (click.text.article->id != word.article) {
            continue;
        }
        for (const FumPicture::Word& each : click.words) {
            // An edit may have put another word in its place.
            if (each.field == word.field && each.token == word.token &&
                selectedWord(click.text, each.field, each.token) == word) {
                return subjectOf(picture, click, each);
            }
        }
    }
    return {};
}

std::optional<MaskSubject> defaultSubject(const FumPicture& picture) {
    const FumPicture::Click* bestClick = nullptr;
    const FumPicture::Word* bestWord = nullptr;
    std::pair best(-1, -1.0F);
    for (const FumPicture::Click& click : picture.clicks) {
        for (const FumPicture::Word& word : click.words) {
            if (const std::pair claim(word.mask, word.pooling * click.fineWeight); claim >= best) {
                best = claim;
                bestClick = &click;
                bestWord = &word;
            }
        }
    }
    return bestWord == nullptr ? std::nullopt : std::optional(subjectOf(picture, *bestClick, *bestWord));
}

void MaskStudy::ask(const Shown& shown, const Intervention& mask) {
    Asked asked{
        shown.scored.history, shown.scored.candidates, shown.scored.conditions, mask, shown.candidate, shown.seed,
        shown.run.id,         shown.run.bestEpoch};
    std::erase(asked.others.interventions, mask);
    if (asked == asked_) {
        return;
    }
    forget();
    asked_ = std::move(asked);
    worker_.ask(
        this,
        [mask, run = shown.run, question = shown.question()](JobContext& job) {
            return fumResponse(job.client.trained(run), question, mask, job.progress);
        },
        [this](FumResponse response) {
            response_ = std::move(response);
            emit answered();
        },
        [this](const QString& message) {
            failure_ = message;
            emit answered();
        });
}

void MaskStudy::forget() {
    worker_.retire(this);
    asked_.reset();
    response_.reset();
    failure_.clear();
}

} // namespace newsglass::ui
