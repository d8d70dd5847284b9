#include "games/adventures/model/semester/hall.h"

#include <algorithm>

namespace petka::adventures {
namespace {

using Prize = Offer::Prize;

constexpr Fixed kChoicesApartUnits = 420;
constexpr Fixed kOfferRowUnits = kHall.top + 345;
constexpr Fixed kDoorRowUnits = kHall.top + 40;
constexpr std::size_t kMostChoices = 3;

template <typename Choice>
void spreadOver(Fixed y, std::vector<Choice>& choices) {
    const int count = static_cast<int>(choices.size());
    for (int index = 0; index < count; ++index)
        choices[index].spot = {kHall.centre().x + kChoicesApartUnits * (2 * index + 1 - count) / 2, y};
}

/// Returns the upgrade to give up for `boon`, or null if none has to go. That is the oldest of the least
/// valuable, where a level and a part in a combination each count.
const Boon* replacedBy(const Boon& boon, const Build& build, int term) {
    if (build.levelOf(boon) > 0 || std::ssize(build.held()) < slotsIn(term))
        return nullptr;
    Build joined = build;
    joined.take(boon);
    const std::vector<const Boon*> combinations = joined.combinations();
    return std::ranges::min(build.held(), {},
                            [&](const Build::Slot& slot) {
                                return slot.level +
                                       2 * std::ranges::count_if(combinations, [&](const Boon* combination) {
                                           return std::ranges::count(combination->parts, slot.boon->id) > 0;
                                       });
                            })
        .boon;
}

/// Deals from one room's own random numbers, so that a seed gives every player the same doors.
class Dealer {
public:
    Dealer(const RoomOrder& order, const Build& build, const Abilities& abilities)
        : order_(order), build_(build), abilities_(abilities), random_(seedOfItem(order.seed, order.index)) {}

    std::vector<Door> doors();
    std::vector<Offer> offersFor(Reward reward, Happening happening);
    Happening happening() {
        return static_cast<Happening>(random_.between(1, static_cast<int>(Happening::NightShift)));
    }

private:
    std::vector<Offer> upgrades(std::size_t count);
    std::vector<Offer> weapons(std::size_t count);
    std::vector<Offer> offersAt(Happening happening);

