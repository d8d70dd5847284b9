#include "games/tetris/network/default_route.h"

#include <QFile>
#include <QNetworkInterface>

#include <map>

namespace petka::tetris {

int defaultRouteAdapter() {
    // The columns of the kernel's table; see proc_net(5).
    constexpr int kAdapter = 0;
    constexpr int kMetric = 6;
    constexpr int kMask = 7;
    QFile table("/proc/net/route");
    if (!table.open(QIODevice::ReadOnly))
        return 0;
    std::map<uint, QString> adapterByMetric;
    for (const QString& line : QString::fromUtf8(table.readAll()).split('\n'))
        if (const QStringList columns = line.split('\t'); columns.value(kMask) == "00000000")
            adapterByMetric.emplace(columns[kMetric].toUInt(), columns[kAdapter]);
    return adapterByMetric.empty()
               ? 0
               : QNetworkInterface::interfaceIndexFromName(adapterByMetric.begin()->second);
}

} // namespace petka::tetris
