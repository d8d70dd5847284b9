#pragma once

#include "common/core/fields.h"
#include "games/eat/model/tuning.h"

namespace petka::eat {

enum class Habit { Drift, Hunt, Flee };

struct Ball {
    Vec centre;
    Fixed radius;
    Vec velocity{}; ///< In units per second.
    int colour = 0;
    int fadeStepsLeft = 0;
    Habit habit = Habit::Drift;
    int habitStepsLeft = kHabitSteps;

    /// A ball that is still fading in is harmless and inedible.
    bool solid() const { return fadeStepsLeft == 0; }
    Vec centreAfter(int steps) const { return centre + travel(velocity, steps); }

    /// Turns toward `heading` for one step, keeping the speed. `percentPerSecond` 100 is up to 1 radian/s.
    void turn(Vec heading, int percentPerSecond) {
        const Fixed speed = length(velocity);
        velocity = withLength(velocity + travel(withLength(heading, speed * percentPerSecond / 100)), speed);
    }

    /// Whether the ball is wholly outside the field and is not moving toward it.
    bool goneFrom(const Box& field) const {
        const Box reach = field.grown(radius);
        return (centre.x < reach.left && velocity.x <= 0) || (centre.x > reach.right && velocity.x >= 0) ||
               (centre.y < reach.top && velocity.y <= 0) || (centre.y > reach.bottom && velocity.y >= 0);
    }

    void fields(Fields saved) {
        saved["centre"].point(centre);
        saved["radius"].number(radius, 1, 600);
        saved["velocity"].point(velocity, 1000);
        saved["colour"].number(colour, 0, kColours - 1);
        saved["fadeStepsLeft"].number(fadeStepsLeft, 0, stepsInSeconds(5));
        saved["habit"].choice(habit, {"drift", "hunt", "flee"});
        saved["habitStepsLeft"].number(habitStepsLeft, 0, stepsInSeconds(60));
    }
    bool operator==(const Ball&) const = default;
};

} // namespace petka::eat
