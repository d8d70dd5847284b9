#include "common/replay/replay_file.h"

#include "common/replay/header_json.h"
#include "common/storage/files/whole_file.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace petka {
namespace {

using ReplayFault = BadReplay::Fault;

constexpr QByteArrayView kReplaySignature = "PETKA-REPLAY\n";
constexpr qsizetype kChecksumBytes = 32;
/// The body follows the signature, the format's number and the checksum.
constexpr qsizetype kBodyStart = kReplaySignature.size() + 4 + kChecksumBytes;
constexpr qint64 kLargestHeaderBytes = 64'000;
constexpr std::size_t kMostTrackPoints = Replay::kMostParts * (Replay::kPartSteps / Replay::kTrackSteps);
constexpr int kFarthestTrackUnits = 100'000;

void demand(bool holds, ReplayFault otherwise = ReplayFault::Damaged) {
    if (!holds)
        throw BadReplay(otherwise);
}

QByteArray bytesFrom(const std::function<void(QDataStream&)>& write) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    write(out);
    return bytes;
}

template <typename Value>
Value take(QDataStream& in) {
    Value value{};
    in >> value;
    demand(in.status() == QDataStream::Ok);
    return value;
}

int takeNumber(QDataStream& in, int least, int most) {
    const auto number = take<qint32>(in);
    demand(number >= least && number <= most);
    return number;
}

QByteArray packedTrack(const std::vector<TrackPoint>& track) {
    return qCompress(bytesFrom([&](QDataStream& out) {
        for (const TrackPoint& point : track)
            out << point.step << point.clockSteps << point.score << point.progress << point.hits
                << point.position.x.whole() << point.position.y.whole();
    }));
}

std::vector<TrackPoint> parseTrack(const QByteArray& block) {
    QDataStream in(unpacked(block));
    std::vector<TrackPoint> track;
    while (!in.atEnd())
        track.push_back({takeNumber(in, 0, kMostSteps),
                         takeNumber(in, 0, kMostSteps),
                         takeNumber(in, -kMostPoints, kMostPoints),
                         takeNumber(in, -kMostPoints, kMostPoints),
                         takeNumber(in, 0, kMostPoints),
                         {takeNumber(in, -kFarthestTrackUnits, kFarthestTrackUnits),
                          takeNumber(in, -kFarthestTrackUnits, kFarthestTrackUnits)}});
    demand(!track.empty() && track.size() <= kMostTrackPoints);
    return track;
}

ReplayPart takePart(QDataStream& in, bool isLast) {
    std::promise<QByteArray> state;
    state.set_value(take<QByteArray>(in));
    return {state.get_future(), take<QByteArray>(in),
            takeNumber(in, isLast ? 0 : 1, isLast ? 0 : Replay::kPartSteps), take<bool>(in)};
}

bool startsAsReplay(const QByteArray& bytes) {
    constexpr qsizetype kTellingBytes = 6;
    return bytes.size() >= kTellingBytes && kReplaySignature.startsWith(bytes.left(kReplaySignature.size()));
}

/// Checks the signature and the format, and returns all that follows the checksum.
QByteArray bodyOf(const QByteArray& bytes) {
    demand(startsAsReplay(bytes), ReplayFault::Foreign);
    QDataStream in(bytes.mid(kReplaySignature.size(), 4));
    demand(takeNumber(in, 1, std::numeric_limits<int>::max()) <= kReplayFormat, ReplayFault::TooNew);
    return bytes.mid(kBodyStart);
}

QByteArray bytesOfFile(const QString& path, qint64 largest) {
    const std::optional<QByteArray> bytes = readFile(path, largest);
    demand(bytes.has_value(), ReplayFault::Unreadable);
    return bytes.value_or(QByteArray());
}

} // namespace

QByteArray replayBytes(const Replay& replay) {
    const QByteArray body = bytesFrom([&](QDataStream& out) {
        out << headerJson(replay.header) << packedTrack(replay.track)
            << static_cast<qint32>(replay.parts.size());
        for (const ReplayPart& part : replay.parts)
            out << part.state.get() << part.inputs << part.steps << part.follows;
    });
    return kReplaySignature.toByteArray() + bytesFrom([](QDataStream& out) { out << kReplayFormat; }) +
           QCryptographicHash::hash(body, QCryptographicHash::Sha256) + body;
}

bool isReplayFile(const QString& path) {
    return startsAsReplay(readFile(path, kBodyStart).value_or(QByteArray()));
}

bool isWholeReplay(const QByteArray& bytes) {
    return bytes.size() > kBodyStart && startsAsReplay(bytes) &&
           QCryptographicHash::hash(QByteArrayView(bytes).sliced(kBodyStart), QCryptographicHash::Sha256) ==
               bytes.mid(kBodyStart - kChecksumBytes, kChecksumBytes);
}

Replay parseReplay(const QByteArray& bytes) {
    const QByteArray body = bodyOf(bytes);
    demand(bytes.size() <= kLargestReplayBytes, ReplayFault::TooLarge);
    demand(isWholeReplay(bytes));
    QDataStream in(body);
    const auto header = take<QByteArray>(in);
    demand(header.size() <= kLargestHeaderBytes);
    Replay replay{parseHeaderJson(header), parseTrack(take<QByteArray>(in))};
    for (int left = takeNumber(in, 1, Replay::kMostParts); left > 0; --left)
        replay.parts.push_back(takePart(in, left == 1));
    demand(in.atEnd());
    return replay;
}

Replay readReplay(const QString& path) {
    return parseReplay(bytesOfFile(path, kLargestReplayBytes));
}

ReplayHeader parseReplayHeader(const QByteArray& bytes) {
    QDataStream in(bodyOf(bytes.left(kBodyStart + 4 + kLargestHeaderBytes)));
    return parseHeaderJson(take<QByteArray>(in));
}

ReplayHeader readReplayHeader(const QString& path) {
    return parseReplayHeader(bytesOfFile(path, kBodyStart + 4 + kLargestHeaderBytes));
}

ReplaySource replayAt(const QString& path, bool fromElsewhere) {
    return [=] {
        const auto replay = std::make_shared<Replay>(readReplay(path));
        replay->fromElsewhere = fromElsewhere;
        return replay;
    };
}

} // namespace petka
