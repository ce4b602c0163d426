#include "core/data/corpus_words.h"
#include "core/explain/audit_parts.h"
#include "core/explain/words.h"
#include "core/values/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

constexpr std::size_t wordsDeleted = 2;
constexpr std::size_t shortestHeadline = 4;

std::vector<std::size_t> greatestFirst(const std::vector<double>& values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t place) { return values[place]; });
    return order;
}

std::vector<Token> topWords(const std::vector<Token>& tokens, const std::vector<double>& effects) {
    std::vector<Token> top(wordsDeleted);
    const std::vector<std::size_t> order = greatestFirst(effects);
    std::ranges::transform(std::span(order).first(wordsDeleted), top.begin(),
                           [&](std::size_t place) { return tokens[place]; });
    return top;
}

/// One method's results, headline by headline.
struct Trials {
    Method method;
    std::vector<double> falls;
    std::vector<double> leads;
    double strong = 0;
    double contrary = 0;
    double filler = 0;

    /// Counts the third of a headline's words with the strongest tints, against what deleting each really loses.
    void countTints(const std::vector<Token>& tokens, const std::vector<double>& tints,
                    const std::vector<double>& losses, const CorpusWords& corpus) {
        std::vector<double> sizes(tints.size());
        std::ranges::transform(tints, sizes.begin(), [](double tint) { return std::abs(tint); });
        const std::vector<std::size_t> order = greatestFirst(sizes);
        for (const std::size_t word : std::span(order).first(order.size() / 3)) {
            ++strong;
            contrary += tints[word] * losses[word] < 0 ? 1 : 0;
            filler += corpus.filler.contains(tokens[word].word) ? 1 : 0;
        }
    }
};

} // namespace

std::vector<WordAudit> auditWords(Recommender& recommender, const Workspace& workspace,
                                  std::span<const Question> questions, std::span<const ArticleWords> gradients,
                                  const Progress& progress) try {
    const auto corpus = CorpusWords::of(workspace, progress);
    std::vector<Trials> methods{{Method::LeaveOneOut}};
    if (!gradients.empty()) {
        methods.push_back({Method::IntegratedGradients});
    }
    for (std::size_t place = 0; place < questions.size(); ++place) {
        progress.report("Auditing words", static_cast<double>(place) / static_cast<double>(questions.size()));
        const Question& question = questions[place];
        const std::vector<Token> tokens =
            recommender.read(question.shown.candidates[question.candidate]).tokens[Field::Title];
        if (tokens.size() < shortestHeadline) {
            continue;
        }
        std::vector<std::vector<Token>> singles(tokens.size());
        std::ranges::transform(tokens, singles.begin(), [](const Token& token) { return std::vector{token}; });
        const std::vector<double> losses = headlineLosses(recommender, question, singles, progress);
        if (std::ranges::count(losses, 0) == std::ssize(losses)) {
            continue;
        }
        std::vector<double> lots(tokens.size());
        std::ranges::generate(lots, [random = Random(question.seed)]() mutable { return random.uniform(); });
        for (Trials& trials : methods) {
            const std::vector<double>& tints =
                trials.method == Method::LeaveOneOut ? losses : gradients[place].effects[Field::Title];
            const std::vector<double> falls = headlineLosses(
                recommender, question, std::array{topWords(tokens, tints), topWords(tokens, lots)}, progress);
            trials.falls.push_back(falls[0]);
            trials.leads.push_back(falls[0] - falls[1]);
            trials.countTints(tokens, tints, losses, *corpus);
        }
    }
    std::vector<WordAudit> audits;
    for (const Trials& trials : methods) {
        if (!trials.falls.empty()) {
            audits.push_back({trials.method, bootstrap(trials.falls), bootstrap(trials.leads),
                              trials.contrary / trials.strong, trials.filler / trials.strong});
        }
    }
    return audits;
} catch (const ModelError&) {
    return {}; // The model fails on edited headlines, so it has no words to audit.
}

} // namespace newsglass
