#pragma once

#include "common/game/round_runner.h"
#include "common/game/round_view.h"

namespace petka {

/// Stages a round: turns the Impacts of its events into shake, hit stop and slow motion, and introduces its
/// boss. The model knows nothing of this. Original modes get only the shake.
class Director {
public:
    static constexpr std::chrono::milliseconds kEntrance{2400};
    /// How long a won stage stays on show before its result, without a boss and with one.
    static constexpr std::chrono::milliseconds kVictory{2000};
    static constexpr std::chrono::milliseconds kBossVictory{3800};

    Director(const GameForm& form, RoundRunner& runner, Playfield& playfield)
        : form_(form), runner_(runner), playfield_(playfield) {}

    /// Forgets the last round. Call it when a round has begun.
    void begin();
    void answer(const Impact& impact);
    /// Advances the camera and `view` by one frame.
    void advance(double seconds, RoundView& view);
    /// Paints the boss's name plate during an entrance, and "Victory!" after its death.
    void paint(Canvas& canvas) const;
    double excitement() const { return take_.excitement; }

private:
    /// What the director knows of one round.
    struct Take {
        bool mayIntroduce = false;
        std::optional<Entrance> entrance{};
        std::optional<Impact::Climax> climax{};
        double excitement = 0;
    };

    /// Whether the round is a stage or a run.
    bool isStaged() const;
    /// Whether the round may stop for an entrance or a victory. A race or a network round may not.
    bool hasTime() const;
    void introduce(const RoundView& view);
    void aimCamera(Camera& camera) const;

    const GameForm& form_;
    RoundRunner& runner_;
    Playfield& playfield_;
    Take take_;
};

} // namespace petka
