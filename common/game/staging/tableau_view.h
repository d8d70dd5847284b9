#pragma once

#include "common/game/info/story.h"
#include "common/game/staging/reel.h"

namespace petka {

/// Plays a Tableau on a card.
class TableauView : public Reel {
public:
    TableauView(Tableau tableau, int height, bool reducedMotion);

    void throwConfetti();

private:
    void paintAt(Canvas& canvas, double seconds) const override;

    Tableau tableau_;
};

} // namespace petka
