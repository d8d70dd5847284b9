#pragma once

#include <QStringDecoder>

#include <string>

namespace petka {

/// Decodes a file as UTF-8, or as its byte-order mark says, and returns UTF-8. Invalid bytes become U+FFFD.
inline std::string utf8Of(const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    return QString(decoder(bytes)).toStdString();
}

} // namespace petka
