#include "games/bubbles/model/tricks/trick_proof.h"

#include "games/bubbles/model/campaign/aiming.h"

#include <map>

namespace petka::bubbles {
namespace {

constexpr int kStands = 4;
constexpr int kLowestDegrees = 4;

Court readyCourt(const Plan& plan) {
    Court court(std::make_shared<const Plan>(plan), 0);
    court.launch(plan.waves.front());
    while (!court.air().settled())
        court.step({});
    return court;
}

bool clearsOn(Court court, Fixed x, Fixed degreesFromLeft) {
    court.place(Seat::First, x);
    court.playOut(Seat::First, clickToward(court.traveller().shoulder(), degreesFromLeft));
    return court.air().targets() == 0 && court.tally()[Count::Hearts] == 0;
}

/// Guesses cheaply whether throws succeed: it follows only the dart, to the first balloon that sets something
/// off, and plays one throw out for each such balloon.
class Guesser {
public:
    explicit Guesser(const Court& court) : court_(court) {
        std::ranges::copy_if(court.air().balloons, std::back_inserter(devices_),
                             [](const TourBalloon& balloon) { return balloon.kind != Kind::Plain; });
    }

    bool succeeds(Fixed x, int degreesFromLeft) {
        const TourBalloon* device = firstDeviceHit(x, degreesFromLeft);
        if (device == nullptr || !device->isTarget())
            return false;
        if (!verdicts_.contains(device->number))
            verdicts_[device->number] = clearsOn(court_, x, degreesFromLeft);
        return verdicts_[device->number];
    }

private:
    const TourBalloon* firstDeviceHit(Fixed x, int degreesFromLeft) const {
        constexpr int kStride = 2;
        const Vec shoulder = Traveller{.man = {x}}.shoulder();
        TourDart dart =
            TourDart::thrown(TourDart::Kind::Arc, shoulder, clickToward(shoulder, degreesFromLeft));
        for (;;) {
            const TourDart::Flight flight = dart.fly(court_.air().terrain, kStride);
            if (flight == TourDart::Flight::Ends || flight == TourDart::Flight::Sticks)
                return nullptr;
            for (const TourBalloon& device : devices_)
                if (within(dart.tip, device.centre, device.radius() + 1))
                    return &device;
        }
    }

    const Court& court_;
    std::vector<TourBalloon> devices_;
    std::map<int, bool> verdicts_; ///< By `TourBalloon::number`.
};

} // namespace

bool clears(const Plan& plan, Fixed x, Fixed degreesFromLeft) {
    return clearsOn(readyCourt(plan), x, degreesFromLeft);
}

std::optional<Solution> solve(const Plan& plan, int leastDegrees, int mostDegrees) {
    const Court court = readyCourt(plan);
    Guesser guesser(court);
    Solution best{};
    const Stretch& path = plan.ground.path;
    for (int stand = 0; stand < kStands; ++stand) {
        const Fixed x =
            plan.ground.nearestTo(path.left + (path.right - path.left) * (2 * stand + 1) / (2 * kStands));
        for (int degrees = kLowestDegrees, run = 0; degrees <= 180 - kLowestDegrees; ++degrees) {
            run = guesser.succeeds(x, degrees) ? run + 1 : 0;
            if (run > best.windowDegrees)
                best = {x, degrees - Fixed::ratio(run - 1, 2), run};
        }
    }
    if (best.windowDegrees < leastDegrees || best.windowDegrees > mostDegrees)
        return {};
    for (const int aside : {0, -1, 1})
        for (const int askew : {0, -1, 1})
            if (!clearsOn(court, best.x + aside * Solution::kSlackUnits,
                          best.degreesFromLeft + askew * Solution::kSlackDegrees))
                return {};
    return best;
}

} // namespace petka::bubbles
