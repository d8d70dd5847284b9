#include "games/eat/model/evolution/evolution.h"

#include "games/eat/model/evolution/world_maker.h"

namespace petka::eat {
namespace {

constexpr int kDigestedInRunPercent = 6;
constexpr Fixed kLargestInRun = 40;
constexpr int kPointsPerRealm = 2000;
/// An offer ignores the player for this long, since they were steering and dashing a moment ago.
constexpr int kDeafSteps = stepsInMs(700);

std::shared_ptr<const Plan> planOfRun(const std::string& text) {
    Plan plan = readPlan(text);
    plan.digestedPercent = kDigestedInRunPercent;
    plan.largestSize = kLargestInRun;
    for (Population& population : plan.populations)
        population.onCall = isGiant(population.species);
    return std::make_shared<const Plan>(std::move(plan));
}

} // namespace

Evolution::Evolution(Seed seed)
    : random_(seed), text_(std::make_shared<const std::string>(makeWorld(Realm::Drop, random_))),
      world_(planOfRun(*text_), seed) {}

Body Evolution::body() const {
    Body grown;
    for (const Mutation mutation : line_)
        grown.add(mutation);
    return grown;
}

void Evolution::setAids(const SeatAids& aids) {
    world_.setAids(aids);
    countLives();
}

// Each realm begins with all the lives.
void Evolution::countLives() {
    const int given = kStageLives + (body().has(Mutation::Heart) ? 1 : 0) + world_.aids().extraLives();
    if (!status_.over())
        world_.changeBall().lives = std::max(1, given - world_.tally().hits);
}

Fixed Evolution::nextSize() const {
    const std::size_t taken = line_.size() - kMutationSizes.size() * realmIndex();
    return taken < kMutationSizes.size() ? kMutationSizes[taken] : kGiantComesAtSize;
}

void Evolution::enter(Phase phase) {
    phase_ = phase;
    stepsInPhase_ = 0;
}

Events Evolution::step(const Input& input) {
    if (status_.over())
        return {};
    ++status_.steps;
    ++stepsInPhase_;
    if (phase_ == Phase::Growing || phase_ == Phase::Fighting)
        return swim(input);
    if (phase_ == Phase::Choosing)
        return choose(input[Seat::First]);
    if (phase_ == Phase::Leaving && stepsInPhase_ >= kLeavingSteps) {
        moveToNextRealm();
        return {{Event::Kind::NextRealm}};
    }
    if (phase_ == Phase::Arriving && stepsInPhase_ >= kArrivingSteps)
        enter(Phase::Growing);
    return {};
}

Events Evolution::swim(const Input& input) {
    Events events = world_.step(input);
    for (const Event& event : events)
        status_.score = std::min(kMostPoints, status_.score + event.points);
    const Swimmer& ball = world_.ball();
    if (ball.lives == 0) {
        status_.outcome = Outcome::Lost;
    } else if (world_.tally().quarry > 0) {
        status_.score += kPointsPerRealm;
        enter(Phase::Leaving);
        if (realmIndex() + 1 == kRealms) {
            status_.outcome = Outcome::Won;
            status_.score += kPointsPerLifeLeft * std::max(1, ball.lives - world_.aids().extraLives());
            events.push_back({Event::Kind::Won});
        }
    } else if (phase_ == Phase::Growing && ball.size >= nextSize() && nextSize() < kGiantComesAtSize) {
        makeOffer();
        events.push_back({Event::Kind::Offered, {ball.centre, ball.size}});
    } else if (phase_ == Phase::Growing && ball.size >= nextSize()) {
        if (const Creature* giant = world_.summon(ball.centre, kFieldUnits.x * world_.view().zoom * 4 / 5)) {
            enter(Phase::Fighting);
            events.push_back(eventOf(Event::Kind::GiantCame, *giant));
        }
    }
    return events;
}

// Every second offer that could complete a combination does so.
void Evolution::makeOffer() {
    const Body& has = world_.ball().body;
    offer_.clear();
    for (std::size_t index = 0; index < kMutationKeys.size(); ++index)
        if (!has.has(static_cast<Mutation>(index)))
            offer_.push_back(static_cast<Mutation>(index));
    random_.shuffle(offer_);
    const auto partner =
        std::ranges::find_if(offer_, [&has](Mutation each) { return has.combinationWith(each).has_value(); });
    if (partner != offer_.end() && random_.chance(50))
        std::iter_swap(partner, offer_.begin() + random_.below(kOffered));
    offer_.resize(kOffered);
    selected_.reset();
    enter(Phase::Choosing);
}

Events Evolution::choose(const SeatInput& input) {
    if (stepsInPhase_ < kDeafSteps)
        return {};
    const std::optional<int> before = selected_;
    const std::optional<Vec> pointer = input.path.empty() ? input.click : input.path.back();
    bool takes = input.pressed.has(Button::Action) && selected_;
    for (int index = 0; pointer && index < kOffered; ++index) {
        if (cardOf(index).contains(*pointer)) {
            selected_ = index;
            takes = takes || input.click;
        }
    }
    // A stick points straight at a card, and an arrow moves on by one.
    if (!within(input.move, {}, Fixed::ratio(1, 2)))
        selected_ = 1 + (input.move.x * 2 > abs(input.move.y) ? 1 : 0) -
                    (-input.move.x * 2 > abs(input.move.y) ? 1 : 0);
    else if (!input.pressed.empty() && !takes)
        selected_ = std::clamp(selected_.value_or(1) + (input.pressed.has(Button::Right) ? 1 : 0) -
                                   (input.pressed.has(Button::Left) ? 1 : 0),
                               0, kOffered - 1);
    if (!takes || !selected_)
        return selected_ == before ? Events() : Events{{Event::Kind::Pointed}};
    line_.push_back(offer_[*selected_]);
    offer_.clear();
    selected_.reset();
    Swimmer& ball = world_.changeBall();
    ball.body = body();
    ball.safeSteps = std::max(ball.safeSteps, kPortalSafeSteps);
    ball.pointer.reset();
    countLives();
    enter(Phase::Growing);
    return {{Event::Kind::Mutated, {ball.centre, ball.size}}};
}

void Evolution::moveToNextRealm() {
    const SeatAids aids{world_.aids()};
    text_ = std::make_shared<const std::string>(makeWorld(static_cast<Realm>(realmIndex() + 1), random_));
    world_ = World(planOfRun(*text_), random_.next(), body());
    setAids(aids);
    enter(Phase::Arriving);
}

Result Evolution::result() const {
    Result result = Result::ofOneSide(status_, {{"giants", realmIndex() + world_.tally().quarry}});
    for (const Mutation mutation : line_)
        result.upgrades.emplace_back(kMutationKeys[static_cast<std::size_t>(mutation)]);
    return result;
}

// The world's plan is saved as text, so that a run goes on alike after the maker or its data has changed.
void Evolution::fields(Fields saved) {
    const auto byKey = [](Mutation& mutation, Fields each) { each.choice(mutation, kMutationKeys); };
    std::string text = *text_;
    saved["plan"].text(text);
    saved["line"].list(line_, kMostMutations, byKey);
    if (saved.loading()) {
        text_ = std::make_shared<const std::string>(text);
        try {
            world_ = World(planOfRun(text), 0, body());
        } catch (const StageError&) {
            throw ImpossibleState("plan");
        }
    }
    world_.fields(saved["world"]);
    random_.fields(saved["random"]);
    status_.fields(saved["status"]);
    saved.require(status_.over() || world_.ball().lives > 0);
    saved["phase"].choice(phase_, {"growing", "choosing", "fighting", "leaving", "arriving"});
    saved["stepsInPhase"].number(stepsInPhase_, 0, kMostSteps);
    saved["offer"].list(offer_, kOffered, byKey);
    saved["selected"].optional(selected_,
                               [](int& index, Fields each) { each.number(index, 0, kOffered - 1); });
    saved.require(std::ssize(offer_) == (phase_ == Phase::Choosing ? kOffered : 0) &&
                  !world_.plan().isArena() && line_.size() >= kMutationSizes.size() * realmIndex() &&
                  (phase_ != Phase::Choosing || std::ssize(line_) < kMostMutations) &&
                  (realmIndex() + 1 < kRealms || phase_ != Phase::Leaving || status_.over()));
}

} // namespace petka::eat
