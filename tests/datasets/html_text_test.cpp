#include "datasets/html_text.h"
#include "support/suite.h"

using namespace newsglass;

class HtmlTextTest : public QObject {
    Q_OBJECT

private slots:
    void plainTextIsNotTakenForHtml() {
        QVERIFY(!hasHtml("R&D; AT&T at 3 < 4 and a<b"));
        QVERIFY(hasHtml("Fish &amp; chips") && hasHtml("One<br>two") && hasHtml("<i>Soup</i>"));
    }

    void blocksPartWordsAndScriptsHaveNone() {
        QCOMPARE(withoutHtml("<p>S<b>ou</b>p</p><script>go()</script><TABLE><tr><td>1<td>2</table>"), "Soup 1 2");
    }

    void tangledMarkupStillGivesItsWords() {
        QCOMPARE(withoutHtml("<table><svg><desc><![CDATA[a]]>Soup"), "Soup");
        QCOMPARE(withoutHtml("<table><math><td><mi><select></table>Soup"), "Soup");
        QCOMPARE(withoutHtml(QByteArray("<b>").repeated(30'000).toStdString() + "Soup"), "Soup");
    }
};

NEWSGLASS_SUITE(HtmlTextTest);
#include "html_text_test.moc"
