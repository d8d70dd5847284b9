#pragma once

#include "common/core/human_limits.h"
#include "games/adventures/model/scene.h"

namespace petka::adventures {

/// Walks with the keys and aims with the pointer. It knows where its own student is, and sees the rest late.
class Computer {
public:
    explicit Computer(Seed seed) : hand_(kViewUnits / 2, seed) {}

    Input decide(const Scene& scene);

private:
    Vec goal(const Scene& now) const;
    Fixed cost(const Scene& now, Buttons keys) const;
    void pressToward(Buttons wanted, Input& input);
    std::optional<Vec> target(Vec self) const;

    human::Eyes<Scene> eyes_;
    human::Hand hand_;
    human::Pace keys_{human::kKeySteps};
    Buttons wanted_;
    Buttons held_;
};

} // namespace petka::adventures
