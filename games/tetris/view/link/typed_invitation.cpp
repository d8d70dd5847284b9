#include "games/tetris/view/link/typed_invitation.h"

#include "games/tetris/model/link/address.h"
#include "games/tetris/model/link/code.h"

#include <QRegularExpression>

namespace petka::tetris {
namespace {

QRegularExpression unicodePattern(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// Drops invisible characters, and turns the typographic forms of spaces, dashes and digits into ASCII.
QString plainText(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC)
        .remove(unicodePattern(R"([\p{Cf}\p{Mn}])"))
        .replace(unicodePattern(R"([\p{Pd}\x{2212}])"), "-")
        .simplified();
}

/// A code may be written with spaces, so every run of whole words is tried. The check digits tell the code
/// from the words around it.
std::optional<Invitation> findCode(const QString& text) {
    const QStringList words = text.split(unicodePattern(R"([^\p{L}\p{N}-]+)"), Qt::SkipEmptyParts);
    for (auto first = words.begin(); first != words.end(); ++first) {
        std::u16string run;
        for (auto word = first; word != words.end(); ++word)
            if (const std::optional<Invitation> invitation = parseCode(run += word->toStdU16String()))
                return invitation;
    }
    return {};
}

/// Returns the first IPv4 address with its port, or else the last word, which may be a host name or IPv6.
QString findAddress(QString text) {
    // Chats turn an address into a link, and the keypad of a Cyrillic layout has a comma for its point.
    text.remove(unicodePattern(R"(\w+://)")).replace(unicodePattern(R"((?<=\d),(?=\d))"), ".");
    const QRegularExpressionMatch numeric =
        unicodePattern(R"((?<![\w.:-])\d+(\.\d+){3}( ?: ?\w+)?(?![.:;-]?\w))").match(text);
    if (numeric.hasMatch())
        return numeric.captured().remove(' ');
    return text.remove(unicodePattern(R"([^\w\]]+$)"))
        .section(' ', -1)
        .remove(unicodePattern(R"(^[^\w\[]+)"));
}

/// Returns the text's only number, whose digits may be grouped by spaces. Empty unless there is just one.
QString findPin(const QString& text) {
    return unicodePattern(R"(^\D*\b(\d[\d ]*)\b\D*$)").match(text).captured(1);
}

} // namespace

Text TypedInvitation::readInto(NetworkGame& request) const {
    if (!plainText(code).isEmpty()) {
        const std::optional<Invitation> invitation = findCode(plainText(code));
        if (!invitation)
            return PHRASE(
                "Tetris",
                "This code has a mistake in it. Check each letter and digit against the host's screen.");
        request = {.address = QString::fromStdString(formatIpv4(invitation->address)),
                   .port = invitation->port,
                   .pin = invitation->pin};
        return {};
    }
    if (plainText(address).isEmpty())
        return PHRASE("Tetris", "Type the code that the host's screen shows.");
    if (!request.setEndpoint(findAddress(plainText(address))) || request.address.isEmpty() ||
        request.port == 0)
        return PHRASE("Tetris", "An address looks like 192.168.1.5 or 192.168.1.5:24680.");
    if (!request.setPin(findPin(plainText(pin))))
        return PHRASE("Tetris", "An address needs the host's PIN, of 1 to 9 digits.");
    return {};
}

} // namespace petka::tetris
