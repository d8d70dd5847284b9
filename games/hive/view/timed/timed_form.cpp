#include "games/hive/view/timed/timed_form.h"

#include "common/game/round_demonstration.h"
#include "games/hive/view/board/sounds.h"

namespace petka::hive {

namespace {

constexpr int kArrowDelaySteps = stepsInMs(280);
constexpr int kArrowRepeatSteps = stepsInMs(110);
constexpr Cell kOffTheComb{kTrayRow, -1};

std::unique_ptr<Demonstration> demonstrateTimed(const Showing& showing, Playfield& playfield) {
    return std::make_unique<RoundDemonstration<Game>>(
        showing, [&playfield](const Game& game, const StageInfo& /*stage*/) {
            playfield.forgetArt();
            return std::make_unique<TimedView>(game, playfield);
        });
}

} // namespace

TimedForm::TimedForm(const GameInfo& info, const Services& services) : FormOf(info, services) {
    runner().setInputCompleter([this](Input& input) { pointAtCells(input[Seat::First]); });
    runner().setPadRules({.stickIsArrows = true});
}

std::unique_ptr<TimedView> TimedForm::viewOf(const Game& game) {
    return std::make_unique<TimedView>(game, playfield());
}

void TimedForm::answer(const Event& event) {
    constexpr std::array kCues{Cue::Taken, Cue::Dropped, Cue::Returned, Cue::Refused,
                               Cue::Won,   Cue::Refused, Cue::Painted};
    sound().play(soundOf(kCues[static_cast<std::size_t>(event.kind)]));
}

std::optional<QPoint> TimedForm::arrowIn(const SeatInput& input) {
    const Vec pressed = input.pressed.direction();
    const Vec way = pressed != Vec{} ? pressed : input.held.direction();
    arrowSteps_ = pressed != Vec{} ? 0 : arrowSteps_ + 1;
    const bool repeats = arrowSteps_ >= kArrowDelaySteps && arrowSteps_ % kArrowRepeatSteps == 0;
    if (way == Vec{} || (arrowSteps_ > 0 && !repeats))
        return {};
    return way.x != 0 ? QPoint(way.x < 0 ? -1 : 1, 0) : QPoint(0, way.y < 0 ? -1 : 1);
}

// The cell is looked up in every step, since a new comb may have come under a mouse that is at rest.
void TimedForm::pointAtCells(SeatInput& input) {
    const CellSet& comb = game().board().level().comb.cells();
    const std::optional<QPoint> arrow = arrowIn(input);
    if (input.click || !input.path.empty())
        view().setPointer(toPoint(input.click ? *input.click : input.path.back()));
    else if (arrow)
        view().setPointer({});

    Cell cell = game().cursor();
    if (const std::optional<QPointF> pointer = view().pointer())
        cell = view().cellAt(*pointer).value_or(kOffTheComb);
    else if (!comb.has(cell))
        cell = comb.first();
    else if (arrow)
        cell = cellToward(comb, cell, *arrow, wantedX_);
    if (cell != game().cursor() && (!arrow || arrow->y() == 0))
        wantedX_ = cell.x();

    const bool drops = input.click || input.pressed.has(Button::Action);
    input.path = {pointerAt(cell)};
    input.click = drops ? std::optional(pointerAt(cell)) : std::nullopt;
}

GameInfo timedEntryOf(GameInfo hive) {
    const QMap<QString, Button> buttons{
        {"drop", Button::Action}, {"next", kNextBeeButton}, {"return", kSendBackButton}};
    for (Control& control : hive.controls) {
        if (buttons.contains(control.id))
            control.button = buttons[control.id];
        if (control.id == "return")
            control.onMouse = {MouseAction::RightButton};
        if (control.id == "next")
            control.onMouse = {MouseAction::WheelUp, MouseAction::WheelDown};
    }
    hive.gestures.back() = {
        Symbol::Redo, PHRASE("Hive", "Next bee"), {"next"}, MouseUse::Wheel, [](const Stage& stage) {
            return readPlan(stage).recipe.bees > 1;
        }};
    hive.rules = rulesOf<Game>();
    hive.modes = {{QString::fromUtf8(Game::kModeTable.front().id), hive.title, hive.blurb}};
    hive.demonstrate = demonstrateTimed;
    hive.createForm = [](const GameInfo& info, const Services& services) {
        return new TimedForm(info, services);
    };
    hive.timedEntry = nullptr;
    return hive;
}

} // namespace petka::hive
