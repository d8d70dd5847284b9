#include "common/game/cards/live_help.h"

#include "common/core/step_clock.h"
#include "common/game/info/game_info.h"
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"

namespace petka {

LiveHelp::LiveHelp(const Showing& showing, const Theme& theme)
    : playfield_(new Playfield(kPictureArea, [this](Canvas& canvas) { paintField(canvas); })),
      demonstration_(showing.game.demonstrate(showing, *playfield_)),
      loop_(*this, [this](std::chrono::nanoseconds elapsed) { advance(elapsed); }) {
    setObjectName("live-help");
    playfield_->setReducedMotion(showing.player.get(settings::kReducedMotion));
    playfield_->setMinimumSize(440, 290);
    setSpokenName(playfield_, PHRASE("Help", "The computer is playing"));
    auto* column = makeLayout<QVBoxLayout>(nullptr, 6);
    column->addStretch();
    for (const Gesture& gesture : showing.game.gesturesIn(showing.event)) {
        rows_ << new GestureRow(theme, showing.keys, gesture);
        column->addWidget(rows_.last());
    }
    column->addStretch();
    auto* row = makeLayout<QHBoxLayout>(this, 12);
    row->addWidget(playfield_, 1);
    row->addLayout(column);
}

void LiveHelp::advance(std::chrono::nanoseconds elapsed) {
    if (elapsed > StepClock::kLongestFrame)
        return;
    const double seconds = std::chrono::duration<double>(elapsed).count();
    handling_ = demonstration_->advance(seconds, *playfield_);
    for (GestureRow* row : std::as_const(rows_))
        row->follow(handling_, seconds);
}

void LiveHelp::paintField(Canvas& canvas) const {
    demonstration_->paint(canvas);
    if (!handling_.pointer)
        return;
    paintPointer(canvas, *handling_.pointer, zoomOf(*this), Qt::white);
}

} // namespace petka
