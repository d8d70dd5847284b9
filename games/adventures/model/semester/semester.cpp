#include "games/adventures/model/semester/semester.h"

#include <algorithm>

namespace petka::adventures {
namespace {

constexpr std::size_t kLongestRoomText = 4000;
/// A hall has no more than three offers.
constexpr std::size_t kMostTaken = std::size_t{3} * kSemesterRooms;

int indexIn(std::span<const Boon* const> boons, const Boon* boon) {
    return static_cast<int>(std::ranges::find(boons, boon) - boons.begin());
}

} // namespace

Semester::Semester(Seed seed, int term)
    : seed_(seed), term_(term), roomText_(layOut(designOf(order()), order())),
      room_(readRoomPlan(roomText_), seed) {
    equip();
}

RoomOrder Semester::order() const {
    return {seed_, term_, static_cast<int>(route_.size()) - 1, route_.back() == Reward::Challenge};
}

void Semester::enterRoom(Reward reward) {
    route_.push_back(reward);
    roomText_ = layOut(designOf(order()), order());
    StageRound next(readRoomPlan(roomText_), seedOfItem(seed_, route_.size()));
    next.fight().bringPlayers(fight(), next.plan().start.centre());
    next.fight().build = build();
    room_ = std::move(next);
    hall_ = {};
    takingSteps_ = 0;
    equip();
}

void Semester::equip() {
    Abilities& abilities = fight().abilities = kStageAbilities;
    for (const Weapon weapon : weapons_)
        abilities.add(weapon);
    abilities.add(build());
    abilities.hitPercent += std::min(coins_, build()[Trait::Savings]);
    abilities.coffeeHealth /= applies(TermRule::ColdCoffee, term_) ? 2 : 1;

    const MonthFigures& month = kMonthFigures[order().month()];
    Scaling& scaling = fight().scaling;
    scaling.coffeeChancePercent = 0;
    scaling.healthPercent =
        month.healthPercent * (fight().players.size() > 1 ? kHealthForTwoBuildsPercent : 100) / 100;
    scaling.bossHealthPercent =
        month.bossHealth * (prepared_ ? kPreparedExamPercent : 100) / month.healthPercent;
    scaling.partingShotPercent = applies(TermRule::PartingShots, term_) ? kPartingShotPercent : 0;
}

Events Semester::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    const std::size_t formerPlayers = fight().players.size();
    Events events = room_.step(input);
    if (std::vector<Player>& players = fight().players; players.size() != formerPlayers) {
        // A partner who joins is no healthier than the first player, and so is no spare life.
        if (players.size() > formerPlayers)
            players.back().health = std::min(players.back().health, std::max(1, players.front().health));
        equip();
    }
    status_.score += pointsIn(events);
    addCoins(static_cast<int>(std::ranges::count_if(
        events, [](const Event& event) { return event.kind == Event::Kind::Killed && event.amount > 0; })));
    if (room_.status().over())
        status_.outcome = Outcome::Lost;
    else if (std::ranges::count(events, Event::Kind::RoomCleared, &Event::kind) > 0)
        endFight(events);
    else
        visitHall(events);
    return events;
}

void Semester::addCoins(int coins) {
    if (coins == 0)
        return;
    coins_ = std::min(kMostCoins, coins_ + coins);
    equip();
}

void Semester::endFight(Events& events) {
    const Vec at = fight().leader().centre;
    const int bonus = kRoomPoints * term_ * (room_.tally().hits == 0 ? 2 : 1);
    status_.score += bonus;
    events.push_back({Event::Kind::StationDone, at, bonus});
    if (std::ssize(route_) == kSemesterRooms) {
        status_.score +=
            kPointsPerHealthLeft * std::ranges::max(fight().players, {}, &Player::health).health +
            kPointsPerCoinLeft * coins_;
        status_.outcome = Outcome::Won;
        events.push_back({Event::Kind::Won, at});
        return;
    }
    if (route_.back() == Reward::Exam) {
        prepared_ = false;
        heal(kExamRewardHealth / (applies(TermRule::ColdCoffee, term_) ? 2 : 1), events);
    } else if (route_.back() == Reward::Challenge) {
        addCoins(kChallengeCoins);
        events.push_back({Event::Kind::TookCoins, at - Vec{0, kTileUnits / 2}, kChallengeCoins});
    }
    hall_ = dealHall(order(), route_.back(), build(), fight().abilities);
    for (Offer& offer : hall_.offers)
        if (offer.prize == Offer::Prize::Hints && prepared_)
            offer = {.prize = Offer::Prize::Coins, .amount = kChallengeCoins, .spot = offer.spot};
}

bool Semester::stands(const Player& player, Vec spot) {
    takingSteps_ = std::exchange(takingSpot_, spot) == spot ? takingSteps_ : 0;
    takingSteps_ = player.dodging() ? takingSteps_ : std::min(kTakingSteps + 1, takingSteps_ + 1);
    return takingSteps_ == kTakingSteps && !player.dodging();
}

