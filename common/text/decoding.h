#pragma once

#include <QStringDecoder>

#include <string>

namespace petka {

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names. Bytes that do not fit
/// become U+FFFD.
inline std::string utf8Of(const QByteArray& bytes) {
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    return QString(decoder(bytes)).toStdString();
}

} // namespace petka
