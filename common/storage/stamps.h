#pragma once

#include "common/text/clock.h"

#include <QCryptographicHash>

/// The ids and the times under which things are kept in a profile.
namespace petka {

/// Returns the first bytes of the text's SHA-1, in hexadecimal.
inline QString shortHash(const std::string& text, int bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
        .left(bytes)
        .toHex();
}

/// Returns the current time in ISO format and UTC, which sorts as text.
inline QString timeNow() {
    return clock::now().toUTC().toString(Qt::ISODateWithMs);
}

} // namespace petka
