#include "core/support/small_workspace.h"
#include "core/text/initial_vectors.h"
#include "core/values/random.h"
#include "core/values/tokens.h"
#include "support/suite.h"
#include <fstream>
#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

double cosine(const Lexicon& lexicon, const std::string& a, const std::string& b) {
    std::vector<float> first = lexicon.mean(std::array{lexicon.find(a)}, false);
    std::vector<float> second = lexicon.mean(std::array{lexicon.find(b)}, false);
    scaleTo(first);
    scaleTo(second);
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// Two topics in training, and one article that only dev shows.
Dataset twoTopics() {
    Dataset dataset;
    Impression training;
    for (const char* title : {"ferry port quay", "ferry port tug", "port tug quay", "soup bread leek",
                              "soup bread stew", "stew leek bread"}) {
        training.history.push_back(static_cast<ArticleIndex>(dataset.articles.size()));
        dataset.articles.push_back({.id = title, .title = title});
    }
    dataset.articles.push_back({.id = "later", .title = "yacht comet"});
    dataset.splits = {{"train", true, {training}}, {"dev", true, {{.candidates = {6}}}}};
    return dataset;
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void asciiIsSplitAsAnyOtherText() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            constexpr std::string_view letters = "aaBs   ..,'1_-:@\t\n\"";
            std::string text(12, ' ');
            std::ranges::generate(text, [&] { return letters[random.below(letters.size())]; });
            QVERIFY2(tokenise(text) == tokenise(text + " …"), text.c_str());
            QVERIFY2(tokenise(text, 2) == tokenise(text + " …", 2), text.c_str());
        }
    }

    void tokensAreLowerCaseAndKeepTheirBytes() {
        const std::string text = "ÆRØ’s <b>R&D</b> 🙂 isn’t 3.5%";
        std::vector<std::string> words;
        std::vector<std::string> covered;
        for (const Token& token : tokenise(text)) {
            words.push_back(token.word);
            covered.push_back(text.substr(token.begin, token.end - token.begin));
        }
        QCOMPARE(words, (std::vector<std::string>{"ærø", "b", "r", "d", "b", "isn't", "3.5"}));
        QCOMPARE(covered, (std::vector<std::string>{"ÆRØ", "b", "R", "D", "b", "isn’t", "3.5"}));
        QCOMPARE(tokenise(text, 2).size(), 2U);
        QCOMPARE_GT(tokenise("今天北京天气很好").size(), 2U);
    }

    void computedVectorsGroupWordsByTheirCompany() {
        const Lexicon lexicon = initialVectors(twoTopics(), {}, {}).lexicon;
        QCOMPARE_GT(cosine(lexicon, "ferry", "tug"), cosine(lexicon, "ferry", "stew") + 0.1);
        QCOMPARE(lexicon.find("yacht"), 0);
        QCOMPARE(lexicon.find("ferryman"), lexicon.find("ferry"));
    }

    void wordsThatAPretrainedFileLacksTakeTheirAssociatesMeaning() {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("vectors.txt").toStdString();
        std::ofstream(file) << "Ferry 1 0\nport 1 0.1\nsoup 0 1\nbread 0.1 1\nyacht 0.9 0\nferry 5 5\n";
        const auto [lexicon, summary, notes] = initialVectors(twoTopics(), file, {});
        QCOMPARE(lexicon.vectors().row(lexicon.find("ferry"))[0], 1.0F);
        QCOMPARE_GT(cosine(lexicon, "tug", "ferry"), 0.9);
        QCOMPARE_GT(cosine(lexicon, "stew", "soup"), 0.9);
        QCOMPARE(summary.coverage, 10.0 / 18);
        // Known from the file alone, so it is not counted and never learns.
        QCOMPARE_GE(lexicon.find("yacht"), lexicon.frequentWords(1));

        std::ofstream(file) << "hund 1 0\n";
        QVERIFY(messageOf([&] { initialVectors(twoTopics(), file, {}); }).contains("none of the articles' words"));
    }
};

NEWSGLASS_SUITE(WordsTest);
#include "words_test.moc"
