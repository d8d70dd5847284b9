#include "common/audio/sound.h"

#include "common/audio/speaker.h"
#include "common/storage/settings.h"

#include <QCoreApplication>
#include <QLibrary>

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace petka {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// An effect that could not start within this time is no longer wanted.
constexpr auto kStale = 400ms;
/// This long after the last effect began, the stream is closed and costs no wake-ups.
constexpr auto kLinger = 2s;
/// How long Petka stays silent before it looks for a missing server again.
constexpr auto kRetry = 1s;
constexpr auto kQuitPatience = 500ms;
constexpr std::size_t kSamplesPerWrite = Mixer::kSamplesPerSecond / 100;

} // namespace

/// Mixes the effects and writes them to the speaker. Each burst of sound gets a new connection.
class SoundThread {
public:
    void add(const Effect& effect, double volume) {
        const std::scoped_lock lock(mutex_);
        dropStale();
        requests_.push_back({effect, volume, Clock::now() + kStale});
        changed_.notify_all();
    }

    /// Does not wait long for a thread that is stuck on a hung server; that one ends with the process.
    void stop() {
        std::unique_lock lock(mutex_);
        stopping_ = true;
        changed_.notify_all();
        changed_.wait_for(lock, kQuitPatience, [this] { return stopped_; });
    }

    void run(const QString& module) {
        const auto open = reinterpret_cast<OpenSpeaker>(QLibrary::resolve(module, "petkaOpenSpeaker"));
        std::unique_lock lock(mutex_);
        while (true) {
            changed_.wait(lock, [this] { return stopping_ || !requests_.empty(); });
            if (stopping_)
                break;
            lock.unlock();
            const bool heard = open != nullptr && stream(open);
            lock.lock();
            if (!heard)
                changed_.wait_for(lock, kRetry, [this] { return stopping_; });
            dropStale();
        }
        stopped_ = true;
        changed_.notify_all();
    }

private:
    struct Request {
        Effect effect;
        double volume;
        Clock::time_point staleAt;
    };

    void dropStale() {
        std::erase_if(requests_, [now = Clock::now()](const Request& each) { return each.staleAt < now; });
    }

    /// Plays until it has been quiet for a while. False if there is no server.
    bool stream(OpenSpeaker open) {
        const std::unique_ptr<Speaker> speaker(open(Mixer::kSamplesPerSecond));
        Mixer mixer;
        std::array<std::int16_t, kSamplesPerWrite> samples{};
        for (Clock::time_point end = Clock::now() + kLinger; speaker;) {
            std::unique_lock lock(mutex_);
            dropStale();
            for (const Request& request : std::exchange(requests_, {})) {
                mixer.play(request.effect, request.volume);
                end = Clock::now() + kLinger;
            }
            if (stopping_ || Clock::now() > end)
                break;
            lock.unlock();
            mixer.render(samples);
            if (!speaker->write(samples))
                break;
        }
        return speaker != nullptr;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> requests_;
    bool stopping_ = false;
    bool stopped_ = false;
};

void Sound::play(const Effect& effect) {
    if (effect.empty())
        return;
    const double level = profile_.get(settings::kVolume) / 100.0;
    if (level == 0 || profile_.get(settings::kMuted))
        return;
    if (!thread_) {
        thread_ = std::make_shared<SoundThread>();
        std::thread(&SoundThread::run, thread_,
                    QCoreApplication::applicationDirPath() + "/../lib/petka/speaker")
            .detach();
    }
    // Squared, so that the slider is even to the ear.
    thread_->add(effect, level * level);
}

Sound::~Sound() {
    if (thread_)
        thread_->stop();
}

} // namespace petka
