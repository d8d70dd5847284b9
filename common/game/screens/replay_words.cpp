#include "common/game/screens/replay_words.h"

#include "common/game/info/campaign.h"
#include "common/replay/replay_file.h"
#include "common/text/stage_files.h"

namespace petka {

QString titleOfReplay(const GameInfo& game, const ReplayHeader& header) {
    if (const ModeInfo* mode = game.mode(header.mode))
        return mode->title();
    return header.stageName.empty() ? PHRASE("Stages", "Home-made stage")()
                                    : inCurrentLanguage(header.stageName)();
}

QString resultOfReplay(const GameInfo& game, const ReplayHeader& header) {
    const Result& result = header.result;
    const SideResult& side = result.sides.front();
    if (result.sides.size() == kSeats.size())
        return QString("%1 : %2").arg(side.score).arg(result.sides.back().score);
    if (header.measure)
        return meritInWords(*header.measure, side.merit);
    if (!game.isRealTime())
        return minutesAndSeconds(result.status.steps / kStepsPerSecond);
    const ModeInfo* mode = game.mode(header.mode);
    if (mode == nullptr || !side.entry)
        return points(side.score);
    return game.describerOf(*mode)({side.entry->won, side.entry->score,
                                    qRound(1000 * secondsIn(result.status.steps)),
                                    side.entry->accuracyPercent});
}

QString namesOfReplay(const ReplayHeader& header) {
    QStringList names;
    for (const QString& name : header.names)
        names << isolated(shownRecordName(name));
    return names.join(header.contest ? " – " : " + ");
}

Text causeOf(const BadReplay& bad) {
    switch (bad.fault()) {
    case BadReplay::Fault::Unreadable: return PHRASE("Replays", "The file is gone, or cannot be read.");
    case BadReplay::Fault::Foreign: return PHRASE("Replays", "This file is not a replay.");
    case BadReplay::Fault::TooLarge:
        return [] {
            return PHRASE("Replays", "The file is larger than %1 MB, which is the limit.")().arg(
                kLargestReplayBytes >> 20);
        };
    case BadReplay::Fault::TooNew: return PHRASE("Replays", "It was recorded by a newer version of Petka.");
    case BadReplay::Fault::Impossible:
        return PHRASE("Replays", "It holds a round that does not fit the rules.");
    case BadReplay::Fault::Damaged: break;
    }
    return PHRASE("Replays", "The file is damaged or cut short.");
}

} // namespace petka