    const RoomOrder& order_;
    const Build& build_;
    const Abilities& abilities_;
    Random random_;
};

// Every hall has a door to an upgrade, of one kind or the other, so that no run starves.
std::vector<Door> Dealer::doors() {
    using enum Reward;
    if (order_.index % kRoomsPerMonth == kRoomsPerMonth - 2)
        return {{Exam}};
    std::vector others{Weapon, Coffee, Event, Event, Challenge};
    if (order_.index >= 2)
        others.insert(others.end(), {Shop, Shop});
    random_.shuffle(others);
    std::vector<Door> dealt{{order_.index > 0 && random_.chance(35) ? Challenge : Upgrade}};
    const std::size_t count = random_.chance(60) ? 3 : 2;
    for (const Reward reward : others)
        if (dealt.size() < count && std::ranges::count(dealt, reward, &Door::reward) == 0)
            dealt.push_back({reward});
    random_.shuffle(dealt);
    for (Door& door : std::span(dealt).subspan(1))
        door.marked = !applies(TermRule::UnmarkedDoors, order_.term);
    return dealt;
}

// While a slot is free most offers are new upgrades, and after that most raise a level.
std::vector<Offer> Dealer::upgrades(std::size_t count) {
    std::vector<const Boon*> fresh(allBoons().begin(), allBoons().end());
    random_.shuffle(fresh);
    std::vector<const Boon*> held;
    std::ranges::copy_if(fresh, std::back_inserter(held), [this](const Boon* boon) {
        return build_.levelOf(*boon) > 0 && build_.levelOf(*boon) < Build::kTopLevel;
    });
    std::erase_if(fresh, [this](const Boon* boon) { return build_.levelOf(*boon) > 0; });
    if (random_.chance(kCombinationOfferPercent)) {
        const auto completing = std::ranges::find_if(
            fresh, [this](const Boon* boon) { return build_.completedBy(*boon) != nullptr; });
        std::ranges::rotate(fresh, completing);
    }
    const bool full = std::ssize(build_.held()) >= slotsIn(order_.term);
    const std::size_t raises = full ? std::max<std::size_t>(1, count - 1)
                                    : static_cast<std::size_t>(count > 1 && random_.chance(30));
    held.resize(std::min(held.size(), raises));
    held.insert(held.end(), fresh.begin(), fresh.end());
    held.resize(count);
    random_.shuffle(held);
    std::vector<Offer> offers;
    offers.reserve(count);
    for (const Boon* boon : held)
        offers.push_back({.boon = boon, .replaced = replacedBy(*boon, build_, order_.term)});
    return offers;
}

std::vector<Offer> Dealer::weapons(std::size_t count) {
    std::vector<Offer> offers;
    for (const Weapon weapon : kWeapons)
        if (!abilities_.has(weapon))
            offers.push_back({Prize::Weapon, static_cast<int>(weapon)});
    random_.shuffle(offers);
    offers.resize(count, {Prize::Coins, kChallengeCoins});
    return offers;
}

std::vector<Offer> Dealer::offersAt(Happening happening) {
    Offer upgrade = upgrades(1).front();
    switch (happening) {
    case Happening::AllNighter: upgrade.health = 25; return {upgrade, {Prize::Health, 25}};
    case Happening::Parcel: return {{Prize::Health, 60}, {Prize::Coins, 60}};
    case Happening::LostProperty: return {weapons(1).front(), {Prize::Coins, 45}};
    case Happening::Consultation: return {{Prize::Hints}, {Prize::Points, 400}};
    case Happening::VendingMachine:
        upgrade.coins = 25;
        upgrade.wrapped = true;
        return {upgrade, {.prize = Prize::Health, .amount = 35, .coins = 10}};
    case Happening::NightShift:
        return {{.prize = Prize::Coins, .amount = 100, .health = 30}, {Prize::Health, 15}};
    case Happening::None: break;
    }
    return {};
}

std::vector<Offer> Dealer::offersFor(Reward reward, Happening happening) {
    switch (reward) {
    case Reward::Weapon: return weapons(kMostChoices);
    case Reward::Coffee: return {{Prize::Health, kCoffeeRewardHealth}};
    case Reward::Event: return offersAt(happening);
    case Reward::Shop: {
        std::vector<Offer> wares = upgrades(2);
        for (Offer& ware : wares)
            ware.coins = kUpgradePrice;
        wares.push_back({.prize = Prize::Health, .amount = kCoffeeRewardHealth, .coins = kCoffeePrice});
        for (Offer& ware : wares)
            ware.coins += ware.coins * order_.month() / 2;
        return wares;
    }
    default: return upgrades(applies(TermRule::TwoOffers, order_.term) ? 2 : kMostChoices);
    }
}

void optionalBoon(const Boon*& boon, Fields saved) {
    std::optional<const Boon*> held = boon == nullptr ? std::nullopt : std::optional(boon);
    saved.optional(held, [](const Boon*& each, Fields field) { field.row(each, allBoons()); });
    boon = held.value_or(nullptr);
}

} // namespace

Hall dealHall(const RoomOrder& order, Reward reward, const Build& build, const Abilities& abilities) {
    Dealer dealer(order, build, abilities);
    Hall hall{.doors = dealer.doors()};
    hall.happening = reward == Reward::Event ? dealer.happening() : Happening::None;
    hall.offers = dealer.offersFor(reward, hall.happening);
    for (Offer& offer : hall.offers)
        if (offer.prize == Prize::Health && applies(TermRule::ColdCoffee, order.term))
            offer.amount /= 2;
    spreadOver(kOfferRowUnits, hall.offers);
    spreadOver(kDoorRowUnits, hall.doors);
    return hall;
}

void refit(std::vector<Offer>& offers, const Build& build, int term) {
    for (Offer& offer : offers)
        if (offer.boon != nullptr)
            offer.replaced = replacedBy(*offer.boon, build, term);
}

bool Hall::doorsAreOpen() const {
    return std::ranges::none_of(offers, [](const Offer& offer) {
        return offer.boon != nullptr && offer.replaced == nullptr && offer.coins == 0 && offer.health == 0;
    });
}

void Offer::fields(Fields saved) {
    saved["prize"].choice(prize, {"upgrade", "weapon", "health", "coins", "points", "hints"});
    saved["amount"].number(amount, 0,
                           prize == Prize::Weapon ? static_cast<int>(kWeapons.size()) - 1 : kMostCoins);
    optionalBoon(boon, saved["upgrade"]);
    optionalBoon(replaced, saved["replaced"]);
    saved["coins"].number(coins, 0, kMostCoins);
    saved["health"].number(health, 0, kPlayer.health);
    saved["wrapped"].flag(wrapped);
    saved["spot"].point(spot);
    saved.require((prize == Prize::Upgrade) == (boon != nullptr));
}

void Door::fields(Fields saved) {
    saved["reward"].choice(reward, kRewardNames);
    saved["marked"].flag(marked);
    saved["spot"].point(spot);
}

void Hall::fields(Fields saved) {
    saved["happening"].choice(happening, {"none", "all-nighter", "parcel", "lost-property", "consultation",
                                          "vending-machine", "night-shift"});
    saved["offers"].list(offers, kMostChoices);
    saved["doors"].list(doors, kMostChoices);
}

} // namespace petka::adventures
