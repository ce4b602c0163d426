#include "ui/views/why/words_card.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/text/tinted_text.h"
#include "viz/widgets/legend.h"
#include "viz/widgets/segmented_control.h"

#include <numeric>

namespace newsglass::ui {
namespace {

constexpr std::size_t clicksShown = 3;

/// The clicks with the greatest effects either way, and the selected one.
std::vector<const ArticleWords*> chooseClicks(const Explanation& explanation, const std::string& selected) {
    auto clicks = explanation.ofClicks()->clicks;
    std::ranges::sort(clicks, {}, [](const ClickEffect& click) { return -std::abs(click.effect); });
    std::vector<const ArticleWords*> chosen;
    for (const ClickEffect& click : clicks) {
        const auto& all = explanation.words->clicks;
        const auto found =
            std::ranges::find(all, click.article->id, [](const ArticleWords& words) { return words.text.article->id; });
        if (found != all.end() && (chosen.size() < clicksShown || click.article->id == selected)) {
            chosen.push_back(&*found);
        }
    }
    return chosen;
}

viz::TintedPassage tinted(const ArticleWords& words, Field field) {
    std::vector<int> tokens(words.effects[field].size());
    std::iota(tokens.begin(), tokens.end(), 0);
    viz::TintedPassage passage = passageOf(words.text, field, tokens);
    trimToRead(passage, words.text, field);
    for (const int token : tokens) {
        passage.words[token].value = words.effects[field][token];
        passage.words[token].tooltip =
            WordsCard::tr("Effect %1").arg(viz::signedNumber(words.effects[field][token], 3));
    }
    return passage;
}

} // namespace

WordsCard::WordsCard(Selection& selection)
    : selection_(selection),
      unit_(new viz::SegmentedControl(tr("Words or fields"), {tr("Words"), tr("Fields")})),
      words_(new viz::TintedText(tr("Effects of the words"), viz::TintedText::Style::Lines)),
      fields_(new viz::BarList(tr("Effects of the fields"), viz::BarList::Style::Inline)),
      legend_(new viz::Legend(100)) {
    addCanvas(words_);
    addCanvas(fields_);
    QHBoxLayout* foot = addRow();
    foot->addWidget(unit_);
    foot->addStretch();
    foot->addWidget(legend_);
    redraw();

    connect(unit_, &viz::SegmentedControl::chosen, this, &WordsCard::redraw);
    connect(words_, &viz::Canvas::picked, this, &WordsCard::pick);
    connect(words_, &viz::Canvas::hovered, this, &WordsCard::hover);
    connect(&selection, &Selection::clickChanged, this, &WordsCard::redraw);
    connect(&selection, &Selection::wordChanged, this, &WordsCard::ringWord);
    connect(&selection, &Selection::hoveredChanged, this, [this] {
        words_->setLit(viz::fromUtf8(selection_.hovered()));
        words_->setLitWord(viz::fromUtf8(selection_.hoveredWord()));
    });
}

void WordsCard::draw(const Explanation& explanation, std::shared_ptr<const viz::CategoryMarks> marks) {
    explanation_ = explanation;
    marks_ = std::move(marks);
    redraw();
}

ViewOption WordsCard::unitOption() {
    return optionOf("unit", *unit_, {"words", "fields"});
}

void WordsCard::redraw() {
    const bool words = unit_->current() == 0;
    words_->setHidden(!words);
    fields_->setHidden(words);
    if (words) {
        drawWords();
    } else {
        drawFields();
    }
}

void WordsCard::drawWords() {
    const auto& effects = explanation_.words;
    setTitle(tr("Words that moved it"));
    setCaption(effects ? tr("What it loses when each word is deleted") : QString());
    words_->setEmptyText(!explanation_.wordsAbsence.empty()
                             ? viz::fromUtf8(explanation_.wordsAbsence).section('\n', 0, 0)
                         : effects || explanation_.complete ? tr("The model reads no words here.")
                                                            : tr("Weighing the words…"));
    sources_.clear();
    std::vector<viz::TintedText::Row> lines;
    std::vector<double> peaks;
    double inHeadlines = 0;
    const auto add = [&](const ArticleWords& words, Field field, viz::TintedText::Row line) {
        line.parts[0] = tinted(words, field);
        line.label = headline(*words.text.article);
        if (field != Field::Title) {
            line.label += " (" + viz::fromUtf8(fieldName(field)) + ')';
        }
        if (!line.parts[0].words.empty()) {
            const auto [least, most] = std::ranges::minmax(words.effects[field]);
            peaks.push_back(std::max(-least, most));
            inHeadlines = std::max(inHeadlines, field == Field::Title ? peaks.back() : 0);
            lines.push_back(std::move(line));
            sources_.push_back({words.text, field});
        }
    };
    if (effects) {
        const bool brief = effects->candidate.text.tokens[Field::Title].size() <= 8;
        add(effects->candidate, Field::Title, {.strong = brief, .caption = tr("This article")});
        const auto clicks = chooseClicks(explanation_, selection_.click());
        for (std::size_t place = 0; place < clicks.size(); ++place) {
            const Article& article = *clicks[place]->text.article;
            const QString caption = clicks.size() == 1     ? tr("The click")
                                    : place == 0           ? tr("The clicks that mattered most")
                                    : place == clicksShown ? tr("The selected click")
                                                           : QString();
            add(*clicks[place], Field::Title,
                {.mark = marks_->mark(article.category), .key = viz::fromUtf8(article.id), .caption = caption});
        }
        for (const Field field : {Field::Abstract, Field::Body}) {
            add(effects->candidate, field, {.caption = tr("This article’s %1").arg(viz::fromUtf8(fieldName(field)))});
        }
    }
    // One strong word far down the body must not leave every headline blank.
    const double largest = inHeadlines > 0 || peaks.empty() ? inHeadlines : std::ranges::max(peaks);
    const auto scale = viz::Scale::fitting(viz::Language::Effect, largest);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (peaks[line] > scale.maximum * 1.001) {
            lines[line].caption += tr(", with tints capped");
        }
    }
    legend_->setScale(tr("Effect"), scale);
    legend_->setHidden(largest == 0);
    if (largest == 0) {
        setCaption(lines.empty() ? QString() : tr("No word has any effect here"));
    }
    words_->setData({std::move(lines), scale});
    ringWord();
}

