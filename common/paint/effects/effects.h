#pragma once

#include "common/core/maths/random.h"
#include "common/paint/effects/particle.h"

#include <deque>

namespace petka {

/// Sparks, rings, floating words and debris, which are only decoration and never affect the model.
class Effects {
public:
    struct Burst {
        Particle::Shape shape = Particle::Shape::Dot;
        int count = 12;
        double speed = 160; ///< the fastest particle's speed, in units per second
        double size = 3;
        double gravity = 0;
        double seconds = 0.5;
        QPointF direction{}; ///< If not null, the particles fly in a fan around this direction.
        /// In a view from the side, the y of the ground, where the particles land and stay as debris.
        std::optional<double> floor{};
        bool stays = false; ///< In a view from above, whether the particles stay as debris where they stop.
    };
    /// Paints an animation at `t`, which runs from 0 to 1.
    using Animation = std::function<void(Canvas&, double t)>;

    void burst(QPointF at, const QColor& colour, const Burst& burst);
    void ring(QPointF at, double fromRadius, double toRadius, const QColor& colour);
    /// Shows a short glow with a star in it, for a blow that lands.
    void flare(QPointF at, double radius, const QColor& colour);
    /// Shows a flare, a ball of fire and smoke, and a ring that runs out to `radius`.
    void blast(QPointF at, double radius, const QColor& colour);
    void floatText(QPointF at, const QString& text, double size, const QColor& colour, const QColor& outline);
    /// Shows large words that pop up, stand and fade. They replace any that are still showing.
    void shout(QPointF at, const QString& text, double size, const QColor& colour);
    /// Fires confetti from the lower corners of `area`.
    void confetti(const QRectF& area);
    /// Leaves a blot on the floor, such as ink or a scorch mark.
    void stain(QPointF at, double radius, const QColor& colour);
    /// Plays an animation of the game's own, under the particles. Reduced motion leaves it out.
    void animate(double seconds, Animation animation);
    /// Calls `start` after `seconds`, or at once if that is 0.
    void after(double seconds, std::function<void(Effects&)> start);

    void advance(double seconds);
    /// Moves all effects, for a view whose world scrolls under effects that are in screen coordinates.
    void shift(QPointF by);
    void clear() { *this = {}; }
    /// Whether nothing moves, and nothing waits to start. Debris may still lie about.
    bool empty() const { return particles_.empty() && animations_.empty() && cues_.empty(); }
    /// Whether so much is going on that more would only be noise. Flares and blasts are then smaller.
    bool isCrowded() const;
    void paint(Canvas& canvas) const;
    /// Paints the debris and stains. Call it before painting whatever stands on the floor.
    void paintDebris(Canvas& canvas) const;

private:
    struct Running {
        enum class Kind { Figure, LargeRing, Words, Shout };
        Kind kind = Kind::Figure;
        Animation paint;
        double lifetime = 0;
        double age = 0;
        QPointF shift{};
    };
    struct Cue {
        double secondsLeft = 0;
        std::function<void(Effects&)> start;
    };
    struct Stain {
        QPointF at;
        double radius = 0;
        QColor colour;
        int variety = 0;
    };

    void add(Running animation);
    void paintAnimations(Canvas& canvas, bool words) const;
    double randomFraction() { return random_.below(1000) / 1000.0; }

    std::deque<Particle> particles_;
    std::deque<Running> animations_;
    std::vector<Cue> cues_;
    std::deque<Particle> debris_;
    std::deque<Stain> stains_;
    Random random_{0, Stream::Decoration};
};

} // namespace petka
