#pragma once

#include "common/core/streak.h"
#include "games/bubbles/model/dart.h"
#include "games/bubbles/model/park.h"
#include "games/bubbles/model/partner.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

/// One round of `marathon`, in which one or two players throw darts at endless waves of balloons.
class Marathon : public Park {
public:
    /// `mode.wave` is the first wave.
    Marathon(const Mode& mode, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    int pacePercent() const { return std::min(Park::pacePercent(), aids(seats().back()).pacePercent); }

    const std::vector<Dart>& darts() const { return darts_; }
    std::span<const Seat> seats() const { return partner_.seats(); }
    const Man& man(Seat seat = Seat::First) const { return seat == Seat::First ? Park::man() : secondMan_; }
    const Quiver& quiver(Seat seat = Seat::First) const { return quivers_[seat]; }
    const Streak& streak(Seat seat = Seat::First) const { return streaks_[seat]; }
    /// Returns the number of the current wave, counted from 1.
    int wave() const { return wave_; }
    /// Returns the wind, as a percentage of each balloon's sideways speed. Positive blows to the right.
    int windPercent() const { return windPercent_; }

private:
    void launchWave(const Wave& wave);
    void useHand(Seat seat, const SeatInput& player, Events& events);
    /// Moves the dart by one step. Returns false if its flight has ended.
    bool flyDart(Dart& dart, Events& events);

    std::vector<Dart> darts_;
    Partner partner_;
    Man secondMan_{kField.centre().x + 4 * kManHalfWidthUnits};
    PerSeat<Quiver> quivers_;
    PerSeat<Streak> streaks_;
    int wave_ = 1;
    int windPercent_ = 0;
};

} // namespace petka::bubbles
