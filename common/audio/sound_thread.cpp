#include "common/audio/sound_thread.h"

#include <QLibrary>

namespace petka {
namespace {

using namespace std::chrono_literals;

/// An effect that could not start within this time is no longer wanted.
constexpr auto kStale = 400ms;
/// This long after the last effect began, and with no music, the stream is closed and costs no wake-ups.
constexpr auto kLinger = 2s;
/// How long Petka stays silent before it looks for a missing server again: for an effect, and for music
/// alone.
constexpr auto kRetry = 1s;
constexpr auto kRetryForMusic = 20s;
constexpr auto kQuitPatience = 500ms;
constexpr std::size_t kSamplesPerWrite = Mixer::kSamplesPerSecond / 100;

} // namespace

void SoundThread::add(const Effect& effect, double volume) {
    const std::scoped_lock lock(mutex_);
    dropStale();
    requests_.push_back({effect, volume, Clock::now() + kStale});
    changed_.notify_all();
}

void SoundThread::follow(const music::Wish& wish) {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(wish_, wish).audible())
        changed_.notify_all();
}

void SoundThread::stop() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, kQuitPatience, [this] { return stopped_; });
}

void SoundThread::run(const QString& module) {
    const auto open = reinterpret_cast<OpenSpeaker>(QLibrary::resolve(module, "petkaOpenSpeaker"));
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !requests_.empty() || wish_.audible(); });
        if (stopping_)
            break;
        lock.unlock();
        const bool heard = open != nullptr && stream(open);
        lock.lock();
        if (heard)
            continue;
        changed_.wait_for(lock, kRetry, [this] { return stopping_; });
        dropStale();
        changed_.wait_for(lock, kRetryForMusic,
                          [this] { return stopping_ || !requests_.empty() || !wish_.audible(); });
    }
    stopped_ = true;
    changed_.notify_all();
}

void SoundThread::dropStale() {
    std::erase_if(requests_, [now = Clock::now()](const Request& each) { return each.staleAt < now; });
}

bool SoundThread::stream(OpenSpeaker open) {
    const std::unique_ptr<Speaker> speaker(open(Mixer::kSamplesPerSecond));
    std::array<std::int16_t, kSamplesPerWrite> samples{};
    for (Clock::time_point end = Clock::now() + kLinger; speaker;) {
        std::unique_lock lock(mutex_);
        dropStale();
        for (const Request& request : std::exchange(requests_, {})) {
            mixer_.play(request.effect, request.volume);
            end = Clock::now() + kLinger;
        }
        mixer_.music().follow(wish_);
        if (stopping_ || (Clock::now() > end && mixer_.music().silent()))
            return true;
        lock.unlock();
        mixer_.render(samples);
        if (!speaker->write(samples))
            break;
    }
    return false;
}

} // namespace petka
