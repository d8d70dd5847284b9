// How a RoundRunner saves, loads and judges its rounds.

#include "common/game/round_runner.h"

#include <QPointer>

namespace petka {

std::unique_ptr<AnyRound> RoundRunner::load(const SavedRound& saved) const {
    const Setup setup = game_.withLiveId(saved.setup);
    const QString mode = QString::fromStdString(setup.mode);
    const bool isStage = setup.isLooseStage() || game_.stageIndex(mode);
    if (isStage != (setup.stage != nullptr) || (!isStage && game_.mode(mode) == nullptr))
        throw ImpossibleState("mode");
    try {
        std::unique_ptr<AnyRound> round = game_.rules.start(setup);
        round->result(); // looks up the measures of the stage's extra goals
        return round;
    } catch (const StageError&) {
        throw ImpossibleState("stage");
    }
}

bool RoundRunner::pickUp(const QString& id) {
    const std::optional<SavedRound> saved = store_.claim(id);
    if (!saved)
        return false;
    putDown();
    begin({game_.withLiveId(saved->setup), &rankedHost(), Launch::Origin::Again, saved->players,
           saved->signature},
          load(*saved), id, saved->account);
    enter(Phase::Paused);
    save();
    emit framed(0);
    emit paused();
    emit pickedUp();
    return true;
}

// A round in which no time has passed has nothing worth coming back to.
bool RoundRunner::worthSaving() const {
    return inPlay() && host().saves() && status().steps > 0 && !status().over();
}

WaitingRound RoundRunner::header() const {
    Setup setup = launch_.setup;
    setup.simulation = game_.rules.facts.simulation;
    setup.mode = game_.storedId(launch_.mode()).toStdString();
    setup.aids = round_->aids();
    setup.state.clear();
    return {
        {id_, game_.id, setup, QDateTime::currentDateTimeUtc(), launch_.signature, launch_.players, account_},
        status()};
}

void RoundRunner::save() {
    ++saveGeneration_;
    unsavedTime_ = {};
    tape_.save(*round_);
    if (!worthSaving()) {
        store_.retry();
        return;
    }
    WaitingRound round = header();
    round.saved.setup.state = round_->state();
    store_.save(round);
}

// Serialising a large model takes much of a frame and copying it very little, so the save thread serialises a
// copy. The result is dropped if the round has meanwhile been saved again, has paused or has ended.
void RoundRunner::saveInBackground() {
    unsavedTime_ = {};
    tape_.saveIfLonger(*round_);
    if (!worthSaving())
        return;
    profile_.shared().saves().add(
        [round = header(), serialise = round_->snapshot()] {
            WaitingRound whole = round;
            whole.saved.setup.state = serialise();
            return whole;
        },
        [runner = QPointer(this), generation = saveGeneration_](const WaitingRound& round) {
            if (runner != nullptr && runner->saveGeneration_ == generation)
                runner->store_.save(round);
        });
}

std::vector<WaitingRound> RoundRunner::waiting() {
    std::vector<WaitingRound> rounds = store_.waiting();
    std::erase_if(rounds, [this](const WaitingRound& round) { return inPlay() && round.saved.id == id_; });
    return rounds;
}

void RoundRunner::judge() {
    Result result = round_->result();
    if (!host().saves())
        result.secondChance.reset();
    verdict_ = host().judge(game_, profile_,
                            {.launch = launch_,
                             .result = result,
                             .account = account_,
                             .recording = tape_.finish(*round_),
                             .roundId = id_});
    store_.end(id_, result.status.steps > account_.countedSteps ? verdict_.keep : nullptr);
    keepReplay(profile_, verdict_);
    emit judged();
}

// The second chance is saved at once as a round, so it outlasts the result card and Petka itself.
void RoundRunner::keepSecondChance() {
    const std::optional<SecondChance>& chance = verdict_.finish.result.secondChance;
    if (!chance)
        return;
    SavedRound saved = header().saved;
    saved.id = secondChanceId_ = newRoundId();
    saved.setup.seed = newSeed();
    saved.setup.options = chance->options;
    saved.setup.state = chance->state;
    const Status restart = load(saved)->status();
    saved.account.countedSteps = restart.steps;
    store_.save({saved, restart});
}

} // namespace petka
