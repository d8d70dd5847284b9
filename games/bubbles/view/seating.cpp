#include "games/bubbles/view/seating.h"

#include "common/game/second_player.h"
#include "common/input/gamepads.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/bubbles/model/game.h"

namespace petka::bubbles {
namespace {

constexpr int kHintSteps = stepsInSeconds(6);

} // namespace

// Player 2 has the arrows and the keys beside them. Player 1 may use the arrows while alone.
std::vector<Control> controls() {
    std::vector<Control> first;
    std::vector<Control> second;
    const auto add = [&](Control control, std::vector<Key> secondKeys) {
        second.push_back(forSecondSeat(control, std::move(secondKeys)));
        first.push_back(std::move(control));
    };
    for (const Button direction : {Button::Left, Button::Right}) {
        Control walking = directionControl(direction);
        const Key arrow = walking.defaults.front();
        walking.defaults.erase(walking.defaults.begin());
        add(walking, {arrow});
    }
    add({"shoot",
         PHRASE("Bubbles", "Throwing"),
         Button::Action,
         {Qt::Key_Space},
         {PadButton::RightTrigger, PadButton::A}},
        {Qt::Key_M, keypad(Qt::Key_0)});
    add({"aimLeft", PHRASE("Bubbles", "Aim left"), kAimLeftButton, {Qt::Key_J, keypad(Qt::Key_4)}},
        {Qt::Key_Comma, keypad(Qt::Key_1)});
    add({"aimRight", PHRASE("Bubbles", "Aim right"), kAimRightButton, {Qt::Key_L, keypad(Qt::Key_6)}},
        {Qt::Key_Period, keypad(Qt::Key_3)});
    add({"aimUp", PHRASE("Bubbles", "Aim higher"), Button::Up, {Qt::Key_I}}, {Qt::Key_Up});
    add({"aimDown", PHRASE("Bubbles", "Aim lower"), Button::Down, {Qt::Key_K}}, {Qt::Key_Down});
    first.push_back({"walkThere",
                     PHRASE("Bubbles", "Walk to the pointer"),
                     kWalkThereButton,
                     {},
                     {},
                     Seat::First,
                     {MouseAction::RightButton}});
    first.push_back(
        {"giveUp", PHRASE("Bubbles", "Show the throw"), kGiveUpButton, {Qt::Key_G}, {PadButton::X}});
    first.push_back({kJoinControl, PHRASE("Bubbles", "Join with this gamepad"), {}, {}, {PadButton::Y}});
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void Seating::begin(const Box& field, std::optional<Fixed> groundY) {
    crosshairs_ = {{Crosshair(field, groundY), Crosshair(field, {}, Seat::Second)}};
    for (Crosshair& crosshair : crosshairs_.values)
        if (form_.launch().setup.conditions().has(Twist::Mirror))
            crosshair.mirror();
    people_ = 0;
    hintSteps_ = kHintSteps;
    lonePadIsSecond_ = form_.mode().forTwo;
    padJoins_ = false;
}

bool Seating::takesPartner() const {
    return bubbles::takesPartner(form_.launch().setup);
}

// A second pad has the second seat only where there is one, so that anybody's pad plays a game for one.
Seat Seating::seatOfPad(int pad) const {
    const bool second = Gamepads::all().count() == 1 ? lonePadIsSecond_ : pad == 1;
    return second && (form_.mode().forTwo || takesPartner()) ? Seat::Second : Seat::First;
}

void Seating::joinWithPad() {
    if (people_ == 1 && takesPartner() && Gamepads::all().count() == 1)
        lonePadIsSecond_ = padJoins_ = true;
}

void Seating::complete(Input& input, const std::vector<Fixed>& stands) {
    if (const std::size_t before = std::exchange(people_, stands.size()); people_ == 2 && before < 2) {
        crosshairs_[Seat::Second].placeAbove(stands.back());
        hintSteps_ = kHintSteps;
    } else if (people_ < before) {
        lonePadIsSecond_ = false;
    }
    hintSteps_ = std::max(0, hintSteps_ - 1);
    if (std::exchange(padJoins_, false))
        input[Seat::Second].tap(Button::Action);
    if (people_ == 1)
        lendSecondSeatsKeys(input);
    crosshairs_[Seat::First].steer(input[Seat::First], stands.front());
    crosshairs_[Seat::Second].steer(input[Seat::Second], stands.back());
    if (people_ == 1)
        input[Seat::Second].path.clear(); // An absent player's crosshair would only fill the replay.
}

QString Seating::joiningHint() const {
    const KeyMap& keys = form_.keys();
    QStringList ways{keys.labelOnKeyboard("shoot2")};
    if (const std::vector<PadButton> buttons =
            keys.padButtonsOf(Gamepads::all().count() == 1 ? kJoinControl : "shoot");
        Gamepads::all().count() > 0 && !buttons.empty())
        ways << tr("%1 on a gamepad").arg(padLabel(buttons.back()));
    return PHRASE("Players", "%1: a second player joins")().arg(ways.join(" / "));
}

QString Seating::keysHint(Seat seat) const {
    const KeyMap& keys = form_.keys();
    const int pads = Gamepads::all().count();
    if (seat == Seat::Second ? pads > 1 || (pads == 1 && lonePadIsSecond_) : pads > 1)
        return tr("gamepad");
    const auto key = [&](const char* id) {
        return keys.labelOnKeyboard(id + QString(seat == Seat::Second ? "2" : ""));
    };
    if (seat == Seat::First)
        return tr("%1 %2 and the mouse").arg(key("left"), key("right"));
    return tr("%1 %2 walk, [%3] [%4] aim, %5 throws")
        .arg(key("left"), key("right"), key("aimLeft"), key("aimRight"), key("shoot"));
}

void Seating::paint(Canvas& canvas, QPointF hintAt) const {
    if (form_.launch().host->computerPlays() || form_.status().over())
        return;
    if (hintSteps_ > 0 && people_ > 0 && (people_ == 2 || takesPartner())) {
        const QString hint =
            people_ == 1
                ? joiningHint()
                : tr("Player 1: %1. Player 2: %2").arg(keysHint(Seat::First), keysHint(Seat::Second));
        const double width = std::min(620.0, std::ceil(textWidth(hint, 13)) + 24);
        const QRectF plate(hintAt - QPointF(width / 2, 10), QSizeF(width, 20));
        paintPlate(canvas, plate, 10, withAlpha(kOutline, 0.6));
        paintWords(canvas, plate.adjusted(8, 0, -8, 0), hint, 13, Qt::white, Qt::AlignHCenter);
    }
    if (!form_.launch().setup.conditions().has(Twist::TiedHands))
        for (const Seat seat : std::span(kSeats).first(std::max<std::size_t>(1, people_)))
            crosshairs_[seat].paint(canvas);
}

void Seating::brief(Card& ready) const {
    if (takesPartner() && !form_.launch().host->computerPlays())
        addPartnerChoice(form_, ready);
}

} // namespace petka::bubbles
