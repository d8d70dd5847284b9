#pragma once

namespace petka::tetris {

/// The index, as in QNetworkInterface, of the adapter that carries the IPv4 default route; 0 if there is
/// none. It reads the system's routing table, and sends nothing.
int defaultRouteAdapter();

} // namespace petka::tetris
