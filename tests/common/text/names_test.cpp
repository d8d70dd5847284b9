#include "common/core/maths/random.h"
#include "common/text/names.h"
#include "common/widgets/widgets.h"
#include "tests/support/suite.h"

namespace petka::test {

class NamesTest : public QObject {
    Q_OBJECT

    static inline const QString kBee = "\U0001F41D";
    static inline const QString kFamily = "\U0001F468\u200D\U0001F469\u200D\U0001F467";

private slots:
    static void aNameWithNothingToSeeIsEmpty() {
        for (const char* blank :
             {"\u200B", " \u200D\u2060 ", "\u3164", "\u2800", "\uFE0F", "\u00AD\u00A0", "\uFEFF"})
            QCOMPARE(asName(blank), "");
        QCOMPARE(asName(QString("A\u200Bna") + QChar(0x202E)), "Ana");
    }

    static void namesAreComparedByWhatCanBeSeen() {
        for (const char* twin :
             {"Ana\u200B", "A\u200Dna", " ANA", "\u0430nA", "Ａｎａ", "\u0410n\u0430", "Ana\uFE0F"})
            QVERIFY2(looksSame("Ana", twin), twin);
        for (const char* other : {"Ана", "Anna", "An a", "Аnã"})
            QVERIFY2(!looksSame("Ana", other), other);
    }

    static void aNameIsCutBetweenCharacters() {
        const QString letters(23, 'a');
        for (const QString& last : {kBee, kFamily, QString("г\u0301")}) {
            QCOMPARE(asName(letters + last + 'b'), letters + last);
            QCOMPARE(asName(letters + 'b' + last), letters + 'b');
            const std::unique_ptr<QLineEdit> field(makeNameField({}));
            field->insert(letters + last + last);
            QCOMPARE(field->text(), letters + last);
        }
    }

    static void anyTextGivesANameThatStaysAsItIs() {
        const QStringList parts{"a",      "Ѓ",  " ",     "\n", "\u0301",     "\u200B",
                                "\u200D", kBee, kFamily, "ש",  QChar(0xD83D)};
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int length = random.below(60); length > 0; --length)
                text += random.pick(parts);
            const QString name = asName(text);
            QVERIFY(name.isValidUtf16() && name == firstCharacters(name, kLongestName));
            QCOMPARE(asName(name), name);
        }
    }

    static void aRightToLeftNameDoesNotTurnItsSentence() {
        QVERIFY(QString("שרה wins!").isRightToLeft());
        QVERIFY(!QString(isolated("שרה") + " wins!").isRightToLeft());
    }
};

const bool kNamesAdded = addSuite<NamesTest>("names");

} // namespace petka::test

#include "names_test.moc"