void WordsCard::drawFields() {
    const auto& effects = explanation_.fields;
    setTitle(tr("Fields that moved it"));
    setCaption(tr("Shapley for the clicks; blanking for this article"));
    fields_->setEmptyText(!explanation_.fieldsAbsence.empty()
                              ? viz::fromUtf8(explanation_.fieldsAbsence).section('\n', 0, 0)
                          : effects || explanation_.complete ? tr("No field makes a difference here.")
                                                             : tr("Weighing the fields…"));
    std::vector<viz::BarList::Row> rows;
    double largest = 0;
    const auto add = [&](const std::vector<PartEffect>& parts, const QString& label) {
        for (const auto& [part, effect] : parts) {
            rows.push_back({.label = label.arg(viz::fromUtf8(partName(part))), .value = effect});
            largest = std::max(largest, std::abs(effect));
        }
    };
    if (effects) {
        add(effects->history, tr("Clicks’ %1"));
        add(effects->candidate, tr("This article’s %1"));
    }
    legend_->hide();
    fields_->setRows(std::move(rows), viz::Scale::fitting(viz::Language::Effect, largest), tr("Effect"));
}

void WordsCard::hover(int spot) {
    if (spot < 0) {
        selection_.hover({});
        return;
    }
    const auto [line, part, token] = words_->placeOf(spot);
    const Source& source = sources_.at(line);
    selection_.hover(source.text.article->id, token < 0 ? "" : source.text.tokens[source.field].at(token).word);
}

void WordsCard::pick(int spot) {
    const auto [line, part, token] = words_->placeOf(spot);
    const Source source = sources_.at(line);
    const std::string& article = source.text.article->id;
    const bool anotherClick = article != selection_.candidate() && article != selection_.click();
    if (anotherClick) {
        selection_.selectClick(article);
    }
    if (token >= 0) {
        Place place = selection_.place();
        place.word = selectedWord(source.text, source.field, token);
        // A click and its word are one step for Back.
        anotherClick ? selection_.amend(std::move(place)) : selection_.selectWord(place.word);
    }
}

void WordsCard::ringWord() {
    const auto& word = selection_.word();
    viz::TintedText::Place ringed;
    for (int line = 0; word && line < std::ssize(sources_); ++line) {
        if (sources_[line].text.article->id == word->article && sources_[line].field == word->field &&
            word->token < std::ssize(words_->data().rows[line].parts[0].words)) {
            ringed = {.row = line, .word = word->token};
        }
    }
    words_->setPicked({}, ringed);
}

} // namespace newsglass::ui
