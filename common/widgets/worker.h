#pragma once

#include <QObject>

#include <thread>

namespace petka {

/// Runs one job at a time off the GUI thread. A job has to return promptly once its token asks it to stop.
class Worker : public QObject {
public:
    /// Cancels any running job, and starts `job`. Unless cancelled, `done` gets the result on the GUI thread.
    template <typename Job, typename Done>
    void run(Job job, Done done) {
        thread_ =
            std::jthread([this, job = std::move(job), done = std::move(done)](const std::stop_token& stop) {
                QMetaObject::invokeMethod(
                    this,
                    [stop, done, result = job(stop)] {
                        if (!stop.stop_requested())
                            done(result);
                    },
                    Qt::QueuedConnection);
            });
    }

    void cancel() { thread_ = {}; }

private:
    std::jthread thread_;
};

} // namespace petka
