#pragma once

#include <QCryptographicHash>

namespace petka::test {

/// Returns an export with this second line, under a first line that vouches for it.
inline QByteArray signedExport(const QByteArray& body) {
    return R"({"petka":"progress","format":1,"sha256":")" +
           QCryptographicHash::hash(body.trimmed(), QCryptographicHash::Sha256).toHex() + "\"}\n" + body;
}

} // namespace petka::test
