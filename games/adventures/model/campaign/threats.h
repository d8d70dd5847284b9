#pragma once

#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// What a computer player expects to be dangerous over the next moments, judging by a picture that is a
/// little old. It assumes that everything flies on as it was seen to.
class Threats {
public:
    /// How far ahead it looks.
    static constexpr std::array kMoments{stepsInMs(100), stepsInMs(220), stepsInMs(380), stepsInMs(580)};

    struct Risk {
        int cost = 0;
        bool hit = false;
    };

    /// Leaves out what is not in `view`, or is far from `self`.
    Threats(const Fight& seen, int ageSteps, const Box& view, Vec self);

    Risk at(std::size_t moment, Vec place) const;
    /// What it costs to stand in a lookout's cone, or near one.
    int exposure(std::size_t moment, Vec place) const;

private:
    /// All within `reach` of a line hurts, and all within `berth` more is too near for comfort.
    struct Zone {
        Vec from;
        Vec to;
        Fixed reach;
        Fixed berth;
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
