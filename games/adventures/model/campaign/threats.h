#pragma once

#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// A computer player's forecast of danger, which assumes that everything keeps the velocity last seen.
class Threats {
public:
    /// The times at which danger is estimated, in steps from now.
    static constexpr std::array kMoments{stepsInMs(100), stepsInMs(220), stepsInMs(380), stepsInMs(580)};

    struct Risk {
        int cost = 0;
        bool hit = false;
    };

    /// Forecasts danger near the player at `self`, from a fight seen `ageSteps` ago through `view`.
    Threats(const Fight& seen, int ageSteps, const Box& view, Vec self);

    Risk at(std::size_t moment, Vec point) const;
    /// Returns a penalty for being in or near a lookout's cone of sight at `point` at time kMoments[moment].
    int exposure(std::size_t moment, Vec point) const;

private:
    /// A danger area around the segment `from`-`to`, extending to `reach` plus a less risky `margin`.
    struct Zone {
        Vec from;
        Vec to;
        Fixed reach;
        Fixed margin;
        int weight;
        bool hurts = true;
    };

    void add(std::size_t moment, const Zone& zone);
    void addHazard(const Hazard& hazard);
    void addEnemy(const Enemy& enemy);

    const Fight& seen_;
    int age_;
    Vec self_;
    std::array<std::vector<Zone>, kMoments.size()> zones_;
    std::vector<const Enemy*> lookouts_;
};

} // namespace petka::adventures
