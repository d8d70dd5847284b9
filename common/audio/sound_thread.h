#pragma once

#include "common/audio/mixer.h"
#include "common/audio/speaker.h"

#include <QString>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace petka {

/// Mixes the effects and the music, and writes them to the speaker. Each burst of sound gets a new
/// connection.
class SoundThread {
public:
    void add(const Effect& effect, double volume);
    void follow(const music::Wish& wish);
    /// Does not wait long for a thread that is stuck on a hung server; that one ends with the process.
    void stop();
    /// The thread's own function. `module` is the speaker's.
    void run(const QString& module);

private:
    using Clock = std::chrono::steady_clock;

    struct Request {
        Effect effect;
        double volume;
        Clock::time_point staleAt;
    };

    void dropStale();
    /// Plays until it has been quiet for a while. False if there is no server.
    bool stream(OpenSpeaker open);

    Mixer mixer_; ///< only the thread itself uses this
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> requests_;
    music::Wish wish_;
    bool stopping_ = false;
    bool stopped_ = false;
};

} // namespace petka
