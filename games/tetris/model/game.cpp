#include "games/tetris/model/game.h"

#include "games/tetris/model/search.h"

#include <algorithm>
#include <numeric>

namespace petka::tetris {

Game::Game(const Mode& mode, Seed seed, const Field& field) : mode_(mode), random_(seed), field_(field) {
    bringIn(random_.pick(kShapes));
}

Game Game::replayed(Seed seed) const {
    Game again(mode_, seed);
    again.repeat_ = repeat_.released();
    return again;
}

int Game::pieces() const {
    return std::accumulate(locked_.begin(), locked_.end(), 0);
}

Events Game::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    ++fall_.steps;
    pick(input[kPickerSeat], events);
    const SeatInput& placer = input[kPlacerSeat];
    if (const int columns = repeat_.shift(placer); columns != 0)
        shiftTo(field_.moved(piece_, {columns, 0}), Event::Kind::Moved, events);
    if (placer.pressed.has(Button::Up))
        shiftTo(field_.turned(piece_, Turn::Clockwise), Event::Kind::Turned, events);
    if (placer.pressed.has(Button::Alternate))
        shiftTo(field_.turned(piece_, Turn::Anticlockwise), Event::Kind::Turned, events);

    if (placer.pressed.has(Button::Action)) {
        events.push_back({Event::Kind::Dropped, piece_});
        piece_ = field_.landing(piece_);
        lock(events);
        return events;
    }
    fall(placer);
    if (resting() && ++fall_.restingSteps >= kLockSteps)
        lock(events);
    return events;
}

void Game::pick(const SeatInput& input, Events& events) {
    for (int i = 0; i < kOffers && mode_.picker == Picker::Person; ++i) {
        if (input.pressed.has(kPickButtons[i])) {
            offer_.picked = i;
            everPicked_ = true;
            events.push_back({Event::Kind::Picked});
        }
    }
}

void Game::shiftTo(const std::optional<Tetramino>& place, Event::Kind kind, Events& events) {
    if (!place)
        return;
    piece_ = *place;
    events.push_back({kind, piece_});
    if (fall_.restingSteps > 0 && fall_.resets < kMostLockResets) {
        ++fall_.resets;
        fall_.restingSteps = 0;
    }
}

void Game::fall(const SeatInput& input) {
    const int micros =
        input.held.has(Button::Down) ? std::min(kSoftDropMicros, fallMicros(level())) : fallMicros(level());
    const int perRow = micros * kStepsPerSecond;
    // Down moves one row at once, however far the slow fall had come.
    fall_.progress = input.pressed.has(Button::Down) ? perRow : std::min(fall_.progress, perRow) + 1'000'000;
    for (; fall_.progress >= perRow && !resting(); fall_.progress -= perRow)
        ++piece_.corner.y;
    if (resting())
        fall_.progress = 0;
    // Only real descent renews the lock delay, so kicking a piece upward cannot keep it alive.
    if (piece_.corner.y > fall_.lowestY)
        fall_ = {.steps = fall_.steps, .progress = fall_.progress, .lowestY = piece_.corner.y};
}

void Game::lock(Events& events) {
    const int levelBefore = level();
    const std::vector<int> cleared = field_.lock(piece_);
    ++locked_[static_cast<int>(piece_.shape)];
    rows_ += static_cast<int>(cleared.size());
    status_.score += kPointsForRows[cleared.size()];
    events.push_back({cleared.empty() ? Event::Kind::Locked : Event::Kind::Cleared, piece_, cleared});
    if (level() > levelBefore)
        events.push_back({Event::Kind::LevelUp});

    previous_ = piece_.shape;
    bringIn(offer_.taken(random_));
    if (!field_.fits(piece_)) {
        status_.outcome = mode_.placer == Placer::Computer && everPicked_ ? Outcome::Won : Outcome::Lost;
        events.push_back({Event::Kind::Over});
    }
}

void Game::bringIn(Shape shape) {
    piece_ = Tetramino::appearing(shape);
    fall_ = {};
    offer_ = Offer::drawn(random_);
    // The computer picks as the piece appears. If it waited to see the landing, nobody could beat it.
    if (mode_.picker == Picker::Kind || mode_.picker == Picker::Hostile)
        offer_.picked = choosePick(field_, offer_, mode_.picker, repeated());
}

} // namespace petka::tetris
