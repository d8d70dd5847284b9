#pragma once

namespace petka::tetris {

/// The QNetworkInterface index of the adapter that carries the IPv4 default route, or 0 if none is found.
int defaultRouteAdapter();

} // namespace petka::tetris
