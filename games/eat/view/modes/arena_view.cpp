#include "games/eat/view/modes/arena_view.h"

#include "common/input/gamepads.h"
#include "common/paint/lettering.h"

namespace petka::eat {
namespace {

constexpr QRectF kArenaScore(-330, -220, 660, 28);
constexpr int kHandsShownSteps = stepsInSeconds(4);

} // namespace

Seat seatOfPadInArena(int pad) {
    return Gamepads::all().count() == 1 || pad == 1 ? Seat::Second : Seat::First;
}

QString ArenaView::handsOf(Seat seat) const {
    if (form_ == nullptr || form_->launch().host->computerPlays())
        return {};
    if (arena_.isAgainstComputer())
        return seat == Seat::First ? tr("You") : QString();
    if (Gamepads::all().count() > (seat == Seat::First ? 1 : 0))
        return tr("gamepad");
    const auto key = [&](const char* id) {
        return form_->keys().labelOnKeyboard(id + QString(seat == Seat::Second ? "2" : ""));
    };
    const QString keys =
        QStringList{key("up"), key("left"), key("down"), key("right"), "+", key("dash")}.join(' ');
    return seat == Seat::First ? tr("%1, or the mouse").arg(keys) : keys;
}

Panels ArenaView::paintHud(Canvas& canvas) const {
    const World& world = arena_.world();
    paintHudPlate(canvas, kArenaScore);
    board_.paintScore(canvas, kArenaScore.adjusted(40, 0, -40, 0),
                      world.plan().conditions.measure ? std::nullopt : std::optional(arena_.stepsLeft()));
    for (const Seat seat : kSeats) {
        canvas.sprite(
            {"seat", seat, world.plan().realm},
            {seat == Seat::First ? -304.0 : 304.0, kArenaScore.center().y() + 1}, 22, [&](QPainter& painter) {
                putHero(painter, {}, 9, {.realm = world.plan().realm, .seat = seat}, seat == Seat::Second);
            });
        const QString hands = world.steps() < kHandsShownSteps ? handsOf(seat) : QString();
        if (hands.isEmpty())
            continue;
        const double width = std::ceil(textWidth(hands, 13)) + 20;
        const QPointF at = scene().hero(seat).centre();
        const QRectF plate(std::clamp(at.x() - width / 2, -396.0, 396 - std::min(width, 700.0)),
                           std::min(200.0, at.y() + 26), width, 22);
        paintHudPlate(canvas, plate);
        paintWords(canvas, plate, hands, 13, kHeroColours[seat], Qt::AlignHCenter);
    }
    if (arena_.inBreak())
        board_.paintBreak(canvas, {0, -40}, 32);
    return {};
}

} // namespace petka::eat
