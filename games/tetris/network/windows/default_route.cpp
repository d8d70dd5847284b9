#include "games/tetris/network/default_route.h"

#include <map>
#include <span>
#include <vector>

#include <windows.h>
// This header needs the one above.
#include <iphlpapi.h>

namespace petka::tetris {

int defaultRouteAdapter() {
    ULONG bytes = 0;
    GetIpForwardTable(nullptr, &bytes, FALSE);
    std::vector<MIB_IPFORWARDTABLE> buffer(bytes / sizeof(MIB_IPFORWARDTABLE) + 1);
    if (GetIpForwardTable(buffer.data(), &bytes, FALSE) != NO_ERROR)
        return 0;
    std::map<DWORD, DWORD> adapterByMetric;
    for (const MIB_IPFORWARDROW& route : std::span(&buffer.front().table[0], buffer.front().dwNumEntries))
        if (route.dwForwardMask == 0)
            adapterByMetric.emplace(route.dwForwardMetric1, route.dwForwardIfIndex);
    return adapterByMetric.empty() ? 0 : static_cast<int>(adapterByMetric.begin()->second);
}

} // namespace petka::tetris
