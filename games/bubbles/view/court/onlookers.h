#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/court/plan.h"
#include "games/bubbles/model/event.h"

namespace petka::bubbles {

/// The people, birds and boats of a town's landmarks. They watch the play, and never affect it.
class Onlookers {
public:
    enum class Kind { Person, Bird, Boat };
    enum class Mood { Watching, Cheering, Cowering };

    explicit Onlookers(const Plan& plan);

    void notice(const Event& event);
    void advance(double seconds);
    void paint(Canvas& canvas) const;

    /// Returns how many are in this mood. A bird that has taken fright counts as Cowering.
    int countIn(Mood mood) const;

private:
    struct Onlooker {
        Kind kind;
        QPointF home;
        int look; ///< Picks the clothes, and sets the figure's movements apart from its neighbours'.
        Mood mood = Mood::Watching;
        double moodSeconds =
            0; ///< How long the mood has lasted. It is negative until the figure has noticed.
    };

    void move(Mood mood, QPointF at, double reach);
    void paintPerson(Canvas& canvas, const Onlooker& one, QPointF feet) const;
    void paintBird(Canvas& canvas, const Onlooker& bird) const;

    std::vector<Onlooker> all_;
    bool wintry_;
    QPointF interest_ = toPoint(kTourAir.centre()); ///< Where something has last happened.
    double seconds_ = 0;
};

} // namespace petka::bubbles
