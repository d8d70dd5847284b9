#include "common/text/language.h"
#include "common/text/text.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace petka::test {

class LanguageTest : public QObject {
    Q_OBJECT

    /// "context|source" with its translations; none if it is unfinished.
    static QMap<QString, QStringList> messagesOf(const QString& path) {
        QXmlStreamReader xml(contentOf(path));
        QMap<QString, QStringList> messages;
        QString context;
        QString key;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"source") {
                key = context + '|' + xml.readElementText();
                messages[key] = {};
            } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
                static const QRegularExpression betweenForms(R"(\n\s+)");
                messages[key] =
                    xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed().split(betweenForms);
            }
        }
        return messages;
    }

    static QStringList placeholders(const QString& text) {
        static const QRegularExpression placeholder("%[1-9n]");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private slots:
    static void everySourceStringIsTranslated() {
        const QTemporaryDir folder;
        const QString source = PETKA_SOURCE;
        const QString fresh = folder.filePath("fresh.ts");
        QCOMPARE(runProgram(PETKA_LUPDATE,
                            {"-tr-function-alias", "QT_TRANSLATE_NOOP+=PHRASE,QT_TRANSLATE_NOOP+=FAULT", "-I",
                             source, source + "/app", source + "/common", source + "/games", "-ts", fresh})
                     .err,
                 "");
        const QStringList keys = messagesOf(fresh).keys();
        QVERIFY(keys.size() > 50);
        for (const QString& code : Language::codes()) {
            const auto messages = messagesOf(source + "/translations/petka_" + code + ".ts");
            const int pluralForms = QMap<QString, int>{{"en", 2}, {"mk", 3}, {"ru", 3}}.value(code);
            for (const QString& key : code == "en" ? keys.filter("%n") : keys) {
                QVERIFY2(messages[key].size() == (key.contains("%n") ? pluralForms : 1),
                         qPrintable(code + ": " + key));
                for (const QString& form : messages[key])
                    QVERIFY2(!form.isEmpty() && placeholders(form) == placeholders(key),
                             qPrintable(code + ": " + key));
            }
        }
    }

    // The catalogues' scanner skips some such calls without a word, and their texts would stay English.
    static void noTextGoesRoundTheScanner() {
        for (const char* folder : {"/app", "/common", "/games"})
            for (QDirIterator file(PETKA_SOURCE + QString(folder), QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();)
                QVERIFY2(!contentOf(file.next()).contains("::translate(\""), qPrintable(file.filePath()));
    }

    static void pluralsAreRight() {
        const QMap<QString, QString> expected{
            {"mk", "1 поен,2 поени,5 поени,11 поени,21 поен,111 поени"},
            {"ru", "1 очко,2 очка,5 очков,11 очков,21 очко,111 очков"},
            {"en", "1 point,2 points,5 points,11 points,21 points,111 points"}};
        Language language;
        for (const QString& code : Language::codes()) {
            language.choose(code);
            QStringList shown;
            for (const int count : {1, 2, 5, 11, 21, 111})
                shown << points(count);
            QCOMPARE(shown.join(','), expected[code]);
        }
    }

    static void qtsOwnWordsFollow() {
        Language language;
        for (const auto& [code, cancel] : {std::pair{"mk", "Откажи"}, {"ru", "Отмена"}}) {
            language.choose(code);
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                     cancel);
            QCOMPARE(QCoreApplication::translate("QGnomeTheme", "&Cancel").remove('&'), cancel);
            QVERIFY(QCoreApplication::translate("QScrollBar", "Scroll here") != "Scroll here");
            QLineEdit field;
            for (const QAction* action : field.createStandardContextMenu()->actions())
                QVERIFY2(!action->text().section('\t', 0, 0).contains(QRegularExpression("[a-z]")),
                         qPrintable(action->text()));
        }
    }

    static void theFirstAvailableLanguageWins() {
        QCOMPARE(Language::firstAvailable({"", "de-DE", "ru-RU", "mk"}), "ru");
        QCOMPARE(Language::firstAvailable({"de"}), "en");
    }
};

const bool kLanguageAdded = addSuite<LanguageTest>("language");

} // namespace petka::test

#include "language_test.moc"
