// The input is a replay's file. No mutation would get past its checksum, so the checksum is renewed. The
// replay is then played from its start, and sought to its end.
#include "app/cli/catalog.h"
#include "common/replay/playback.h"
#include "common/replay/replay_file.h"
#include "tests/fuzz/fuzzer.h"

#include <QCryptographicHash>

namespace petka::fuzz {
namespace {

QByteArray withRenewedChecksum(const QByteArray& input) {
    constexpr qsizetype kChecksumStart = 17;
    const QByteArray body = input.mid(kChecksumStart + 32);
    return input.left(kChecksumStart) + QCryptographicHash::hash(body, QCryptographicHash::Sha256) + body;
}

} // namespace

void tryInput(const QByteArray& input) {
    static const cup::RulesByGame games = rulesOfEvents();
    try {
        const auto replay = std::make_shared<const Replay>(parseReplay(withRenewedChecksum(input)));
        const QByteArray bytes = replayBytes(*replay);
        expect(replayBytes(parseReplay(bytes)) == bytes, "a file survives saving");
        replay->pointAt(replay->clockAt(50).value_or(0));
        const auto game = games.find(replay->header.game.toStdString());
        if (game == games.end())
            return;
        Playback playback(game->second, replay);
        playback.seek(Replay::kTrackSteps);
        playback.seek(playback.length());
        expect(playback.atEnd(), "a replay has an end");
    } catch (const BadReplay& bad) {
        expect(bad.fault() != BadReplay::Fault::TooLarge, "the cause is right");
    }
}

} // namespace petka::fuzz
