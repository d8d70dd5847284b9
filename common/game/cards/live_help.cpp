#include "common/game/cards/live_help.h"

#include "common/core/step_clock.h"
#include "common/game/game_form.h"
#include "common/paint/drawing.h"
#include "common/paint/sketch.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"

namespace petka {

LiveHelp::LiveHelp(const GameForm& form)
    : playfield_(new Playfield(kPictureArea, [this](Canvas& canvas) { paintField(canvas); })),
      demonstration_(form.info().demonstrate(form, *playfield_)),
      loop_(*this, [this](std::chrono::nanoseconds elapsed) { advance(elapsed); }) {
    setObjectName("live-help");
    playfield_->setReducedMotion(form.profile().get(settings::kReducedMotion));
    playfield_->setMinimumSize(440, 290);
    setSpokenName(playfield_, PHRASE("Help", "The computer is playing"));
    auto* column = makeLayout<QVBoxLayout>(nullptr, 6);
    column->addStretch();
    for (const Gesture& gesture : form.info().gestures) {
        rows_ << new GestureRow(form.info().theme, form.keys(), gesture);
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
    canvas.scrollTo({});
    const double scale = zoomOf(*this) * canvas.viewport().pixelRatio() / canvas.viewport().scale();
    canvas.sprite("help pointer", *handling_.pointer, 26 * scale, [scale](QPainter& painter) {
        painter.scale(scale, scale);
        Sketch(painter, kOutline, 1.5)
            .polygon({{0, 0}, {0, 19}, {5, 15}, {8, 22}, {11.5, 20.5}, {8.5, 14}, {14, 14}}, Qt::white);
    });
}

} // namespace petka
