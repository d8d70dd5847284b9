#include "games/tetris/model/link/linked_round.h"

#include "common/round/digest.h"
#include "games/tetris/model/link/relay.h"

namespace petka::tetris {
namespace {

/// The remote well is never this far ahead, since a pause stops both computers.
constexpr int kMostReceivedSteps = stepsInSeconds(30);

/// Returns `count` more steps with the same keys held, and with no new press, pick or rubbish.
message::Steps restOf(const message::Steps& run, int count) {
    return {.count = count,
            .held = run.held,
            .delaySteps = run.delaySteps,
            .intervalSteps = run.intervalSteps,
            .sturdy = run.sturdy,
            .steadyHand = run.steadyHand};
}

bool isSameOffer(const std::optional<message::Pick>& pick, const message::Pick& offer) {
    return pick && pick->game == offer.game && pick->pieces == offer.pieces;
}

/// Steps that have piled up are run faster, so that the picture of the remote well stays fresh.
int stepsToFollow(int waiting) {
    if (waiting > kStepsPerSecond)
        return 8;
    return waiting > stepsInMs(100) ? 2 : 1;
}

} // namespace

LinkedRound::LinkedRound(const Mode& mode, Seed seed, int player, int number)
    : model_(mode.versus() ? decltype(model_)(Versus(seed, {})) : decltype(model_)(Round(mode, seed))),
      player_(player), number_(number) {}

bool LinkedRound::places() const {
    if (round() == nullptr)
        return true;
    const bool swapped =
        round()->board().mode().duel() ? round()->scoreToBeat().has_value() : number_ % 2 == 0;
    return player_ == (swapped ? 0 : 1);
}

bool LinkedRound::isRunning(int player) const {
    if (match() != nullptr)
        return match()->board(player).playing();
    return !status().over() && places() == (player == player_);
}

message::Pick LinkedRound::offerOf(int player) const {
    if (match() != nullptr)
        return {match()->game(), match()->board(player).tally().pieces};
    return {round()->scoreToBeat() ? 1 : 0, round()->board().pieces()};
}

std::optional<int> LinkedRound::pickOnItsWay() const {
    return sentPick_ && isSameOffer(sentPick_, offerOf(1 - player_)) ? std::optional(sentPick_->index)
                                                                     : std::nullopt;
}

bool LinkedRound::leads() const {
    if (match() != nullptr)
        return match()->wins(player_) > match()->wins(1 - player_);
    const std::optional<int> toBeat = round()->scoreToBeat();
    return toBeat && places() && round()->board().status().score > *toBeat;
}

int LinkedRound::digestOfWell(int player) const {
    Digest digest;
    digest.add(match() != nullptr ? stateOf(match()->board(player)) : stateOf(*round()));
    return 1 + static_cast<int>(digest.value() % message::kLargestDigest);
}

Status LinkedRound::status() const {
    Status status = match() != nullptr ? match()->status(player_) : round()->status();
    if (match() == nullptr && isContest())
        status.score = round()->duelScore(player_);
    if (wonByForfeit_)
        status.outcome = Outcome::Won;
    return status;
}

Counts LinkedRound::earnings() const {
    Counts earned = visit([](const auto& model) { return model.result(); }).sides[side()].totals;
    earned["points"] = status().score;
    earned["steps"] = status().steps;
    return earned;
}

void LinkedRound::distrustGainSince(Counts before) {
    for (const auto& [name, count] : earnings())
        distrusted_[name] = std::min(count, distrusted_[name] + std::max(0, count - before[name]));
}

Result LinkedRound::result() const {
    Result result = visit([](const auto& model) { return model.result(); });
    result.status = status();
    SideResult& own = result.sides[side()];
    if (wonByForfeit_) {
        own.outcome = Outcome::Won;
        result.sides[1 - player_].outcome = Outcome::Lost;
    }
    Counts distrusted = distrusted_;
    const auto trusted = [&](const std::string& name, int count) {
        return std::max(0, count - distrusted[name]);
    };
    result.status.steps = trusted("steps", result.status.steps);
    for (auto& [name, count] : own.totals)
        count = trusted(name, count);
    const RecordEntry entry{match() != nullptr && own.outcome == Outcome::Won, trusted("points", own.score)};
    own.entry = entry.score > 0 ? std::optional(entry) : std::nullopt;
    return result;
}

Events LinkedRound::step(const Input& input) {
    Events events;
    journal_.clear();
    if (frozen_ || refused_ || drifted_ || wonByForfeit_)
        return events;
    if (auto* versus = std::get_if<Versus>(&model_); versus != nullptr && versus->gameOver()) {
        journal_.emplace_back();
        return versus->stepBetweenGames();
    }
    if (const std::optional<int> pick = pickIn(input); pick && isRunning(1 - player_)) {
        message::Pick sent = offerOf(1 - player_);
        sent.index = *pick;
        sentPick_ = sent;
        outgoing_.emplace_back(sent);
    }
    if (isRunning(player_))
        stepOwnWell(input[kPlacerSeat], events);
    followOtherWell(events);
    return events;
}

void LinkedRound::stepOwnWell(const SeatInput& keys, Events& events) {
    message::Steps step{.held = keys.held.bits() & message::kPlacersButtons,
                        .pressed = keys.pressed.bits() & message::kPlacersButtons,
                        .sturdy = aids_.sturdy,
                        .steadyHand = aids_.steadyHand};
    if (keys.keyRepeat) {
        step.delaySteps = keys.keyRepeat->delaySteps;
        step.intervalSteps = keys.keyRepeat->intervalSteps;
    }
    if (const auto pick = std::exchange(receivedPick_, {}); pick && isSameOffer(pick, offerOf(player_)))
        step.pick = pick->index + 1;
    if (match() != nullptr) {
        const BoardInput news = match()->pendingInputFor(player_);
        step.rubbish = news.rubbish;
        step.stop = news.stop;
    }
    const message::Pick offer = offerOf(player_);
    run(player_, step, events);
    if (offerOf(player_) != offer)
        step.digest = digestOfWell(player_);
    auto* last = outgoing_.empty() ? nullptr : std::get_if<message::Steps>(&outgoing_.back());
    if (last != nullptr && last->count < message::kMostStepsInRun && step == restOf(*last, 1))
        ++last->count;
    else
        outgoing_.emplace_back(step);
}

void LinkedRound::receive(const message::Steps& steps) {
    if (receivedSteps_ > kMostReceivedSteps || (round() != nullptr && places())) {
        refused_ = true;
        return;
    }
    received_.push_back(steps);
    receivedSteps_ += steps.count;
}

void LinkedRound::followOtherWell(Events& events) {
    const int other = 1 - player_;
    for (int left = stepsToFollow(receivedSteps_); left > 0 && !received_.empty() && isRunning(other);
         --left) {
        const message::Steps step = received_.front();
        const BoardInput allowed = match() != nullptr ? match()->pendingInputFor(other) : BoardInput{};
        refused_ = step.rubbish > allowed.rubbish || (step.stop && !allowed.stop);
        if (refused_)
            return;
        run(other, step, events);
        drifted_ = step.digest != 0 && step.digest != digestOfWell(other);
        if (drifted_)
            return;
        --receivedSteps_;
        received_.front() = restOf(step, step.count - 1);
        if (step.count == 1)
            received_.pop_front();
    }
}

void LinkedRound::run(int player, const message::Steps& step, Events& events) {
    const SeatInput keys{.held = Buttons::fromBits(step.held),
                         .pressed = Buttons::fromBits(step.pressed),
                         .keyRepeat = KeyRepeatRate{step.delaySteps, step.intervalSteps}};
    const std::optional<int> pick = step.pick > 0 ? std::optional(step.pick - 1) : std::nullopt;
    const Aids aids{.sturdy = step.sturdy, .steadyHand = step.steadyHand};
    Events happened;
    if (auto* shared = std::get_if<Round>(&model_)) {
        sharedWellAided_ = sharedWellAided_ || aids.any();
        shared->setAids({aids, aids});
        Input& both = journal_.emplace_back(keys, pick ? SeatInput::press(kPickButtons[*pick]) : SeatInput{});
        both.aids = {aids, aids};
        happened = shared->step(both);
    } else {
        const BoardInput board{keys, pick, step.rubbish, step.stop, aids};
        noteInJournal(player, board);
        happened = std::get<Versus>(model_).stepSide(player, board);
    }
    std::ranges::move(happened, std::back_inserter(events));
}

// The two wells share an entry where they can, so that the replay runs as fast as the match did.
void LinkedRound::noteInJournal(int player, const BoardInput& input) {
    if (journal_.empty() || journal_.back().seats[player].keyRepeat)
        journal_.emplace_back();
    journalAids_[player] = input.aids;
    journal_.back().seats[player] = toRelayed(input);
    journal_.back().aids = journalAids_;
}

void LinkedRound::freeze() {
    frozen_ = true;
    refused_ = false;
    received_.clear();
    receivedSteps_ = 0;
    receivedPick_.reset();
    sentPick_.reset();
    outgoing_.clear();
}

void LinkedRound::load(const std::string& state) {
    const Counts before = earnings();
    loadState(*this, state);
    distrustGainSince(before);
    ++jumps_;
}

void LinkedRound::catchUpWith(const LinkedRound& copy) {
    const Counts before = earnings();
    if (auto* versus = std::get_if<Versus>(&model_))
        versus->catchUpWith(*copy.match(), 1 - player_);
    else if (!places() && copy.round()->isAheadOf(*round()))
        model_ = copy.model_;
    distrustGainSince(before);
    ++jumps_;
}

void LinkedRound::fields(Fields saved) {
    std::visit([&](auto& model) { model.fields(saved); }, model_);
}

} // namespace petka::tetris
