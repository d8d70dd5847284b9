#include "common/text/clock.h"

#include <atomic>

namespace petka::clock {
namespace {

std::atomic<qint64> msAheadOfSystem = 0;

} // namespace

QDateTime now() {
    return QDateTime::fromMSecsSinceEpoch(QDateTime::currentMSecsSinceEpoch() + msAheadOfSystem);
}

QDate today() {
    return now().date();
}

void set(const QDateTime& time) {
    msAheadOfSystem = time.toMSecsSinceEpoch() - QDateTime::currentMSecsSinceEpoch();
}

} // namespace petka::clock
