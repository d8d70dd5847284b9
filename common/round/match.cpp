#include "common/round/match.h"

namespace petka {
namespace {

std::optional<Seat> seatWithMore(const PerSeat<int>& counts) {
    if (counts[Seat::First] == counts[Seat::Second])
        return {};
    return counts[Seat::First] > counts[Seat::Second] ? Seat::First : Seat::Second;
}

} // namespace

void Match::add(Seat seat, int points) {
    points_[seat] += points;
    totals_[seat] += points;
}

void Match::endGame() {
    ++played_;
    if (const std::optional<Seat> seat = leader())
        ++wins_[*seat];
}

std::optional<Seat> Match::leader() const {
    return seatWithMore(points_);
}

bool Match::over() const {
    return played_ == games_ || std::ranges::max(wins_.values) == winsNeeded();
}

std::optional<Seat> Match::winner() const {
    return seatWithMore(wins_[Seat::First] != wins_[Seat::Second] ? wins_ : totals_);
}

Outcome Match::outcomeOf(Seat seat) const {
    if (!over())
        return Outcome::Playing;
    if (!winner())
        return Outcome::Drawn;
    return winner() == seat ? Outcome::Won : Outcome::Lost;
}

human::Skill Match::skillOfComputer() const {
    constexpr std::array kSlownessPercents{135, 100, 70};
    return human::kNovice.atPace(
        kSlownessPercents[1 + std::clamp(wins(Seat::First) - wins(Seat::Second), -1, 1)]);
}

Status Match::status(int steps, bool againstComputer) const {
    const Outcome ending = !againstComputer || winner() == Seat::First ? Outcome::Won : Outcome::Lost;
    return {over() ? ending : Outcome::Playing,
            againstComputer ? totals_[Seat::First] : std::ranges::max(totals_.values), steps};
}

Result Match::result(int steps, bool againstComputer) const {
    Result result{status(steps, againstComputer)};
    for (const Seat seat : std::span(kSeats).first(againstComputer ? 1 : 2)) {
        SideResult& side = result.sides.emplace_back(SideResult{outcomeOf(seat), totals_[seat]});
        if (side.score > 0)
            side.entry = {side.outcome == Outcome::Won, side.score};
    }
    return result;
}

void Match::fields(Fields saved) {
    const auto upTo = [](int most) {
        return [most](int& count, Fields each) { each.number(count, 0, most); };
    };
    saved["played"].number(played_, 0, games_);
    saved["points"].array(points_.values, upTo(kMostPoints));
    saved["totals"].array(totals_.values, upTo(kMostPoints));
    saved["wins"].array(wins_.values, upTo(winsNeeded()));
}

} // namespace petka
