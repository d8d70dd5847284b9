#pragma once

#include <QtGlobal>

#include <csignal>

#include <sys/resource.h>

namespace petka::test {

/// While it lives, every write past this many bytes of a file fails, as on a full disk. That includes a
/// test's own log, so check results afterwards.
class WriteLimit {
public:
    explicit WriteLimit(qint64 bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{static_cast<rlim_t>(bytes), before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~WriteLimit() { ::setrlimit(RLIMIT_FSIZE, &before_); }
    Q_DISABLE_COPY_MOVE(WriteLimit)

private:
    rlimit before_{};
};

} // namespace petka::test
