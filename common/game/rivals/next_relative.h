#pragma once

#include "common/game/info/rivalry.h"
#include "common/game/launch.h"

#include <QWidget>

namespace petka {

/// The small badge that shows, during play, the relative whose record is next to be passed.
class NextRelative : public QWidget {
public:
    /// How long the badge celebrates a relative who has been passed.
    static constexpr int kCheerSteps = stepsInSeconds(3);

    NextRelative();

    /// Finds the relatives for a round that has just begun with this result so far.
    void begin(const GameInfo& game, const PlayerProfile& player, const Launch& launch, const Result& result);
    /// Returns true at the moment at which the score passes a relative's.
    bool display(const Status& status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showNext();

    std::deque<rivalry::Best> ahead_; ///< The nearest first.
    std::function<QString(const Record&)> describe_;
    bool goesByScore_ = false;       ///< If false, a relative can be passed only by the round's end.
    std::optional<int> cheersUntil_; ///< The step until which the first of `ahead_` is shown as passed.
};

} // namespace petka
