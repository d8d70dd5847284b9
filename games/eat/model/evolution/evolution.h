#pragma once

#include "games/eat/model/world/world.h"

namespace petka::eat {

/// One run from the drop to space. In each realm the ball grows and mutates, and then has to beat the giant.
class Evolution {
public:
    static constexpr int kRealms = 4;
    /// In each realm, a mutation is offered at each of these sizes.
    static constexpr std::array<Fixed, 3> kMutationSizes{19, 26, 33};
    static constexpr int kMostMutations = kRealms * kMutationSizes.size();
    static constexpr Fixed kGiantComesAtSize = 40;
    static constexpr int kOffered = 3;
    static constexpr int kLeavingSteps = stepsInMs(3000);
    static constexpr int kArrivingSteps = stepsInMs(2400);

    /// In every phase but Growing and Fighting the world stands still.
    enum class Phase {
        Growing,
        Choosing,
        Fighting,
        Leaving, ///< The giant dies.
        Arriving ///< The realm that was left shrinks to a speck of the new one.
    };

    explicit Evolution(Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return world_.aids().pacePercent; }

    const Status& status() const { return status_; }
    const World& world() const { return world_; }
    Phase phase() const { return phase_; }
    int stepsInPhase() const { return stepsInPhase_; }
    /// Returns the mutations in the order taken.
    const std::vector<Mutation>& line() const { return line_; }
    const std::vector<Mutation>& offer() const { return offer_; }
    /// Returns the index in `offer` that a press would take, or nothing until the player has pointed at one.
    std::optional<int> selected() const { return selected_; }
    /// Returns the size at which the next mutation or the giant comes.
    Fixed nextSize() const;

    /// Returns where on the screen the offer with this index is shown.
    static Box cardOf(int index) { return boxAround({240 * (index - 1), 32}, {112, 140}); }

private:
    int realmIndex() const { return static_cast<int>(world_.plan().realm); }
    Body body() const;
    void enter(Phase phase);
    void countLives();
    Events swim(const Input& input);
    void makeOffer();
    Events choose(const SeatInput& input);
    void moveToNextRealm();

    Random random_;
    std::shared_ptr<const std::string> text_; ///< The text of the world's plan.
    World world_;
    Status status_;
    Phase phase_ = Phase::Growing;
    int stepsInPhase_ = 0;
    std::vector<Mutation> line_;
    std::vector<Mutation> offer_;
    std::optional<int> selected_;
};

} // namespace petka::eat
