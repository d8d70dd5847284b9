#include "common/text/names.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace petka {
namespace {

/// Accents can be piled on one letter without end, so a name's UTF-16 units are limited too.
constexpr qsizetype kMostUnitsPerCharacter = 8;

/// Removes format characters, variation selectors, and the blank letters of Hangul and Braille.
QString withoutInvisible(QString text) {
    static const QRegularExpression invisible(
        R"([\p{Cf}\x{34F}\x{115F}\x{1160}\x{2800}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}])");
    return text.remove(invisible);
}

/// Joiners and tags are invisible but not stray: they shape emoji and the letters of some scripts.
bool isStrayFormatCharacter(char32_t code) {
    const bool shapes = code == U'\u200C' || code == U'\u200D' || code >= U'\U000E0020';
    return QChar::category(code) == QChar::Other_Format && !shapes;
}

QString visibleForm(const QString& name) {
    return withoutInvisible(name).normalized(QString::NormalizationForm_KC).simplified();
}

QString withLatinShapes(QString name) {
    constexpr QStringView kCyrillic = u"АВЕЅЈКМНОРСТХаеѕјорсух";
    constexpr QStringView kLatin = u"ABESJKMHOPCTXaesjopcyx";
    for (QChar& letter : name)
        if (const qsizetype index = kCyrillic.indexOf(letter); index >= 0)
            letter = kLatin[index];
    return name;
}

} // namespace

QString firstCharacters(const QString& text, qsizetype count) {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    for (qsizetype taken = 0; taken < count && characters.toNextBoundary() >= 0 &&
                              characters.position() <= count * kMostUnitsPerCharacter;
         ++taken)
        end = characters.position();
    return text.left(end);
}

QString asName(const QString& text, qsizetype longest) {
    QString line;
    for (const char32_t code : text.toUcs4()) {
        const QChar::Category category = QChar::category(code);
        if (category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            line += ' ';
        else if (!isStrayFormatCharacter(code))
            line += QString::fromUcs4(&code, 1);
    }
    const QString name = firstCharacters(line.trimmed(), longest).trimmed();
    return withoutInvisible(name).trimmed().isEmpty() ? QString() : name;
}

bool looksSame(const QString& one, const QString& other) {
    const QString first = visibleForm(one);
    const QString second = visibleForm(other);
    return first.toCaseFolded() == second.toCaseFolded() ||
           withLatinShapes(first).toCaseFolded() == withLatinShapes(second).toCaseFolded();
}

QString isolated(const QString& name) {
    return QChar(0x2068) + name + QChar(0x2069);
}

} // namespace petka
