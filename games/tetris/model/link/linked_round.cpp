#include "games/tetris/model/link/linked_round.h"

namespace petka::tetris {
namespace {

/// The other's well is never this far ahead, since a pause stops both.
constexpr int kMostReceivedSteps = stepsInSeconds(30);
constexpr std::array kPlacersButtons{Button::Left, Button::Right,  Button::Up,
                                     Button::Down, Button::Action, Button::Alternate};

int bitsOf(Buttons buttons) {
    unsigned bits = 0;
    for (std::size_t bit = 0; bit < kPlacersButtons.size(); ++bit)
        bits |= buttons.has(kPlacersButtons[bit]) ? 1U << bit : 0;
    return static_cast<int>(bits);
}

Buttons buttonsOf(unsigned bits) {
    Buttons buttons;
    for (std::size_t bit = 0; bit < kPlacersButtons.size(); ++bit)
        if ((bits >> bit & 1U) != 0)
            buttons.add(kPlacersButtons[bit]);
    return buttons;
}

/// A run that goes on where this one's first step has ended.
message::Steps restOf(const message::Steps& run, int count) {
    return {
        .count = count, .held = run.held, .delaySteps = run.delaySteps, .intervalSteps = run.intervalSteps};
}

bool isSameOffer(const std::optional<message::Pick>& pick, const message::Pick& offer) {
    return pick && pick->game == offer.game && pick->pieces == offer.pieces;
}

/// Steps that have piled up are run faster, so that the picture of the other's well stays fresh.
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

// In a duel each has the score that they made while placing.
Status LinkedRound::status() const {
    if (match() != nullptr)
        return match()->status(player_);
    Status status = round()->status();
    if (const std::optional<int> first = round()->scoreToBeat())
        status.score = player_ == 1 ? *first : round()->board().status().score;
    else if (round()->board().mode().duel() && player_ == 0)
        status.score = 0;
    return status;
}

Events LinkedRound::step(const Input& input) {
    Events events;
    if (frozen_ || refused_)
        return events;
    if (auto* versus = std::get_if<Versus>(&model_); versus != nullptr && versus->gameOver())
        return versus->stepBetweenGames();
    if (const std::optional<int> pick = pickIn(input); pick && isRunning(1 - player_)) {
        message::Pick sent = offerOf(1 - player_);
        sent.index = *pick;
        sentPick_ = sent;
        news_.emplace_back(sent);
    }
    if (isRunning(player_))
        stepOwnWell(input[kPlacerSeat], events);
    followOtherWell(events);
    return events;
}

void LinkedRound::stepOwnWell(const SeatInput& keys, Events& events) {
    message::Steps step{.held = bitsOf(keys.held), .pressed = bitsOf(keys.pressed)};
    if (keys.keyRepeat) {
        step.delaySteps = keys.keyRepeat->delaySteps;
        step.intervalSteps = keys.keyRepeat->intervalSteps;
    }
    if (const auto pick = std::exchange(receivedPick_, {}); pick && isSameOffer(pick, offerOf(player_)))
        step.pick = pick->index + 1;
    if (match() != nullptr) {
        const BoardInput news = match()->newsFor(player_);
        step.rubbish = news.rubbish;
        step.stop = news.stop;
    }
    run(player_, step, events);
    auto* last = news_.empty() ? nullptr : std::get_if<message::Steps>(&news_.back());
    if (last != nullptr && last->count < message::kMostStepsInRun && step == restOf(*last, 1))
        ++last->count;
    else
        news_.emplace_back(step);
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
        const BoardInput allowed = match() != nullptr ? match()->newsFor(other) : BoardInput{};
        refused_ = step.rubbish > allowed.rubbish || (step.stop && !allowed.stop);
        if (refused_)
            return;
        run(other, step, events);
        --receivedSteps_;
        received_.front() = restOf(step, step.count - 1);
        if (step.count == 1)
            received_.pop_front();
    }
}

void LinkedRound::run(int player, const message::Steps& step, Events& events) {
    const SeatInput keys{.held = buttonsOf(step.held),
                         .pressed = buttonsOf(step.pressed),
                         .keyRepeat = KeyRepeatRate{step.delaySteps, step.intervalSteps}};
    const std::optional<int> pick = step.pick > 0 ? std::optional(step.pick - 1) : std::nullopt;
    auto* versus = std::get_if<Versus>(&model_);
    std::ranges::move(versus != nullptr
                          ? versus->stepSide(player, {keys, pick, step.rubbish, step.stop})
                          : std::get<Round>(model_).step(
                                {keys, pick ? SeatInput::press(kPickButtons[*pick]) : SeatInput{}}),
                      std::back_inserter(events));
}

void LinkedRound::freeze() {
    frozen_ = true;
    refused_ = false;
    received_.clear();
    receivedSteps_ = 0;
    receivedPick_.reset();
    sentPick_.reset();
    news_.clear();
}

void LinkedRound::catchUpWith(const LinkedRound& copy) {
    if (auto* versus = std::get_if<Versus>(&model_))
        versus->catchUpWith(*copy.match(), 1 - player_);
    else if (!places() && copy.round()->isAheadOf(*round()))
        model_ = copy.model_;
}

void LinkedRound::fields(Fields saved) {
    std::visit([&](auto& model) { model.fields(saved); }, model_);
}

} // namespace petka::tetris
