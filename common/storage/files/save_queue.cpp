#include "common/storage/files/save_queue.h"

namespace petka {

SaveQueue::SaveQueue() {
    pool_.setMaxThreadCount(1);
    connect(&retry_, &QTimer::timeout, this, &SaveQueue::retryDue);
}

void SaveQueue::post(std::function<void()> call) {
    const QMutexLocker lock(&mutex_);
    posted_.push_back(std::move(call));
    QMetaObject::invokeMethod(this, [this] { runPostedCalls(); }, Qt::QueuedConnection);
}

void SaveQueue::wait() {
    do {
        pool_.waitForDone();
    } while (runPostedCalls());
}

void SaveQueue::report(const void* owner, bool saved) {
    const bool failedBefore = failing();
    if (saved)
        failingOwners_.remove(owner);
    else
        failingOwners_.insert(owner);
    if (failing() && !failedBefore) {
        retry_.start(kRetryInterval);
        emit failed();
    } else if (!failing() && failedBefore) {
        retry_.stop();
        emit recovered();
    }
}

bool SaveQueue::runPostedCalls() {
    QMutexLocker lock(&mutex_);
    const std::deque<std::function<void()>> calls = std::exchange(posted_, {});
    lock.unlock();
    for (const std::function<void()>& call : calls)
        call();
    return !calls.empty();
}

} // namespace petka
