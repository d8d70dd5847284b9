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

    /// `save` runs on another thread, so it must own what it captures. `done` gets its result on this one.
    template <typename Save, typename Done>
    void add(Save save, Done done) {
        pool_.start([this, save = std::move(save), done = std::move(done)] {
            post([done, result = save()] { done(result); });
        });
    }
    /// Runs `call` on this thread, on the next turn of the event loop or in `wait`.
    void post(std::function<void()> call);
    /// Returns once every save and its `done` have run, and every save that those have added.
    void wait();

    /// Notes whether the last save of `owner` has worked.
    void report(const void* owner, bool saved);
    /// Somebody's last save has failed.
    bool failing() const { return !failingOwners_.isEmpty(); }

signals:
    /// Once for each run of failures.
    void failed();
    /// Every save that had failed has been made up for.
    void recovered();
    /// Emitted every kRetryInterval while a save is failing. Its owner has to try again.
    void retryDue();

private:
    /// False if there was none.
    bool runPostedCalls();

    QSet<const void*> failingOwners_;
    QTimer retry_{this};
    QMutex mutex_;
    std::deque<std::function<void()>> posted_;
    QThreadPool pool_;
};

} // namespace petka
