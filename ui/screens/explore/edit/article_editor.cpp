#include "ui/screens/explore/edit/article_editor.h"

#include "ui/screens/explore/edit/edit_steps.h"
#include "ui/screens/explore/edit/edit_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace newsglass::ui {
namespace {

QLayout* labelled(const QString& name, QWidget* field) {
    field->setAccessibleName(name);
    auto* layout = column(4);
    layout->addWidget(new viz::Label(viz::Type::Control, &viz::Theme::secondary, name));
    layout->addWidget(field, 1);
    return layout;
}

QPlainTextEdit* textBox(const std::string& text) {
    auto* box = new QPlainTextEdit(viz::fromUtf8(text));
    box->setTabChangesFocus(true);
    return box;
}

QString entityLine(const Article& article) {
    QStringList names;
    std::ranges::transform(article.entities, std::back_inserter(names), viz::fromUtf8);
    return names.join("; ");
}

} // namespace

void ArticleEditor::edit(Exploration& exploration, const Article& article, QWidget& opener) {
    if (!article.missing) {
        auto* editor = new ArticleEditor(exploration, article, opener);
        editor->open();
        // Opening selects the headline, which the first key would then wipe out.
        editor->headline_->end(false);
    }
}

void ArticleEditor::write(Exploration& exploration, QWidget& opener) {
    // Beside the selected candidate is the likeliest place for it.
    Article article;
    const Scene& scene = *exploration.scene();
    if (const auto selected = scene.findCandidate(exploration.selection().candidate())) {
        article.category = exploration.whatIf().versionOf(scene.logged.candidates[*selected])->category;
    }
    (new ArticleEditor(exploration, std::move(article), opener))->open();
}

ArticleEditor::ArticleEditor(Exploration& exploration, Article article, QWidget& opener)
    : QDialog(opener.window()),
      exploration_(exploration),
      article_(std::move(article)),
      headline_(new QLineEdit(viz::fromUtf8(article_.title))),
      category_(new QComboBox),
      subcategory_(new QComboBox),
      abstract_(textBox(article_.abstract)),
      body_(textBox(article_.body)),
      entities_(new QLineEdit(entityLine(article_))) {
    const bool isNew = article_.id.empty();
    opener.setFocus();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isNew ? tr("Write an article") : tr("Edit the article"));
    setObjectName("articleEditor");
    auto* cancel = button(tr("Cancel"));
    auto* apply = button(isNew ? tr("Add to the candidates") : tr("Apply"), Look::Primary);
    auto* buttons = row(8, {0, 4, 0, 0});
    buttons->addWidget(caption(tr("The imported data is not changed.")), 1);
    buttons->addWidget(cancel);
    buttons->addWidget(apply);

    auto* heading = column(4);
    heading->addWidget(new viz::Label(viz::Type::Sentence, &viz::Theme::ink, windowTitle()));
    heading->addWidget(paragraph(isNew
                                     ? tr("It joins the candidates, and every model ranks it.")
                                     : tr("The edit holds wherever this article occurs, as a click or a candidate.")));
    auto* layout = column(14, {20, 18, 20, 18});
    layout->addLayout(heading);
    layout->addLayout(makeForm(), 1);
    layout->addLayout(buttons);
    setLayout(layout);
    apply->setDefault(true);
    resize(600, 540);
    headline_->setFocus();

    const auto check = [this, apply] { apply->setEnabled(!headline_->text().trimmed().isEmpty()); };
    check();
    connect(headline_, &QLineEdit::textChanged, this, check);
    connect(category_, &QComboBox::currentIndexChanged, this, &ArticleEditor::offerSubcategories);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, apply, &QPushButton::click);
    connect(this, &QDialog::accepted, this,
            [this, isNew] { (isNew ? writeArticle : editArticle)(exploration_, typed()); });
    connect(&opener, &QObject::destroyed, this, &QDialog::reject);
    findSubcategories();
}

QLayout* ArticleEditor::makeForm() {
    const auto& marks = *exploration_.openWorkspace().marks();
    const auto own = viz::fromUtf8(article_.category);
    auto categories = marks.names();
    if (!categories.contains(own)) {
        categories.append(own);
    }
    for (const QString& name : categories) {
        category_->addItem(markIcon(marks.mark(name)), name.isEmpty() ? tr("None") : categoryName(name.toStdString()),
                           name);
    }
    category_->setCurrentIndex(categories.indexOf(own));
    subcategory_->setEditable(true);
    subcategory_->setInsertPolicy(QComboBox::NoInsert);
    subcategory_->setEditText(subcategoryName(article_.subcategory));
    subcategory_->lineEdit()->setPlaceholderText(tr("None"));
    abstract_->setFixedHeight(68);
    entities_->setPlaceholderText(tr("People, places and things, with semicolons between them"));
    entities_->setCursorPosition(0);

    auto* labels = row(12);
    labels->addLayout(labelled(tr("Category"), category_), 1);
    labels->addLayout(labelled(tr("Subcategory"), subcategory_), 1);
    auto* form = column(12);
    form->addLayout(labelled(tr("Headline"), headline_));
    form->addLayout(labels);
    form->addLayout(labelled(tr("Abstract"), abstract_));
    form->addLayout(labelled(tr("Body"), body_), 1);
    form->addLayout(labelled(tr("Entities"), entities_));
    return form;
}

void ArticleEditor::findSubcategories() {
    // They are only suggestions, so the articles of the day will do, and a failure needs no word.
    exploration_.openWorkspace().records().ask(
        this,
        [time = exploration_.scene()->impression.time](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            decltype(subcategories_) found;
            for (const ArticleRef& article : workspace.articles(workspace.catalogue(time))) {
                if (!article->subcategory.empty()) {
                    found[article->category].insert(article->subcategory);
                }
            }
            return found;
        },
        [this](decltype(subcategories_) found) {
            subcategories_ = std::move(found);
            offerSubcategories();
        });
}

void ArticleEditor::offerSubcategories() {
    const auto text = subcategory_->currentText();
    subcategory_->clear();
    for (const auto& name : subcategories_[category_->currentData().toString().toStdString()]) {
        subcategory_->addItem(subcategoryName(name), viz::fromUtf8(name));
    }
    subcategory_->setCurrentIndex(subcategory_->findText(text));
    subcategory_->setEditText(text);
}

Article ArticleEditor::typed() const {
    // A field that was not touched keeps its bytes, as a text box would change odd spaces and line ends.
    Article article = article_;
    article.category = category_->currentData().toString().toStdString();
    if (subcategory_->currentText() != subcategoryName(article.subcategory)) {
        const QString name = subcategory_->currentText().trimmed();
        const int listed = subcategory_->findText(name);
        article.subcategory = listed < 0 ? valueNames()->codeOf(subcategoryField, name.toStdString())
                                         : subcategory_->itemData(listed).toString().toStdString();
    }
    if (headline_->text() != viz::fromUtf8(article.title)) {
        article.title = headline_->text().simplified().toStdString();
    }
    for (const auto& [box, text] : {std::pair(abstract_, &article.abstract), {body_, &article.body}}) {
        if (box->document()->isUndoAvailable()) {
            *text = box->toPlainText().toStdString();
        }
    }
    if (entities_->text() != entityLine(article)) {
        article.entities.clear();
        for (const QString& name : entities_->text().split(';')) {
            if (!name.trimmed().isEmpty()) {
                article.entities.push_back(name.trimmed().toStdString());
            }
        }
    }
    return article;
}

} // namespace newsglass::ui
