#pragma once

#include "games/bubbles/model/game.h"
#include "games/bubbles/view/balloon_view.h"

namespace petka::bubbles {

/// Each of these sets the form's parts up for a model, and returns its view.
std::unique_ptr<BalloonView> makeView(const Round& round, FormParts& parts);
std::unique_ptr<BalloonView> makeView(const Marathon& marathon, FormParts& parts);
std::unique_ptr<BalloonView> makeView(const StageRound& round, FormParts& parts);
std::unique_ptr<BalloonView> makeView(const Tricks& tricks, FormParts& parts);
std::unique_ptr<BalloonView> makeView(const Contest& contest, FormParts& parts);

std::unique_ptr<Demonstration> demonstrate(const Showing& showing, Playfield& playfield);

} // namespace petka::bubbles
