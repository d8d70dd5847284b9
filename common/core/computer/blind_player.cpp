#include "common/core/computer/blind_player.h"

namespace petka {
namespace {

constexpr int kButtons = static_cast<int>(Button::Third) + 1;
/// The chance that each held key is released when another is pressed.
constexpr int kReleasePercent = 50;

} // namespace

BlindPlayer::BlindPlayer(Seed seed, const Box& area)
    : random_(seed, Stream::Computer), area_(area), hand_(area.centre(), seed), target_(area.centre()) {}

Input BlindPlayer::decide() {
    keys_.tick();
    clicks_.tick();
    if (keys_.take()) {
        const int pressed = random_.below(kButtons);
        for (int key = 0; key < kButtons; ++key)
            if (key == pressed || random_.chance(kReleasePercent))
                queue_.release(key);
        queue_.press(pressed, static_cast<Button>(pressed));
    }
    const bool arrived = hand_.moveToward(target_);
    queue_.movePointer(hand_.position());
    if (arrived && clicks_.take()) {
        queue_.releasePointer();
        queue_.pressPointer(hand_.position());
        target_ = random_.pointIn(area_);
    }
    // Both seats get the same input, so that it works whichever seat a game reads.
    const SeatInput seat = queue_.take();
    return {seat, seat};
}

} // namespace petka
