#include "common/game/rivals/tape.h"

namespace petka {
namespace {

QStringList idsOfPlayers(const PlayerProfile& player, const Finish& finish) {
    return finish.launch.players.isEmpty() ? QStringList{player.id()} : finish.launch.players;
}

QStringList namesOfPlayers(const PlayerProfile& player, const Finish& finish) {
    if (!finish.launch.names.isEmpty())
        return finish.launch.names;
    QStringList ids = idsOfPlayers(player, finish);
    ids.resize(std::max<qsizetype>(ids.size(), std::ssize(finish.result.sides)));
    QStringList names;
    for (const QString& id : std::as_const(ids))
        names << recordNameOf(player.shared(), {id});
    if (!finish.launch.signature.isEmpty())
        names.first() = finish.launch.signature;
    return names;
}

} // namespace

void Tape::begin(const Launch& launch, const QString& roundId, const AnyRound& round) {
    recorder_.reset();
    id_ = launch.host->saves() ? roundId : launch.host->idOfRecording();
    hasNewSteps_ = false;
    if (!launch.host->isRecorded())
        return;
    Recorder& recorder = recorder_.emplace(rules_, launch.setup);
    if (!id_.isEmpty() && !launch.setup.state.empty())
        continueEarlier(recorder, launch.setup, round);
    savedParts_ = recorder.partsDone();
}

// Another copy of Petka may have played the round further, and then the file is the longer recording.
void Tape::continueEarlier(Recorder& recorder, const Setup& setup, const AnyRound& round) const {
    SharedReplay earlier = saved_.contains(id_) ? saved_.at(id_) : nullptr;
    const std::optional<QString> path = shelf::best(player_, shelf::unfinishedSlot(id_, {}).name);
    try {
        if (path && (!earlier || earlier->track.back().clockSteps != round.status().steps))
            earlier = replayAt(*path)();
        if (earlier && earlier->header.seed == setup.seed)
            recorder.continueFrom(*earlier, round);
    } catch (const BadReplay&) {
        return; // The round goes on, and its replay starts here.
    }
}

void Tape::beforeStep(const AnyRound& round, const Input& input) {
    if (recorder_)
        recorder_->beforeStep(round, input);
    hasNewSteps_ = true;
}

void Tape::save(const AnyRound& round) {
    if (!recorder_ || id_.isEmpty() || !std::exchange(hasNewSteps_, false))
        return;
    savedParts_ = recorder_->partsDone();
    const SharedReplay replay = saved_[id_] = std::make_shared<const Replay>(recorder_->replay(round));
    shelf::keep(player_, sourceOf(replay), {shelf::unfinishedSlot(id_, replay->header.playedAt)});
}

void Tape::saveIfLonger(const AnyRound& round) {
    if (recorder_ && recorder_->partsDone() != savedParts_)
        save(round);
}

std::function<Replay()> Tape::finish(const AnyRound& round) {
    const std::optional<Recorder> recorder = std::exchange(recorder_, {});
    if (!recorder)
        return {};
    if (saved_.erase(id_) > 0 || savedParts_ > 0)
        shelf::discard(player_, shelf::unfinishedSlot(id_, {}).name);
    const auto replay = std::make_shared<const Replay>(recorder->replay(round));
    if (replay->steps() == 0)
        return {};
    return [replay] { return *replay; };
}

ReplaySource replayOf(const PlayerProfile& player, const Finish& finish) {
    if (!finish.recording)
        return {};
    const int face = PlayerProfile(player.shared(), idsOfPlayers(player, finish).first()).face();
    return [face, record = finish.recording, names = namesOfPlayers(player, finish),
            aided = finish.account.aided] {
        const auto replay = std::make_shared<Replay>(record());
        replay->header.names = names;
        replay->header.face = face;
        replay->header.aided = aided[0] || aided[1];
        return replay;
    };
}

void keepReplay(const PlayerProfile& player, const Verdict& verdict) {
    const ReplaySource replay = replayOf(player, verdict.finish);
    for (const QString& id : replay ? idsOfPlayers(player, verdict.finish) : QStringList()) {
        std::vector places{shelf::lastRound(clock::now())};
        if (verdict.replaySlots.contains(id))
            places.push_back(verdict.replaySlots.at(id));
        shelf::keep({player.shared(), id}, replay, places);
    }
}

} // namespace petka
