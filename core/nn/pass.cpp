#include "core/nn/pass.h"

namespace newsglass {
namespace {

Edges listsOf(const Pass& pass, std::vector<int> Query::* list) {
    Edges::Builder edges;
    for (const Query& query : pass.queries) {
        edges.addAll(query.*list, 0);
        edges.endGroup();
    }
    return edges.build(pass.inputs.size());
}

} // namespace

ReadArticle Prepared::read() const {
    ReadArticle text{article};
    for (const Field field : allFields) {
        text.tokens[field] = tokenise(fieldText(*article, field), words[field].size());
    }
    return text;
}

int Inputs::add(const PreparedRef& article) {
    const auto [place, added] = rows_.try_emplace(article.get(), size());
    if (added) {
        articles_.push_back(article);
    }
    return place->second;
}

int Inputs::addCandidate(const PreparedRef& article) {
    const int row = add(article);
    for (const PreparedRef& companion : article->companions()) {
        add(companion);
    }
    return row;
}

std::vector<int> Inputs::labels(int Prepared::* label) const {
    std::vector<int> ids;
    ids.reserve(articles_.size());
    for (const PreparedRef& article : articles_) {
        ids.push_back(*article.*label);
    }
    return ids;
}

Edges Pass::histories() const {
    return listsOf(*this, &Query::history);
}

Edges Pass::candidates() const {
    return listsOf(*this, &Query::candidates);
}

} // namespace newsglass
