#include "common/ui/sound.h"

#include "common/ui/settings.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLibrary>
#include <QPointer>
#include <QTimer>

namespace petka {
namespace {

/// An effect that could not start within this time is no longer wanted.
constexpr int kStaleMs = 400;
/// After this much silence the stream is closed, and costs no wake-ups.
constexpr int kLingerMs = 2000;
constexpr int kRetryMs = 5000;
constexpr int kQuitPatienceMs = 500;
// Having no sound server, or losing it, is a normal state. Qt would warn of it, from the sound thread or from
// PulseAudio's own; no other thread of Petka's has anything to warn of.
void hushSoundThreads() {
    static const QtMessageHandler kPassOn =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type != QtWarningMsg || QCoreApplication::instance() == nullptr ||
                QThread::currentThread() == QCoreApplication::instance()->thread())
                kPassOn(type, context, message);
        });
}

} // namespace

/// The mixer as a stream for the speaker. It lives on the sound thread.
class SoundStream : public QIODevice {
public:
    SoundStream() {
        open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        linger_.setSingleShot(true);
        connect(&linger_, &QTimer::timeout, this, [this] { hangUp(); });
    }
    ~SoundStream() override { hangUp(); }
    Q_DISABLE_COPY_MOVE(SoundStream)

    void play(const Effect& effect, double volume, QDeadlineTimer stale) {
        if (!speaker_ && retry_.hasExpired())
            connectSpeaker();
        if (!speaker_ || stale.hasExpired())
            return;
        mixer_.play(effect, volume);
        linger_.start(kLingerMs);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return Mixer::kSamplesPerSecond; }

protected:
    qint64 readData(char* data, qint64 size) override {
        std::vector<std::int16_t> samples(size / 2);
        mixer_.render(samples);
        std::ranges::copy(std::as_bytes(std::span(samples)), reinterpret_cast<std::byte*>(data));
        return size / 2 * 2;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    void connectSpeaker() {
        using Open = QObject* (*)(QIODevice*);
        static const auto kOpen = reinterpret_cast<Open>(QLibrary::resolve(
            QCoreApplication::applicationDirPath() + "/../lib/petka/speaker.so", "petkaOpenSpeaker"));
        mixer_ = {};
        speaker_ = kOpen ? kOpen(this) : nullptr;
        retry_.setRemainingTime(speaker_ ? 0 : kRetryMs);
    }

    // A sink that was stopped stays silent when started again, so each burst of sound gets a new one.
    void hangUp() { delete speaker_.data(); }

    Mixer mixer_;
    QPointer<QObject> speaker_;
    QTimer linger_{this};
    QDeadlineTimer retry_;
};

void Sound::play(const Effect& effect) {
    const double level = profile_.get(settings::kVolume) / 100.0;
    if (effect.empty() || level == 0 || profile_.get(settings::kMuted))
        return;
    if (!thread_) {
        hushSoundThreads();
        thread_ = new QThread;
        stream_ = new SoundStream;
        stream_->moveToThread(thread_);
        QObject::connect(thread_, &QThread::finished, stream_, &QObject::deleteLater);
        thread_->start();
    }
    // Squared, so that the slider is even to the ear.
    QTimer::singleShot(0, stream_, [stream = stream_, effect, level, stale = QDeadlineTimer(kStaleMs)] {
        stream->play(effect, level * level, stale);
    });
}

Sound::~Sound() {
    if (!thread_)
        return;
    thread_->quit();
    if (thread_->wait(kQuitPatienceMs))
        delete thread_;
    else // It is stuck on a hung server, where Qt's own clean-up at exit would get stuck too.
        std::atexit([] { std::_Exit(0); });
}

} // namespace petka
