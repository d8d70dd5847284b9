#include "common/text/language.h"
#include "common/text/stage_files.h"
#include "tests/support/suite.h"

namespace petka::test {

class StageTextsTest : public QObject {
    Q_OBJECT

private slots:
    static void aFaultFollowsTheLanguageAndQuotesThePlayerExactly() {
        const Text text =
            faultText({3, FAULT("Stages", "'%1' is not known here. Choose from: %2"), {"%2", "a, b"}});
        Language language;
        language.choose("ru");
        QVERIFY2(text().startsWith("Строка 3: «%2»") && text().endsWith("a, b"), qPrintable(text()));
        language.choose("en");
        QCOMPARE(text(), "Line 3: '%2' is not known here. Choose from: a, b");
        QCOMPARE(faultText({1, "100% English"})(), "Line 1: 100% English");
    }

    static void wordsFallBackOnAnotherLanguage() {
        Language language;
        language.choose("mk");
        Stage::Words words{{"mk", "mk"}, {"", "all"}, {"en", "en"}, {"de", "de"}};
        for (const char* code : {"mk", "", "en", "de"}) {
            QCOMPARE(inCurrentLanguage(words)().toStdString(), words.at(code));
            words.erase(code);
        }
        QCOMPARE(inCurrentLanguage(words)(), "");
    }
};

const bool kStageTextsAdded = addSuite<StageTextsTest>("stage_texts");

} // namespace petka::test

#include "stage_texts_test.moc"
