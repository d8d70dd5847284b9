#pragma once

#include "common/game/game_form.h"
#include "common/widgets/worker.h"
#include "games/hive/model/making/aids.h"

#include <QPointer>

namespace petka {
class Meter;
}

namespace petka::hive {

/// Runs a job that the player waits for, off the GUI thread, with a progress card if it takes a while.
class BackgroundTask : public QObject {
public:
    explicit BackgroundTask(const GameForm& form);

    /// Cancels any running job, and starts `job(SearchWatch)`. `done` gets the result if the job completes.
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

    /// Blocks until the job has stopped.
    void cancel();
    bool running() const { return look_.isActive(); }
    /// Opens the progress card if it is not open yet, and updates its meter.
    void showProgress();

private:
    static constexpr int kUnknown = -1;

    void begin(Text doing);

    const GameForm& form_;
    Text doing_;
    QTimer look_;
    QPointer<Meter> meter_; ///< The progress card's meter. Null while the card is closed.
    std::atomic<int> percent_ = kUnknown;
    Worker worker_; ///< Declared last, so that its thread ends before `percent_` is destroyed.
};

} // namespace petka::hive
