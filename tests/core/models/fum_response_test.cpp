#include "core/models/fum/fum.h"
#include "core/models/fum/fum_picture.h"
#include "core/models/fum/fum_response.h"
#include "core/support/small_workspace.h"
#include "core/values/metrics.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;

class FumResponseTest : public QObject {
    Q_OBJECT

    test::SmallWorkspace workspace_;
    TrainedRecommender fum_ = workspace_.trained("fum");
    Question question_{{workspace_->articles(std::array{0, 1, 3, 1}), workspace_->articles(std::array{6, 9, 10})}, 1};
    Intervention mask_ =
        fum::maskWord(tokenise(question_.shown.history[1]->title)[0].word, question_.shown.history[1]->id);

    static double sum(const FumResponse& response, float FumResponse::Word::* part) {
        return std::accumulate(response.words.begin(), response.words.end(), 0.0,
                               [part](double total, const auto& word) { return total + word.*part; });
    }

    Question under(const Intervention& intervention) const {
        Question question = question_;
        question.shown.conditions.interventions.push_back(intervention);
        return question;
    }

private slots:
    void effectsSumToTheFineShareAndChangesToARealRerun() {
        const FumResponse response = fumResponse(fum_, question_, mask_);
        const std::vector<float> scores = fum_.score(under(mask_).shown);
        const double moved = question_.advantageIn(scores) - question_.advantageIn(fum_.score(question_.shown));
        QCOMPARE_GT(std::abs(moved), 1e-4);
        QCOMPARE_LT(std::abs(sum(response, &FumResponse::Word::effect) - fumPicture(fum_, question_).fineAdvantage),
                    1e-5);
        QCOMPARE_LT(std::abs(sum(response, &FumResponse::Word::change) - moved), 1e-5);
        QCOMPARE(response.after.rank, ranksOf(scores, question_.shown.candidates)[1]);
    }

    void theWordsAreThoseOfThePicture() {
        const FumResponse response = fumResponse(fum_, under(mask_), mask_);
        const FumPicture picture = fumPicture(fum_, under(mask_));
        QCOMPARE(picture.masks, std::vector{mask_});
        std::size_t place = 0;
        int masked = 0;
        for (const FumPicture::Click& click : picture.clicks) {
            for (const FumPicture::Word& word : click.words) {
                const FumResponse::Word& moved = response.words.at(place++);
                QCOMPARE(moved.masked, word.mask == 0);
                QVERIFY(!moved.masked || moved.change == -moved.effect);
                masked += moved.masked ? 1 : 0;
            }
        }
        QCOMPARE(place, response.words.size());
        QCOMPARE_GE(masked, 2); // The article was clicked twice.
    }

    void nothingRespondsToAnAbsentWordOrOnAMutedPath() {
        Question alone = question_;
        alone.shown.candidates.resize(1);
        alone.candidate = 0;
        for (const FumResponse& response :
             {fumResponse(fum_, question_, fum::maskWord("zzyzx")), fumResponse(fum_, alone, mask_),
              fumResponse(fum_, under(fum::mutePath(fum::Path::Fine)), mask_)}) {
            QVERIFY(!response.words.empty());
            QVERIFY(std::ranges::all_of(response.words, [](const auto& word) { return word.change == 0; }));
        }
        alone.shown.history.clear();
        QVERIFY(fumResponse(fum_, alone, mask_).words.empty());
    }
};

NEWSGLASS_SUITE(FumResponseTest);
#include "fum_response_test.moc"
