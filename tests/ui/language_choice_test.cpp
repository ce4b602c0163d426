#include "support/suite.h"
#include "support/tiny_language_model.h"
#include "tiny_log.h"
#include "user.h"

namespace newsglass::test {

class LanguageChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void aModelsFolderIsImportedWithTheLog() {
        const TinyLog log;
        const ScratchFolder scratch;
        User user(log.path("new.newsglass"));
        user.type("Click log", QString::fromStdString(log.folder()));
        QVERIFY(!user.sees("Hugging Face"));
        user.choose("Language model", "For words and DIGAT");
        QVERIFY(user.sees("Hugging Face"));
        user.type("Name or folder of the model", QString::fromStdString(scratch.path()));
        QVERIFY(!user.sees("Hugging Face"));
        user.click("Import");
        EVENTUALLY(user.sees("it has no config.json"));
        user.type("Name or folder of the model", QString::fromStdString(TinyLanguageModel().saveIn(scratch)));
        user.click("Import");
        EVENTUALLY(user.sees("Word vectors come from tiny") && user.sees("holds the language model tiny"));
    }
};

NEWSGLASS_SUITE(LanguageChoiceTest);

} // namespace newsglass::test

#include "language_choice_test.moc"
