#pragma once

#include <QMutex>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <functional>

namespace petka {

/// Runs saves one after another, off the GUI thread.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds kRetryInterval{5};

    SaveQueue();

    /// Runs `save`, which must own its captures, on a worker thread, then `done(result)` on the GUI thread.
    template <typename Save, typename Done>
    void add(Save save, Done done) {
        pool_.start([this, save = std::move(save), done = std::move(done)] {
            post([done, result = save()] { done(result); });
        });
    }
    /// Runs `call` on the GUI thread, on the next turn of the event loop or in `wait`.
    void post(std::function<void()> call);
    /// Returns once every save and its `done` have run, and every save that those have added.
    void wait();

    void report(const void* owner, bool saved);
    bool failing() const { return !failingOwners_.isEmpty(); }

signals:
    /// Emitted when a save fails while no other is failing.
    void failed();
    /// Emitted when `failing()` turns false, so that no failed save is left to retry.
    void recovered();
    /// Emitted every kRetryInterval while a save is failing, so that the owner of that save can try again.
    void retryDue();

private:
    /// Returns false if no call was waiting.
    bool runPostedCalls();

    QSet<const void*> failingOwners_;
    QTimer retry_{this};
    QMutex mutex_;
    std::deque<std::function<void()>> posted_;
    QThreadPool pool_;
};

} // namespace petka
