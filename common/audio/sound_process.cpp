#include "common/audio/sound_process.h"

#include "common/text/modules.h"

namespace petka {
namespace {

using namespace std::chrono_literals;

constexpr auto kAnswerTimeout = 3s;
/// How long a resting process is kept during a round, so that the next effect comes without delay.
constexpr auto kRestTimeout = 30s;
constexpr std::chrono::milliseconds kShortestBackOff = 1s;
constexpr std::chrono::milliseconds kLongestBackOff = 30s;
constexpr std::chrono::milliseconds kShortestMusicBackOff = 10s;

} // namespace

SoundProcess::SoundProcess() : nextBackOff_(kShortestBackOff) {
    process_.setProgram(helperProgramPath("petka-sound"));
    process_.setStandardErrorFile(QProcess::nullDevice());
    connect(&process_, &QProcess::readyReadStandardOutput, this, &SoundProcess::readReports);
    connect(&process_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        handleEnd(how == QProcess::NormalExit ? status : EXIT_FAILURE);
    });
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            handleEnd(EXIT_FAILURE);
    });
    timeout_.setObjectName("timeout");
    backOff_.setObjectName("backOff");
    for (QTimer* timer : {&timeout_, &backOff_, &musicBackOff_})
        timer->setSingleShot(true);
    timeout_.callOnTimeout(this, &SoundProcess::handleTimeout);
    backOff_.callOnTimeout(this, &SoundProcess::startIfMusicIsDue);
    musicBackOff_.callOnTimeout(this, &SoundProcess::startIfMusicIsDue);
}

SoundProcess::~SoundProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void SoundProcess::play(const EffectRequest& effect) {
    if (state_ == State::Stopped && !backOff_.isActive())
        start();
    send(effect);
}

void SoundProcess::setMusic(const MusicRequest& music) {
    music_ = music;
    if (state_ == State::Stopped)
        startIfMusicIsDue();
    else if (state_ == State::Playing || music.audible())
        send(music);
    else if (music.tune.isEmpty())
        stop();
}

void SoundProcess::stop() {
    if (state_ == State::Stopped)
        return;
    state_ = State::Ending;
    process_.kill();
}

void SoundProcess::start() {
    state_ = State::Playing;
    timeout_.start(kAnswerTimeout);
    process_.start();
    send(lastReport_);
    send(music_);
}

void SoundProcess::startIfMusicIsDue() {
    if (state_ == State::Stopped && music_.audible() && !backOff_.isActive() && !musicBackOff_.isActive())
        start();
}

void SoundProcess::send(const SoundMessage& message) {
    if (state_ == State::Resting) {
        state_ = State::Playing;
        timeout_.start(kAnswerTimeout);
    }
    if (state_ == State::Playing)
        process_.write(formatSoundMessage(message));
}

void SoundProcess::readReports() {
    while (process_.canReadLine()) {
        const std::optional<SoundMessage> message = parseSoundMessage(process_.readLine());
        const auto* report = message ? std::get_if<PlaybackReport>(&*message) : nullptr;
        if (report == nullptr || state_ == State::Ending)
            continue;
        lastReport_ = *report;
        everAnswered_ = true;
        nextBackOff_ = kShortestBackOff;
        musicBackOff_.stop();
        state_ = report->resting ? State::Resting : State::Playing;
        timeout_.start(report->resting ? kRestTimeout : kAnswerTimeout);
        if (report->resting && music_.tune.isEmpty())
            stop();
    }
}

void SoundProcess::handleTimeout() {
    if (state_ == State::Resting)
        stop();
    else
        process_.kill();
}

void SoundProcess::handleEnd(int exitStatus) {
    timeout_.stop();
    if (std::exchange(state_, State::Stopped) != State::Playing || exitStatus == kExitOutputChanged) {
        startIfMusicIsDue();
        return;
    }
    backOff_.start(nextBackOff_);
    if (!everAnswered_)
        musicBackOff_.start(kShortestMusicBackOff);
    nextBackOff_ = std::min(nextBackOff_ * 5 / 4, kLongestBackOff);
}

} // namespace petka
