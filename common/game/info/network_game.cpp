#include "common/game/info/network_game.h"

#include <QRegularExpression>
#include <QUrl>

namespace petka {

bool NetworkGame::setEndpoint(const QString& typed) {
    QUrl url;
    // A URL has no port without a host.
    const bool onlyPort = typed.startsWith(':');
    url.setAuthority((onlyPort ? "any" : "") + typed.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty())
        return false;
    address = onlyPort ? QString() : url.host();
    port = url.port(port);
    return true;
}

bool NetworkGame::setPin(const QString& typed) {
    const QString digits = QString(typed).remove(' ');
    if (!digits.contains(QRegularExpression(R"(\A[0-9]{1,9}\z)")))
        return false;
    pin = digits.toInt();
    return true;
}

} // namespace petka
