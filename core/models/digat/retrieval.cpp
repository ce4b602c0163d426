#include "core/models/digat/retrieval.h"

#include <algorithm>

namespace newsglass::digat {
namespace {

constexpr float languageModelThreshold = 0.5F;

void link(NewsGraph& graph, int a, int b) {
    if (std::ranges::find(graph.links[a], b) == graph.links[a].end()) {
        graph.links[a].push_back(b);
        graph.links[b].push_back(a);
    }
}

} // namespace

Retrieval::Retrieval(const TrainingCorpus& corpus, int neighbours, int hops)
    : corpus_(corpus),
      neighbours_(neighbours),
      hops_(hops),
      library_(Library::of(corpus)),
      misses_(library_->shelves().size()),
      matches_(corpus.articles().size()),
      threshold_(corpus.articleVectors ? languageModelThreshold : calibrate()) {}

Retrieval::Itself Retrieval::rowsOfItself(const Article& article) const {
    const int original = corpus_.known->find(article.id);
    return {library_->rowOfTitle(article.title),
            original < 0 ? -1 : library_->rowOfTitle(corpus_.articles()[original].article->title)};
}

int Retrieval::standIn(const Article& article) const {
    const auto [row, original] = rowsOfItself(article);
    if (row < 0 || (original >= 0 && original != row)) {
        return -1;
    }
    const Article& known = *corpus_.articles()[row].article;
    return known.abstract == article.abstract && known.category == article.category ? row : -1;
}

std::vector<Retrieval::Matches> Retrieval::nearest(std::span<const Article* const> articles,
                                                   std::span<const Itself> excluded) const {
    std::vector<std::vector<Sought>> sought(library_->shelves().size());
    std::vector<std::vector<std::size_t>> askers(library_->shelves().size());
    for (std::size_t i = 0; i < articles.size(); ++i) {
        const int category = corpus_.categories().find(articles[i]->category);
        const Shelf& shelf = library_->shelves()[category];
        if (articles[i]->title.empty() || shelf.rows.empty()) {
            continue;
        }
        const int row = excluded[i][0];
        const bool shelved =
            row >= 0 && library_->placeOf(row) >= 0 && corpus_.articles()[row].article.get() == articles[i];
        const std::size_t width = shelf.vectors.size() / shelf.rows.size();
        const float* kept = shelved ? &shelf.vectors[library_->placeOf(row) * width] : nullptr;
        sought[category].push_back(
            {shelved ? std::vector(kept, kept + width) : library_->vectorOf(*articles[i]), excluded[i]});
        askers[category].push_back(i);
    }
    std::vector<Matches> found(articles.size());
    for (std::size_t category = 0; category < library_->shelves().size(); ++category) {
        auto asker = askers[category].begin();
        for (Matches& matches : nearestOn(library_->shelves()[category], sought[category], neighbours_)) {
            found[*asker++] = std::move(matches);
        }
    }
    return found;
}

void Retrieval::match(std::vector<int> rows) const {
    std::erase_if(rows, [&](int row) { return matches_[row].has_value(); });
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::vector<const Article*> articles;
    std::vector<Itself> excluded;
    for (const int row : rows) {
        articles.push_back(corpus_.articles()[row].article.get());
        excluded.push_back({row, -1});
    }
    for (auto row = rows.begin(); Matches & matches : nearest(articles, excluded)) {
        matches_[*row++] = std::move(matches);
    }
}

const Retrieval::Matches& Retrieval::nearestTo(int row) const {
    if (!matches_[row]) {
        // The more of a shelf has been asked for, as in training, the more of the rest is matched along with each row.
        constexpr std::size_t missesForOneMore = 32;
        const int category = corpus_.categories().find(corpus_.articles()[row].article->category);
        const std::size_t along = ++misses_[category] / missesForOneMore;
        std::vector rows{row};
        for (const int other : std::span(library_->shelves()[category].rows).subspan(library_->placeOf(row) + 1)) {
            if (rows.size() > along) {
                break;
            }
            if (!matches_[other]) {
                rows.push_back(other);
            }
        }
        match(std::move(rows));
    }
    return *matches_[row];
}

float Retrieval::calibrate() const {
    std::vector<int> sample;
    for (std::size_t row = 0; row < matches_.size(); row += sampleStride(matches_.size())) {
        sample.push_back(static_cast<int>(row));
    }
    match(sample);
    std::vector<float> similarities;
    for (const int row : sample) {
        std::ranges::transform(nearestTo(row), std::back_inserter(similarities), &Match::similarity);
    }
    std::ranges::sort(similarities);
    return similarities.empty() ? 0 : similarities[similarities.size() / 4];
}

NewsGraph Retrieval::graphOf(const Article& article) const {
    if (hops_ == 0) {
        return {};
    }
    const int row = standIn(article);
    return grow(article, row >= 0 ? nearestTo(row)
                                  : nearest(std::array{&article}, std::array<Itself, 1>{rowsOfItself(article)})[0]);
}

std::vector<NewsGraph> Retrieval::graphsOf(std::span<const ArticleRef> articles) const {
    if (hops_ == 0) {
        return std::vector<NewsGraph>(articles.size());
    }
    std::vector<int> standIns;
    std::vector<int> reached;
    std::vector<const Article*> strangers;
    std::vector<Itself> excluded;
    for (const ArticleRef& article : articles) {
        if (standIns.emplace_back(standIn(*article)) >= 0) {
            reached.push_back(standIns.back());
        } else {
            strangers.push_back(article.get());
            excluded.push_back(rowsOfItself(*article));
        }
    }
    match(reached);
    const std::vector<Matches> ofStrangers = nearest(strangers, excluded);
    std::vector<const Matches*> ofRoots;
    ofRoots.reserve(articles.size());
    for (auto stranger = ofStrangers.begin(); const int row : standIns) {
        ofRoots.push_back(row >= 0 ? &nearestTo(row) : &*stranger++);
    }

    std::vector<const Matches*> frontier = ofRoots;
    for (int hop = 1; hop < hops_; ++hop) {
        reached.clear();
        for (const Matches* matches : frontier) {
            std::ranges::transform(*matches, std::back_inserter(reached), &Match::row);
        }
        match(reached);
        frontier.resize(reached.size());
        std::ranges::transform(reached, frontier.begin(), [&](int row) { return &nearestTo(row); });
    }
    std::vector<NewsGraph> graphs(articles.size());
    std::ranges::transform(articles, ofRoots, graphs.begin(),
                           [&](const ArticleRef& article, const Matches* ofRoot) { return grow(*article, *ofRoot); });
    return graphs;
}

NewsGraph Retrieval::grow(const Article& article, const Matches& ofRoot) const {
    const Itself itself = rowsOfItself(article);
    NewsGraph graph;
    const auto nodeOf = [&](int row) {
        const auto found = std::ranges::find(graph.corpusRows, row);
        return row == itself[0] || row == itself[1] ? 0 : 1 + static_cast<int>(found - graph.corpusRows.begin());
    };
    for (int node = 0; node < std::ssize(graph.hops) && graph.hops[node] < hops_; ++node) {
        const bool root = node == 0;
        int room = root ? neighbours_ : neighbours_ - 1;
        for (const Match& match : root ? ofRoot : nearestTo(graph.corpusRows[node - 1])) {
            if (room-- == 0 || (!root && match.similarity < threshold_)) {
                break;
            }
            const int other = nodeOf(match.row);
            if (other == std::ssize(graph.hops)) {
                graph.corpusRows.push_back(match.row);
                graph.hops.push_back(graph.hops[node] + 1);
                graph.links.push_back({other});
            }
            link(graph, node, other);
        }
    }
    return graph;
}

} // namespace newsglass::digat
