#pragma once

#include "games/adventures/model/campaign/stage_round.h"
#include "games/adventures/model/semester/hall.h"

namespace petka::adventures {

/// One run of the `semester` mode: a row of rooms, each a StageRound with a Hall after its fight. Positions
/// are in the coordinates of the present room's map, as in a StageRound.
class Semester {
public:
    /// Returns the name of the counter in `SideResult::totals` that notes a win in this term.
    static std::string wonTotal(int term) { return "term-" + std::to_string(term); }

    Semester(Seed seed, int term);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids) { room_.setAids(aids); }
    int pacePercent() const { return room_.pacePercent(); }

    const Status& status() const { return status_; }
    const StageRound& room() const { return room_; }
    const Fight& fight() const { return room_.fight(); }
    Fight& fight() { return room_.fight(); }
    Box view() const { return room_.view(); }
    RoomOrder order() const;
    /// Returns the reward of each room so far. The last is the present room's.
    const std::vector<Reward>& route() const { return route_; }
    /// Returns the present room's hall, which is empty until its fight is won.
    const Hall& hall() const { return hall_; }
    const Build& build() const { return fight().build; }
    int coins() const { return coins_; }
    bool canPay(const Offer& offer, const Player& player) const {
        return coins_ >= offer.coins && player.health > offer.health;
    }
    /// Returns how far a player is with taking the offer or the door at `spot`, from 0 to 1.
    Fixed takingShare(Vec spot) const {
        return spot == takingSpot_ ? Fixed::ratio(takingSteps_, kTakingSteps) : 0;
    }

private:
    void enterRoom(Reward reward);
    /// Sets the abilities and the scaling of the fight, which follow from the rest and are not saved.
    void equip();
    void endFight(Events& events);
    void visitHall(Events& events);
    /// Returns true once `player` has stood at `spot` for long enough.
    bool stands(const Player& player, Vec spot);
    void take(Offer offer, Player& taker, Events& events);
    void takeBoon(const Offer& offer, Events& events);
    void heal(int health, Events& events);
    void addCoins(int coins);

    Seed seed_;
    int term_;
    std::vector<Reward> route_{Reward::Upgrade};
    /// The present room as a text for `readRoomPlan`. It is saved, so that a run outlives a change of the
    /// designs.
    std::string roomText_;
    StageRound room_;
    Status status_;
    Hall hall_;
    std::vector<Weapon> weapons_; ///< Besides the pen.
    std::vector<const Boon*> taken_;
    int coins_ = 0;
    bool prepared_ = false; ///< The players have hints for the next exam.
    Vec takingSpot_;
    int takingSteps_ = 0;
};

} // namespace petka::adventures