// Of two players who stand at different choices, the first one counts.
void Semester::visitHall(Events& events) {
    for (Player& player : fight().players) {
        const auto isUnderfoot = [&](const auto& choice) {
            return player.standing() && within(player.centre, choice.spot, kStandRadiusUnits);
        };
        if (const auto offer = std::ranges::find_if(hall_.offers, isUnderfoot); offer != hall_.offers.end()) {
            if (!stands(player, offer->spot))
                return;
            if (canPay(*offer, player))
                take(*offer, player, events);
            else
                events.push_back({Event::Kind::Refused, offer->spot});
            return;
        }
        if (const auto door = std::ranges::find_if(hall_.doors, isUnderfoot);
            door != hall_.doors.end() && hall_.doorsAreOpen()) {
            if (!stands(player, door->spot))
                return;
            enterRoom(door->reward);
            // Drop the events of the old room, so that the view does not show them in the new one.
            events = {{Event::Kind::Entered}};
            return;
        }
    }
    takingSteps_ = 0;
}

// A shop sells all of its wares. Everywhere else the players get one offer.
void Semester::take(Offer offer, Player& taker, Events& events) {
    std::erase_if(hall_.offers, [&](const Offer& other) {
        return other.spot == offer.spot || route_.back() != Reward::Shop;
    });
    coins_ -= offer.coins;
    taker.health -= offer.health;
    switch (offer.prize) {
    case Offer::Prize::Upgrade: takeBoon(offer, events); break;
    case Offer::Prize::Health: heal(offer.amount, events); break;
    case Offer::Prize::Weapon:
        weapons_.push_back(kWeapons[offer.amount]);
        for (Player& player : fight().players)
            player.weapon = weapons_.back();
        events.push_back({Event::Kind::TookWeapon, offer.spot, offer.amount});
        break;
    case Offer::Prize::Coins:
        addCoins(offer.amount);
        events.push_back({Event::Kind::TookCoins, offer.spot, offer.amount});
        break;
    case Offer::Prize::Points:
        status_.score += offer.amount;
        events.push_back({Event::Kind::StationDone, offer.spot, offer.amount});
        break;
    case Offer::Prize::Hints:
        prepared_ = true;
        events.push_back({Event::Kind::Took, offer.spot});
        break;
    }
    equip();
}

void Semester::takeBoon(const Offer& offer, Events& events) {
    const std::vector<const Boon*> before = build().combinations();
    fight().build.take(*offer.boon, offer.replaced);
    taken_.push_back(offer.boon);
    refit(hall_.offers, build(), term_);
    events.push_back({Event::Kind::TookBoon, offer.spot, indexIn(allBoons(), offer.boon)});
    for (const Boon* combination : build().combinations())
        if (std::ranges::count(before, combination) == 0)
            events.push_back({Event::Kind::Combined, offer.spot, indexIn(allCombinations(), combination)});
}

// A player who is down gets up with this much health.
void Semester::heal(int health, Events& events) {
    for (Player& player : fight().players) {
        const int gain = std::min(health, kPlayer.health - player.health);
        player.health += gain;
        events.push_back({Event::Kind::Drank, player.centre, gain});
    }
}

Result Semester::result() const {
    Counts totals;
    if (status_.outcome == Outcome::Won)
        totals[wonTotal(term_)] = 1;
    Result result = Result::ofOneSide(status_, {{"rooms", static_cast<int>(route_.size())}}, totals);
    for (const Boon* boon : taken_)
        result.upgrades.push_back(boon->id);
    return result;
}

void Semester::fields(Fields saved) {
    status_.fields(saved["status"]);
    saved["seed"].bits(seed_);
    saved["term"].number(term_, 1, kTerms);
    saved["route"].list(route_, kSemesterRooms,
                        [](Reward& reward, Fields each) { each.choice(reward, kRewardNames); });
    saved["roomText"].text(roomText_);
    saved.require(!route_.empty() && roomText_.size() <= kLongestRoomText);
    if (saved.loading()) {
        try {
            room_ = StageRound(readRoomPlan(roomText_), seed_);
        } catch (const StageError& error) {
            throw ImpossibleState(error.what());
        }
    }
    room_.fields(saved["room"]);
    fight().build.fields(saved["build"]);
    hall_.fields(saved["hall"]);
    saved["weapons"].list(weapons_, kWeapons.size(),
                          [](Weapon& weapon, Fields each) { each.choice(weapon, kWeaponNames); });
    saved["taken"].list(taken_, kMostTaken,
                        [](const Boon*& boon, Fields each) { each.row(boon, allBoons()); });
    saved["coins"].number(coins_, 0, kMostCoins);
    saved["prepared"].flag(prepared_);
    saved["takingSpot"].point(takingSpot_);
    saved["takingSteps"].number(takingSteps_, 0, kTakingSteps + 1);
    saved.require(std::ssize(route_) < kSemesterRooms || hall_.doors.empty());
    equip();
}

} // namespace petka::adventures
