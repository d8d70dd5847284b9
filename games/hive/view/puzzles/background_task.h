#pragma once

#include "common/game/game_form.h"
#include "games/hive/model/making/aids.h"
#include "games/hive/view/puzzles/worker.h"

#include <QPointer>

namespace petka {
class Meter;
}

namespace petka::hive {

/// Work that the player waits for. It runs off the GUI thread, and if it takes noticeably long, a card says
/// what is going on and can cancel it. The card has a meter once the work reports its progress.
class BackgroundTask : public QObject {
public:
    explicit BackgroundTask(const GameForm& form);

    /// Cancels the task before. `job` takes a SearchWatch, and `done` its result.
    template <typename Job, typename Done>
    void run(Text doing, Job job, Done done) {
        begin(std::move(doing));
        worker_.run(
            [this, job = std::move(job)](const std::stop_token& stop) {
                return job(SearchWatch{stop, [this](int percent) { percent_ = percent; }});
            },
            [this, done = std::move(done)](const auto& result) {
                cancel();
                done(result);
            });
    }

    /// Returns once the job has stopped.
    void cancel();
    bool running() const { return look_.isActive(); }
    /// Opens the card, or updates its meter. A timer calls this while the job runs.
    void showProgress();

private:
    static constexpr int kUnknown = -1;

    void begin(Text doing);

    const GameForm& form_;
    Text doing_;
    QTimer look_;
    QPointer<Meter> meter_; ///< on the card, while that is open
    std::atomic<int> percent_ = kUnknown;
    Worker worker_; ///< last, so that its thread ends before what it writes to
};

} // namespace petka::hive
